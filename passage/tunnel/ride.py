"""The track about any moment: the legs that are in sight, laid end to end."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.tunnel.curves import Floats, glide
from passage.tunnel.leg import BAR, COURSE, Leg, lay
from passage.tunnel.phase import Loop, Times
from passage.tunnel.pieces import TICKS
from passage.tunnel.planner import Planner
from passage.tunnel.programme import HEAD_START, Circuit, Programme, Slot

LEGS_KEPT = 12  # more than are ever in sight
SPLINE_REACH = 3 / TICKS  # s either side of a moment, from which its position is worked out
# The columns that count on from one leg to the next.
RUNNING = np.r_[COURSE["heart"], COURSE["moment"], COURSE["phrase"], COURSE["slip"]]


class Route(NamedTuple):
    course: Floats  # whole bars of stations, with moments in seconds after the epoch
    positions: Floats  # of the car among them
    slots: list[Slot]  # those that the stations belong to, and one more at either end
    legs: range  # their indices; the first starts at the origin


class Ride:
    def __init__(self, settings: Settings, seed: int, loop: Loop | None = None) -> None:
        endless = Programme(settings.chapters, seed)
        self.programme = Circuit(endless, loop) if loop else endless
        self._planner = Planner(settings, seed)
        self.ground = self._planner.ground
        self._bank = settings.bank / 100
        self._laid = lru_cache(LEGS_KEPT)(self._lay)

    def _lay(self, slot: Slot) -> Leg:
        return lay(self._planner.leg(slot), self._bank, slot)

    def leg(self, index: int) -> Leg:
        return self._laid(self.programme.slot(index)._replace(start=0))

    def names(self, time: int) -> tuple[str, str]:
        """The name of the chapter, and of the element if the car is in one."""
        slot = self.programme.slot(index := self.programme.index_at(time))
        return slot.name, self.leg(index).names[(time - slot.start) * TICKS // SECOND]

    def skipped(self, time: int, chapters: int) -> int:
        """The time at which a later or an earlier chapter has taken over."""
        slot = self.programme.slot(self.programme.index_at(time) + chapters)
        return max(slot.start + HEAD_START, 0)

    def _positions(self, first: int, last: int, times: Times) -> Floats:
        """Where the car is at each time, counted in stations from the start of the first leg."""
        legs = [self.leg(index).positions for index in range(first, last + 1)]
        starts = np.cumsum([0, *(positions[-1] for positions in legs)])
        table = np.concatenate([leg[:-1] + start for leg, start in zip(legs, starts, strict=False)])
        seconds = times.offsets + (times.epoch - self.programme.slot(first).start) / SECOND
        return glide(table[:, None], seconds * TICKS)[:, 0]

    def route(self, times: Times, behind: float, ahead: float) -> Route:
        """What the car passes at a rising row of times, and so many stations more either way."""
        first, last = (
            self.programme.index_at(times.epoch + round(offset * SECOND))
            for offset in (times.offsets[0] - SPLINE_REACH, times.offsets[-1] + SPLINE_REACH)
        )
        positions = self._positions(first, last, times)
        while positions[0] < behind:
            first -= 1
            positions += self.leg(first).positions[-1]
        end = sum(self.leg(index).positions[-1] for index in range(first, last + 1))
        while end < positions[-1] + ahead:
            last += 1
            end += self.leg(last).positions[-1]

        slots = [self.programme.slot(index) for index in range(first - 1, last + 2)]
        joint, courses = np.zeros(4 * COURSE.columns), []
        joint[COURSE["moment"]] = (slots[1].start - times.epoch) / SECOND
        for index in range(first, last + 1):
            course = self.leg(index).course + joint
            joint[RUNNING] = course[-1, RUNNING]
            courses.append(course[:-1])
        start = BAR * math.floor((positions[0] - behind) / BAR)
        course = np.concatenate(courses)[start : math.ceil(positions[-1] + ahead)]
        return Route(course, positions - start, slots, range(first, last + 1))
