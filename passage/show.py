"""A ride being played: its clock, and what a viewer can change on the way."""

import math
from contextlib import nullcontext
from dataclasses import replace
from random import randrange
from typing import Any

from passage.backends import View
from passage.options import SEEDS, STYLES, Settings
from passage.quality import DETAIL
from passage.render.renderer import Renderer, Shot
from passage.render.target import Stretcher
from passage.tunnel.camera import turned
from passage.tunnel.phase import dice
from passage.tunnel.tunnel import Frame, Tunnel
from passage.values import SECOND

# Seconds in which each closes about two thirds of the way to where it is wanted.
SPEED_EASE, DETAIL_EASE, GAZE_EASE = 0.4, 0.4, 0.12


def _eased(value: float, wanted: float, seconds: float, ease: float) -> float:
    gap = (value - wanted) * math.exp(-seconds / ease)
    return wanted + gap if abs(gap) > 1e-4 else wanted


class Show:
    def __init__(self, settings: Settings) -> None:
        self._asked = settings
        self._renderers: dict[int, tuple[Renderer, Stretcher]] = {}
        self.paused = False
        self.exact = False  # whether the next frame must be what `passage render` would draw
        self._renewing = False
        self.rate = settings.speed / 100  # seconds of ride in a second
        self.detail = self.wanted_detail = DETAIL[settings.quality]
        self.resolution = 1.0
        self.gaze = self.wanted_gaze = (0.0, 0.0)  # rad to the right and upwards
        self.time = settings.start
        self.change(seed=randrange(SEEDS) if settings.seed is None else settings.seed)

    def change(self, **options: Any) -> None:
        """Carry on from the same moment with other options. `settings` leaves nothing to chance."""
        self.settings = self._asked = replace(self._asked, **options)
        assert self.settings.seed is not None
        self.seed = self.settings.seed
        if self.settings.style == "random":
            style = STYLES[int(dice(self.seed, "style").random() * len(STYLES))]
            self.settings = replace(self.settings, style=style)
        self._tunnel = Tunnel(self.settings, self.seed)
        self.stale = True  # whether the picture differs from the last one drawn

    def new_ride(self) -> None:
        """Takes effect at the next `advance`, so a signal handler may ask in mid-frame."""
        self._renewing = True

    def restart(self) -> None:
        self.time = self.settings.start
        self.stale = True

    def settle(self) -> None:
        """End all easing now, so that options alone can describe the next frame."""
        self.rate = self.settings.speed / 100
        self.detail = self.wanted_detail
        self.gaze = self.wanted_gaze = (0.0, 0.0)
        self.stale = True

    def advance(self, elapsed: int) -> None:
        if self._renewing:
            self._renewing = False
            self.change(seed=randrange(SEEDS), start=0)
            self.restart()
        seconds = elapsed / SECOND
        if not self.paused:
            self.rate = _eased(self.rate, self.settings.speed / 100, seconds, SPEED_EASE)
            self.detail = _eased(self.detail, self.wanted_detail, seconds, DETAIL_EASE)
            self.time += round(elapsed * self.rate)
            self.stale = True
        if self.gaze != self.wanted_gaze:
            pairs = zip(self.gaze, self.wanted_gaze, strict=True)
            yaw, pitch = (_eased(now, wanted, seconds, GAZE_EASE) for now, wanted in pairs)
            self.gaze = (yaw, pitch)
            self.stale = True

    def frame(self) -> Frame:
        frame = self._tunnel.frame(self.time)
        return frame._replace(pose=turned(frame.pose, *self.gaze)) if any(self.gaze) else frame

    def draw(self, view: View) -> None:
        if view.context not in self._renderers:
            self._renderers[view.context] = (Renderer(), Stretcher())
        renderer, stretcher = self._renderers[view.context]
        # Drivers draw in a window upside down, which rounds some pixels the other way. So a frame
        # that must match `passage render` is drawn aside too.
        still, whole = self.paused or self.exact, (view.width, view.height)
        share = 1.0 if still else self.resolution
        with stretcher.to(*whole, share) if still or share < 1 else nullcontext(whole) as size:
            renderer.draw(self.frame(), Shot(self.settings, *size, self.rate, self.detail))
        self.stale = self.exact = False

    def forget(self, context: int) -> None:
        """A view is gone, and with it all that its renderer had made."""
        self._renderers.pop(context, None)
