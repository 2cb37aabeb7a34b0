"""Keeps Passage quiet: watches what frames cost, and chooses how many and how fine they are."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from passage.settings.options import DEFAULT_FPS, Settings
from passage.settings.values import SECOND

# The share of the full reach, halo width and number of segments that is drawn.
DETAIL = {"auto": 1.0, "high": 1.0, "medium": 0.7, "low": 0.45}

BATTERY_FPS = 30
REVIEW = SECOND  # how often the cost is looked at
BATTERY_REVIEWS = 30  # and how many of those looks pass between two at the battery
LATE = 0.75  # share of the frames asked for, below which the machine is not keeping up
ROOM = 0.8  # share of its limit within which a higher step must promise to stay
PATIENCE = 45  # such reviews before the first step back up: longer than any cheap chapter


class Step(NamedTuple):
    fps: int  # at most; 0 is no cap
    quality: str
    resolution: float = 1.0
    load: float = 0.5  # cores that this step may use


# Frame rate is given up first, since the ride looks much the same at 30, and again last.
LADDER = (
    Step(1000, "high", load=0.25),
    Step(60, "high", load=0.25),
    Step(30, "high", load=0.38),
    Step(30, "medium", load=0.38),
    Step(30, "low"),
    Step(30, "low", 0.7),
    *(Step(fps, "low", 0.5, load=0.55) for fps in (30, 20, 15, 10, 5)),
)


def on_battery(supplies: Path = Path("/sys/class/power_supply")) -> bool:
    if sys.platform == "linux":  # where psutil would take a wireless mouse's battery for ours
        with suppress(OSError):
            facts = (path.read_bytes().split() for path in supplies.glob("*/uevent"))
            draining = (each for each in facts if b"POWER_SUPPLY_STATUS=Discharging" in each)
            return any(b"POWER_SUPPLY_SCOPE=Device" not in each for each in draining)
        return False
    import psutil

    battery = psutil.sensors_battery()
    return battery is not None and battery.power_plugged is False


def ladder(quality: str, cap: int, software: bool) -> list[Step]:
    if quality != "auto" or not cap:
        return [Step(cap, quality)]
    steps = (step._replace(fps=min(step.fps, cap)) for step in LADDER)
    if software:  # where stretching a small frame costs all that it saves
        steps = (step._replace(resolution=1.0) for step in steps)
    return list({step[:3]: step for step in steps}.values())


class Governor:
    """`step` says what to draw now."""

    def __init__(
        self, settings: Settings, software: bool, unplugged: Callable[[], bool] = on_battery
    ) -> None:
        self._settings, self._software, self._unplugged = settings, software, unplugged
        self._cap = DEFAULT_FPS if settings.max_fps is None else settings.max_fps
        self._reviews = 0
        self.start_over()

    @property
    def step(self) -> Step:
        return self._ladder[self._rung]

    def start_over(self) -> None:
        """Forget what frames have cost, as when the window has another size."""
        self._ladder = ladder(self._settings.quality, self._cap, self._software)
        self._rung = self._roomy = self._strained = 0
        self._patience = PATIENCE
        self._easing = False  # into another detail, so that the next review tells nothing
        self._load_above = 0.0  # that made us step down, until we know what the step saves
        self._savings: dict[int, float] = {}  # the load on the rung above over that on this one
        self.rest()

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
        self._reviews += 1
        if self._settings.max_fps is None and self._reviews % BATTERY_REVIEWS == 1:
            cap = BATTERY_FPS if self._unplugged() else DEFAULT_FPS
            if cap != self._cap:
                self._cap = cap
                self.start_over()
                return
        if self._easing:
            self._easing = False
        else:
            self._judge(load, fps)

    def _judge(self, load: float, fps: float) -> None:
        rung, step = self._rung, self.step
        if self._load_above:
            # Any more than the step can save was a passing spike, and must not bar the way back.
            most = max(self._ladder[rung - 1].fps / step.fps, 2.0)
            self._savings[rung] = min(max(self._load_above / max(load, 0.001), 1.0), most)
            self._load_above = 0.0
        strained = load > step.load or fps < LATE * step.fps
        roomy = rung > 0 and load * self._savings[rung] < ROOM * self._ladder[rung - 1].load
        self._strained = self._strained + 1 if strained else 0
        self._roomy = self._roomy + 1 if roomy and not strained else 0

        # One bad second may be somebody else's doing, unless it is very bad.
        if (self._strained > 1 or load > 1.5 * step.load) and rung + 1 < len(self._ladder):
            self._load_above = load
            self._move(1)
        elif self._roomy >= self._patience:
            self._patience *= 4  # if this proves a mistake, it is not soon made again
            self._move(-1)

    def _move(self, rungs: int) -> None:
        quality = self.step.quality
        self._rung += rungs
        self._easing = self.step.quality != quality
        self._roomy = self._strained = 0
