"""Keeps Passage quiet: watches what frames cost, and chooses how many and how fine they are."""

import time
from collections.abc import Callable
from typing import NamedTuple

from passage.options import DEFAULT_FPS, Settings
from passage.values import SECOND

DETAIL = {"auto": 1.0, "high": 1.0, "medium": 0.7, "low": 0.45}  # share of reach and segments
BATTERY_FPS = 30
REVIEW = SECOND  # how often the cost is looked at
BATTERY_REVIEWS = 30  # and how many of those looks pass between two at the battery
LATE = 0.75  # share of the frames asked for, below which the machine is not keeping up
ROOM = 0.8  # share of a step's load limit within which a return to it must be expected to stay
PATIENCE = 20  # reviews with room before the first return; it doubles at each one


class Step(NamedTuple):
    fps: int  # at most
    quality: str
    resolution: float
    load: float  # cores that this step may use


# Frame rate is given up early, since the ride looks much the same at 30; the picture only late.
LADDER = (
    Step(1000, "high", 1.0, 0.28),
    Step(60, "high", 1.0, 0.28),
    Step(30, "high", 1.0, 0.45),
    Step(30, "medium", 1.0, 0.45),
    Step(30, "low", 1.0, 0.5),
    Step(30, "low", 0.5, 0.5),
    Step(20, "low", 0.5, 0.5),
    Step(15, "low", 0.5, 0.5),
    Step(10, "low", 0.5, 0.5),
    Step(5, "low", 0.5, 0.5),
)


def on_battery() -> bool:
    import psutil  # not needed for the first frame

    battery = psutil.sensors_battery()
    return battery is not None and battery.power_plugged is False


class Governor:
    """`step` is what to draw now. An fps of 0 is no cap."""

    def __init__(self, settings: Settings, unplugged: Callable[[], bool] = on_battery) -> None:
        self._settings = settings
        self._unplugged = unplugged
        self._reviews = 0
        self._set_cap(DEFAULT_FPS if settings.max_fps is None else settings.max_fps)
        self.rest()

    def _set_cap(self, cap: int) -> None:
        self._cap = cap
        quality = self._settings.quality
        if quality == "auto" and cap:
            capped = (step._replace(fps=min(step.fps, cap)) for step in LADDER)
            self._ladder = list({step[:3]: step for step in capped}.values())
        else:
            self._ladder = [Step(cap, "high" if quality == "auto" else quality, 1.0, 0.0)]
        self.start_over()

    def start_over(self) -> None:
        """Forget what frames have cost, as when the window has another size."""
        self._rung = 0
        self.step = self._ladder[0]
        self._patience, self._roomy, self._strained = PATIENCE, 0, 0
        self._savings: dict[int, float] = {}  # the load on each rung over that on the next
        self._left_at = 0.0  # the load that made us step down, until its effect is known

    def rest(self) -> None:
        """No frames are being drawn, so the time until the next one tells nothing."""
        self._frames = -1

    def count_frame(self, now: int) -> None:
        self._frames += 1
        if not self._frames:
            self._since, self._cpu = now, time.process_time_ns()
        elif (span := now - self._since) >= REVIEW:
            self.review((time.process_time_ns() - self._cpu) / span, self._frames * SECOND / span)
            self.rest()

    def review(self, load: float, fps: float) -> None:
        if self._settings.max_fps is None and self._reviews % BATTERY_REVIEWS == 0:
            cap = BATTERY_FPS if self._unplugged() else DEFAULT_FPS
            if cap != self._cap:
                self._set_cap(cap)
                return
        self._reviews += 1
        if self._left_at:
            self._savings[self._rung - 1] = max(self._left_at / max(load, 0.001), 1.0)
            self._left_at = 0.0

        strained = load > self.step.load or fps < LATE * self.step.fps
        self._strained = self._strained + 1 if strained else 0
        above = self._rung - 1
        roomy = above >= 0 and load * self._savings[above] < ROOM * self._ladder[above].load
        self._roomy = self._roomy + 1 if roomy and not strained else 0

        # One bad second may be somebody else's doing, unless it is very bad.
        if self._strained > (load < 1.5 * self.step.load) and self.step != self._ladder[-1]:
            self._left_at = load
            self._move(1)
        elif self._roomy >= self._patience:
            self._patience *= 2
            self._move(-1)

    def _move(self, rungs: int) -> None:
        self._rung += rungs
        self.step = self._ladder[self._rung]
        self._roomy = self._strained = 0
