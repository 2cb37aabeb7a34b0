"""The steps by which the governor gives up frame rate and detail."""

import math
from typing import NamedTuple

from passage.render.quality import QUALITIES

USUAL_FPS = 60
FULL_RATE = 1001  # a cap above any --max-fps, which stands for the screen's own rate
NEARLY = 1.01  # a screen of 60.05 Hz is one of 60
LONGEST_HOLD = 8  # refreshes; slower frames are paced by the clock, since their judder is unseen


class Step(NamedTuple):
    fps: float  # at most; 0 is no cap
    quality: str
    resolution: float = 1.0
    load: float = 0.55  # cores that this step may use
    refreshes: int = 1  # for which the screen is to hold each frame

    @property
    def work(self) -> float:
        return QUALITIES[self.quality].work * self.resolution**2


# Frame rate is given up first, since the ride looks much the same at 30, and again last.
LADDER = (
    *(Step(fps, "ultra", load=0.25) for fps in (FULL_RATE, 120, 90, USUAL_FPS)),
    Step(USUAL_FPS, "high", load=0.25),
    Step(30, "high", load=0.65),
    Step(30, "medium"),
    Step(30, "low"),
    Step(30, "low", 0.7),
    *(Step(fps, "low", 0.5) for fps in (30, 20, 15, 10, 5)),
)


def _paced(step: Step, cap: float, refresh: float) -> Step:
    """Every frame stays up for the same whole number of refreshes, or motion would judder."""
    fps = min(step.fps, cap)
    if not refresh:
        return step._replace(fps=fps)
    refreshes = math.ceil(refresh / (fps * NEARLY))
    hold = refreshes if refreshes <= LONGEST_HOLD else 1
    return step._replace(fps=refresh / refreshes, refreshes=hold)


def ladder(quality: str, cap: int, refresh: float, software: bool, on_battery: bool) -> list[Step]:
    """The steps, best first. With a named quality the only steps are from the full rate to 60."""
    best = quality if quality != "auto" else "high" if software or on_battery else "ultra"
    if not cap:
        return [Step(0, best)]
    steps = [step._replace(quality=best) if step.quality == "ultra" else step for step in LADDER]
    if quality != "auto":
        floor = USUAL_FPS if cap == FULL_RATE else cap
        steps = [Step(step.fps, quality, load=step.load) for step in steps if step.fps >= floor]
    if software:  # upscaling a second time would cost it all that the smaller picture saves
        steps = [step._replace(resolution=1.0) for step in steps]
    paced = (_paced(step, cap, refresh) for step in steps)
    return list({step[:3]: step for step in paced}.values())
