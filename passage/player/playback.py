"""A ride being played: which ride it is, how far along, and where the viewer looks."""

import math
from dataclasses import asdict, replace
from functools import cache, partial
from random import randrange
from typing import Any

from passage.player.clock import Clock
from passage.player.gaze import Gaze
from passage.settings.options import SEEDS, STYLES, Settings
from passage.tunnel.phase import Loop, dice
from passage.tunnel.pose import turned
from passage.tunnel.tunnel import WIDESCREEN, Frame, Tunnel

ASPECTS = (9 / 16, 1.0, WIDESCREEN, 2.4, 3.5)  # that shots are composed for


class Playback:
    def __init__(self, settings: Settings, period: int = 0) -> None:
        """With a `period`, in ns of ride, it is a loop."""
        self._loop = Loop(settings.start, period) if period else None
        self.asked = settings
        self._luck = randrange(SEEDS)  # the seed, unless one is asked for
        self._start = settings.start  # of this ride; a new one starts at zero
        self._renewing = False
        self._aspect = WIDESCREEN  # of the screen that was last drawn
        self.clock = Clock(settings.start, settings.speed / 100)
        self.gaze = Gaze()
        self.change()

    def change(self, **options: Any) -> None:
        """Carry on from the same moment with other options.

        `asked` may leave the seed and the style to chance. `settings` has them both decided.
        """
        asked = replace(self.asked, **options)
        if asked.start != self.asked.start:
            self._start = asked.start
        self.asked = asked
        self.seed = self._luck if asked.seed is None else asked.seed
        lucky = STYLES[int(dice(self.seed, "style").random() * len(STYLES))]
        style = lucky if asked.style == "random" else asked.style
        self.settings = replace(asked, seed=self.seed, style=style)
        self._tunnels = cache(partial(Tunnel, self.settings, self.seed, self._loop))  # by aspect
        self._tunnel = self._tunnels(self._aspect)
        self.clock.rate.wanted = self.settings.speed / 100
        self.stale = True  # whether the picture differs from the last one drawn

    def adopt(self, settings: Settings) -> None:
        """As `change`, but with all the options, and going to the start if that is new."""
        has_new_start = settings.start != self.asked.start
        self.change(**asdict(settings))
        if has_new_start:
            self.restart()

    def new_ride(self) -> None:
        """Takes effect at the next `advance`, so a signal handler may ask in mid-frame."""
        self._renewing = True

    def restart(self) -> None:
        self.clock.time = self._start
        self.stale = True

    def skip(self, chapters: int) -> None:
        self.clock.time = self._tunnel.ride.skipped(self.clock.time, chapters)
        self.stale = True

    def names(self) -> tuple[str, str]:
        """The name of the chapter, and of the element if the car is in one."""
        return self._tunnel.ride.names(self.clock.time)

    def advance(self, elapsed: int) -> None:
        if self._renewing:
            self._renewing, self._luck = False, randrange(SEEDS)
            self._start = 0
            self.change(seed=None)
            self.restart()
        self.stale |= not self.clock.paused or self.gaze.is_turning
        self.clock.advance(elapsed)
        self.gaze.advance(elapsed)

    def fit(self, width: int, height: int) -> None:
        """From now on, compose shots for a screen of about this shape."""
        self._aspect = min(ASPECTS, key=lambda aspect: abs(math.log(aspect * height / width)))
        self._tunnel = self._tunnels(self._aspect)

    def frame(self) -> Frame:
        frame, angles = self._tunnel.frame(self.clock.time), self.gaze.angles
        return frame._replace(pose=turned(frame.pose, *angles)) if any(angles) else frame
