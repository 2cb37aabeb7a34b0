"""What the soak watches, and what it allows of each thing."""

import math
from dataclasses import dataclass

from passage.settings.options import Settings
from passage.tunnel.programme import SCENES
from passage.tunnel.ride import CRUISE

RIDE, PICTURE, PROCESS = "Ride", "Picture", "Process"


@dataclass(frozen=True)
class Limit:
    group: str
    name: str
    unit: str
    low: float = -math.inf
    high: float = math.inf
    # How the mean may change from the first part of a run to the last:
    drift: float = 0.0  # either way, between single decks of chapters; less between longer parts
    growth: float = 0.0  # upwards, by this much
    factor: float = 0.0  # upwards, to this multiple, over parts of a deck or more


def _ride(settings: Settings) -> list[Limit]:
    """Well beyond any sound ride with these settings, and far short of a worn-out one."""
    curves, hills = math.sqrt(settings.curves / 100), math.sqrt(settings.hills / 100)
    curvature = 0.002 + (0.08 * curves + 0.06 * hills) * (1 + hills**4 / 2)
    slope = min(1 + 65 * hills, 89.0)
    swing = CRUISE * min(0.01 + 0.75 * hills, 0.95)
    roll = 10 + 70 * curves * (hills + settings.bank / 100) + 200 * bool(settings.twist)
    usual_jerk = 3 + 5 * (curves + hills) + 5 * settings.rumble
    jerk = 100 + 8 * usual_jerk  # the seat rises and sinks with the floor, however level the ride
    return [
        Limit(RIDE, "curvature", "1/m", high=curvature, drift=curvature / 12),
        Limit(RIDE, "slope", "°", high=slope, drift=slope / 10),
        Limit(RIDE, "speed", "m/s", CRUISE - swing, CRUISE + 1.5 * swing, drift=swing / 4),
        Limit(RIDE, "roll rate", "°/s", high=roll, drift=roll / 8),
        Limit(RIDE, "camera jerk", "m/s³", high=jerk, drift=usual_jerk),
        Limit(RIDE, "clearance", "m", low=0.2, drift=3.0),
        Limit(RIDE, "NaN", "", high=0),
    ]


def _picture(settings: Settings) -> list[Limit]:
    # With no track, a scene without hoops shows only specks, and a small picture may miss them.
    unlit = (scene.seconds + scene.blend for scene in SCENES if not scene.beat)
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
