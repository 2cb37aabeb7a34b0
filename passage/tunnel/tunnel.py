"""The ride at any moment, as a pure function of settings, seed and time.

Time is cut into blocks. For each, one numpy batch builds the stretch of tunnel that can be seen
during it and the camera's path through that stretch; a frame then only interpolates the camera.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.tunnel.camera import AIM_SECONDS, Camera
from passage.tunnel.colour import Colours
from passage.tunnel.phase import Floats, Times
from passage.tunnel.ride import CRUISE, Ride, tilted
from passage.tunnel.section import Morph
from passage.tunnel.stations import SPLINE, STEP, Stations, integrate

REACH = 150.0  # m that one sees at --distance 100
BLOCK_SECONDS = 4
BLOCK = BLOCK_SECONDS * SECOND
STATIONS_PER_BLOCK = round(CRUISE * BLOCK_SECONDS / STEP)  # must come out whole
POSE_RATE = 40  # camera poses a second; the frames between them are interpolated

# The shaders count stations and seconds modulo these, and their patterns repeat to match.
STATION_CYCLE = 3 * 2**10
TIME_CYCLE = 120 * SECOND


@dataclass(frozen=True, eq=False)
class Stretch:
    block: int
    first: int  # the number of its first station, counted from the start of the ride
    reach: float  # m of it that can be seen from the car, either way
    stations: Stations
    poses: Floats  # POSE_RATE a second, from one before the block


class Frame(NamedTuple):
    stretch: Stretch
    pose: Floats  # laid out as camera.POSE says
    cycle: float  # 0 to 1 through TIME_CYCLE


class Tunnel:
    def __init__(self, settings: Settings, seed: int) -> None:
        self._reach = REACH * settings.distance / 100
        self._ride = Ride(settings, seed)
        self._morph = Morph(settings, seed)
        self._colours = Colours(settings, seed)
        self._camera = Camera(settings, seed)
        self._stretch: Stretch | None = None

    def frame(self, time: int) -> Frame:
        block, into = divmod(time, BLOCK)
        if self._stretch is None or self._stretch.block != block:
            self._stretch = self.stretch(block)
        pose, rest = divmod(into * POSE_RATE, SECOND)
        x = rest / SECOND
        weights = np.dot((1, x, x * x, x * x * x), SPLINE)
        cycle = time % TIME_CYCLE / TIME_CYCLE
        return Frame(self._stretch, weights.dot(self._stretch.poses[pose : pose + 4]), cycle)

    def stretch(self, block: int) -> Stretch:
        epoch = block * BLOCK
        programme = self._ride.programme(epoch)
        moments = Times(epoch, np.arange(-1, BLOCK_SECONDS * POSE_RATE + 2) / POSE_RATE)
        distance, speed, _ = self._ride.travel(moments, programme)

        # The tunnel is built behind the car as well, for riders who look back.
        margin = max(self._reach, AIM_SECONDS * speed.max()) + 8 * STEP
        first = math.floor((distance[0] - margin) / STEP)
        last = math.ceil((distance[-1] + margin) / STEP)
        places = distance / STEP - first

        times = self._ride.reaching(np.arange(first, last + 1) * STEP, epoch, programme)
        course = self._ride.course(times, programme)
        look = programme.look(times.offsets)
        stations = Stations(
            integrate(course.forward, origin=int(places[0])),
            *tilted(course, course.bank + course.roll),
            course,
            self._morph.sections(times, look),
            programme.spin(times.offsets),
            *self._colours.along(times),
            look,
        )
        poses = self._camera.poses(stations, moments, places, speed)
        return Stretch(block, block * STATIONS_PER_BLOCK + first, self._reach, stations, poses)
