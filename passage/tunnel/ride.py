"""Where the tunnel goes and how fast the car takes it.

A place is named by the moment at which the car passes it. The speed is chosen first, as a sum of
waves, and the hills are derived: sin(pitch) = -acceleration / g. That is energy conservation read
backwards, and it leaves the distance travelled in closed form.
"""

import math
from typing import NamedTuple

import numpy as np

from passage.settings.options import Settings
from passage.tunnel.phase import Floats, Times, Waves, dice
from passage.tunnel.programme import MOST_LEAD, Programme

GRAVITY = 9.81  # m/s²
CRUISE = 18.0  # m/s, the mean speed

# No period lies between 2.5 and 5 s, where fore-and-aft motion is the most sickening.
SPEED_WAVES = ((7.2, 2.5), (11.3, 2.9), (19.0, 1.2))  # s, m/s
HEADING_WAVES = ((9.1, 0.30), (14.7, 0.55), (26.0, 0.80), (61.0, 1.10))  # s, rad
BANK_LIMIT = 1.25  # rad


def _tempered(percent: int) -> float:
    """1 at 100% but 1.5 at 200%, where the steepest hill is just short of a sheer drop."""
    return 3 * percent / (200 + percent)


# s, more than hills can put the car ahead of or behind its mean
SLACK = math.ceil(_tempered(200) * MOST_LEAD / CRUISE) + 4


class Course(NamedTuple):
    """The axis of the tunnel and the lie of the track at a row of places."""

    speed: Floats  # m/s
    forward: Floats  # unit vectors; y is up
    level_right: Floats  # across the track, were it not banked or rolled
    level_up: Floats
    bank: Floats  # rad, clockwise as the rider sees it
    roll: Floats


class Ride:
    def __init__(self, settings: Settings, seed: int) -> None:
        self._seed = seed
        self._hills = _tempered(settings.hills)
        self._curves = _tempered(settings.curves)
        self._bank = settings.bank / 100
        self._twist = settings.twist / 100
        self._speed = Waves(dice(seed, "speed"), SPEED_WAVES)
        self._heading = Waves(dice(seed, "heading"), HEADING_WAVES)

    def programme(self, epoch: int) -> Programme:
        return Programme(self._seed, self._twist, epoch)

    def travel(self, times: Times, programme: Programme) -> tuple[Floats, Floats, Floats]:
        """Distance, speed and acceleration. Distance counts from CRUISE times the epoch."""
        lead, faster, acceleration = (
            self._hills * (self._speed(times, derivative) + paced)
            for derivative, paced in zip((-1, 0, 1), programme.pace(times.offsets), strict=True)
        )
        return CRUISE * times.offsets + lead, CRUISE + faster, acceleration

    def reaching(self, distances: Floats, epoch: int, programme: Programme) -> Times:
        """When the car passes each of a rising row of distances: a rough guess, then Newton."""
        grid = np.arange(distances[0] / CRUISE - SLACK, distances[-1] / CRUISE + SLACK, 0.25)
        offsets = np.interp(distances, self.travel(Times(epoch, grid), programme)[0], grid)
        for _ in range(2):
            reached, speed, _ = self.travel(Times(epoch, offsets), programme)
            offsets += (distances - reached) / speed
        return Times(epoch, offsets)

    def course(self, times: Times, programme: Programme) -> Course:
        _, speed, acceleration = self.travel(times, programme)
        climb = -acceleration / GRAVITY  # sine of the pitch
        flat = np.sqrt(1 - climb**2)
        heading = self._curves * self._heading(times)
        sin, cos = np.sin(heading), np.cos(heading)
        sideways = speed * flat * self._curves * self._heading(times, 1)  # m/s²
        return Course(
            speed=speed,
            forward=np.array([flat * sin, climb, flat * cos]).T,
            level_right=np.array([cos, np.zeros_like(cos), -sin]).T,
            level_up=np.array([-climb * sin, flat, -climb * cos]).T,
            bank=BANK_LIMIT * np.tanh(self._bank * sideways / GRAVITY / BANK_LIMIT),
            roll=programme.roll(times.offsets),
        )


def tilted(course: Course, angle: Floats) -> tuple[Floats, Floats]:
    """Right and up, turned clockwise from level about the axis."""
    sin, cos = np.sin(angle)[:, None], np.cos(angle)[:, None]
    return (
        course.level_right * cos - course.level_up * sin,
        course.level_up * cos + course.level_right * sin,
    )
