"""Cameras that stand beside the track, as data. To add one, add an entry to `SETUPS`.

composing.py finds where each stands. It then only drifts a few metres the way that the train goes.
"""

from typing import NamedTuple

import numpy as np

from passage.settings.times import SECOND
from passage.tunnel.curves import Floats
from passage.tunnel.leg import COURSE
from passage.tunnel.phase import Times
from passage.tunnel.pose import Fields, level
from passage.tunnel.props import Berths
from passage.tunnel.shots import Shot
from passage.tunnel.survey import Survey


class Setup(NamedTuple):
    lens: float = 0.5  # tangent of half the angle across the shorter side of the screen
    pitch: float = 0.0  # rad at which it looks down on the subject
    mirrored: bool = False  # whether it stands low, with the subject's reflection in the picture
    moonlit: bool = False  # whether the planet must be, behind the subject
    breadth: float = 0.0  # shot lengths of track beyond either end that must be
    passed: float = 0.0  # share of the shot at which the train rushes by, if it does
    drift: float = 14.0  # m over the whole shot


SETUPS = {
    "mirror": Setup(mirrored=True),
    "moon": Setup(lens=0.42, moonlit=True),
    "level": Setup(lens=0.62, pitch=0.14),
    "air": Setup(lens=0.56, pitch=0.3, breadth=0.45, drift=30.0),
    "coming": Setup(lens=0.55, passed=0.84, drift=2.0),
    "going": Setup(lens=0.55, passed=0.14, drift=2.0),
}


class Stand(NamedTuple):
    """Where such a camera stands for one shot. It is placed from a station."""

    moment: float  # s into the shot at which the train passes that station
    eye: Floats  # from its heart, in the middle of the shot
    drift: Floats  # m/s
    gaze: Floats
    framing: Floats  # these three are as in POSE
    extent: tuple[float, float]
    crowding: float
    berths: Berths  # about it and its lines of sight, from that heart


def poses(stand: Stand, shot: Shot, survey: Survey, times: Times) -> Fields:
    start, count = (shot.start - times.epoch) / SECOND, len(times.offsets)
    row = round(float(survey.positions_at(start + stand.moment)))
    drifted = np.outer(times.offsets - start - shot.seconds / 2, stand.drift)
    return level(np.tile(stand.gaze, (count, 1))) | {
        "eye": survey.course[row, COURSE["heart"]] + stand.eye + drifted,
        "position": np.full(count, float(row)),
        "crowding": np.full(count, stand.crowding),
        "framing": np.tile(stand.framing, (count, 1)),
    }
