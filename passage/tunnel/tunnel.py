"""The ride at any moment, as a pure function of settings, seed and time.

Time is cut into blocks. For each, one numpy batch builds the stretch of tunnel that can be seen
during it and the camera's path through that stretch; a frame then only interpolates the camera.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.tunnel.camera import POSE, Camera, motion
from passage.tunnel.colour import Colours
from passage.tunnel.curves import SPLINE, Floats
from passage.tunnel.leg import STEP
from passage.tunnel.phase import Loop, Times
from passage.tunnel.ride import Ride
from passage.tunnel.scenes import Scenes
from passage.tunnel.section import TAPER
from passage.tunnel.stations import Surveyor
from passage.tunnel.world import World

SIGHT = 450.0  # m along the track that one sees at --distance 100
HINDSIGHT = 0.4  # share of that which is built behind the car
SPARE = 2 * TAPER + 4  # stations beyond sight, so that all within it agree from block to block
BLOCK_SECONDS = 4
BLOCK = BLOCK_SECONDS * SECOND
POSE_RATE = 40  # camera poses a second; the frames between them are interpolated
STEADYING = 8  # poses either way over which the camera's motion is measured, to leave out rumble
TIME_CYCLE = 120 * SECOND  # the shaders count time modulo this, and their patterns repeat to match


@dataclass(frozen=True, eq=False)
class Stretch:
    block: int
    sight: float  # m
    period: float  # s in a Frame's cycle
    course: Floats  # laid out as leg.COURSE says
    stations: Floats  # a row for each of those, as stations.STATION says
    poses: Floats  # as camera.POSE says: POSE_RATE a second, from one before the block


class Frame(NamedTuple):
    stretch: Stretch
    pose: Floats
    cycle: float  # 0 to 1 through the stretch's period


class Tunnel:
    def __init__(self, settings: Settings, seed: int, loop: Loop | None = None) -> None:
        self._period = loop.period if loop else TIME_CYCLE
        self._sight = SIGHT * settings.distance / 100
        self.ride = Ride(settings, seed, loop)
        self._colours = Colours(settings, seed, loop)
        self._surveyor = Surveyor(settings, seed, loop, self._colours)
        self._camera = Camera(settings, seed, loop)
        self._world = World(settings, seed, loop)
        self._stretch: Stretch | None = None
        self._unlaid: int | None = None  # the next leg to come into sight

    def frame(self, time: int) -> Frame:
        block, into = divmod(time, BLOCK)
        if self._stretch is None or self._stretch.block != block:
            self._stretch = self.stretch(block)
        elif self._unlaid is not None and into > BLOCK // 2:
            self.ride.leg(self._unlaid)  # now, so that no one frame lays a leg and a stretch
            self._unlaid = None
        pose, rest = divmod(into * POSE_RATE, SECOND)
        x = rest / SECOND
        weights = np.dot((1, x, x * x, x * x * x), SPLINE)
        cycle = time % self._period / self._period
        return Frame(self._stretch, weights.dot(self._stretch.poses[pose : pose + 4]), cycle)

    def stretch(self, block: int) -> Stretch:
        ticks = np.arange(-1 - STEADYING, BLOCK_SECONDS * POSE_RATE + 2 + STEADYING)
        moments = Times(block * BLOCK, ticks / POSE_RATE)
        ahead = self._sight / STEP
        course, positions, slots, self._unlaid = self.ride.route(
            moments, HINDSIGHT * ahead + SPARE, ahead + SPARE
        )
        stations = self._surveyor.stations(course, Scenes(slots, moments.epoch), moments.epoch)
        pose = self._camera.poses(course, moments, positions)
        pose |= self._world.at(moments) | self._colours.sky(moments)
        pose["height"] = pose["eye"][:, 1] - self.ride.ground
        moving = motion(pose, STEADYING, STEADYING / POSE_RATE)
        pose = {name: values[STEADYING:-STEADYING] for name, values in pose.items()} | moving
        return Stretch(
            block,
            self._sight,
            self._period / SECOND,
            course,
            stations,
            POSE.rows(len(pose["eye"]), pose),
        )
