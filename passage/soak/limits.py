"""What the soak watches, and what it allows of each thing."""

import math
from dataclasses import dataclass

from passage.settings.chapters import CHAPTERS
from passage.settings.options import Settings
from passage.tunnel.planner import CRUISE, LEAST_PERCENT

RIDE, PICTURE, PROCESS = "Ride", "Picture", "Process"


@dataclass(frozen=True)
class Limit:
    group: str
    name: str
    unit: str
    low: float = -math.inf
    high: float = math.inf
    # How the mean may change from the first part of a run to the last:
    drift: float = 0.0  # up or down, for parts of one deck of chapters; longer parts get less
    growth: float = 0.0  # upwards, by this much
    factor: float = 0.0  # upwards, to this multiple, over parts of a deck or more


def _ride(settings: Settings) -> list[Limit]:
    """Return limits that no sound ride with these settings reaches, but a degraded one exceeds."""
    hills, curves, rumble = settings.hills / 100, settings.curves / 100, settings.rumble / 100
    # The ride has loops and drops, which are tighter when the hills are smaller.
    if settings.hills >= LEAST_PERCENT:
        size = min(hills, 1)
        curvature = 0.16 / size  # 1/m
        slope = 90.0  # degrees
        jerk = 200.0  # m/s³
        forces = -1.2, 4.5  # g
        speeds = 5 * math.sqrt(size), 39 * max(hills, 1) ** (1 / 3)  # m/s
    else:
        curvature = 0.002 + 0.05 * (hills + bool(curves))
        slope = 1 + 50 * hills
        jerk = 50
        forces = -1.2, 2.5
        speeds = CRUISE * (0.9 - 0.4 * hills), CRUISE * (1.1 + 0.7 * hills)
    roll = 10 + 120 * bool(curves) + 100 * bool(settings.twist or hills)  # degrees a second
    return [
        Limit(RIDE, "curvature", "1/m", high=curvature, drift=min(curvature / 4, 0.006)),
        Limit(RIDE, "slope", "°", high=slope, drift=min(slope / 2, 6)),
        Limit(RIDE, "speed", "m/s", *speeds, drift=1 + 2 * hills),
        Limit(RIDE, "g-force", "g", forces[0] - rumble, forces[1] + rumble, drift=0.25),
        Limit(RIDE, "roll rate", "°/s", high=roll, drift=min(roll / 2, 8)),
        Limit(RIDE, "camera jerk", "m/s³", high=jerk + 500 * rumble, drift=5 + 20 * rumble),
        Limit(RIDE, "clearance", "m", low=0.2, drift=3.0),
        Limit(RIDE, "NaN", "", high=0),
    ]


def _picture(settings: Settings) -> list[Limit]:
    # With no track, a scene without hoops shows only specks, and a small picture may miss them.
    scenes = (scene for chapter in CHAPTERS.values() for scene in chapter.scenes)
    unlit = (scene.seconds + scene.blend for scene in scenes if not scene.beat)
    spell = 0 if settings.track else max(unlit, default=0)
    return [
        Limit(PICTURE, "brightness", "%", high=75),
        Limit(PICTURE, "blown out", "%", high=25),
        Limit(PICTURE, "black for", "s", high=spell),
        Limit(PICTURE, "frozen for", "s", high=spell),
        Limit(PICTURE, "GL errors", "", high=0),
    ]


def limits(settings: Settings) -> list[Limit]:
    return [
        *_ride(settings),
        *_picture(settings),
        Limit(PROCESS, "memory", "MB", growth=16),
        Limit(PROCESS, "open files", "", growth=2),
        Limit(PROCESS, "threads", "", growth=2),
        Limit(PROCESS, "frame time", "ms", factor=1.5),
        Limit(PROCESS, "frame rate", "/s"),
        Limit(PROCESS, "X server memory", "MB", growth=32),
    ]
