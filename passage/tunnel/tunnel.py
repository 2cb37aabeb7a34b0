"""The ride at any moment, as a pure function of settings, seed and time.

Time is cut into blocks. For each, one numpy batch builds the stretch of tunnel that can be seen
during it and the path of each camera that is on in it; a frame then only interpolates a camera.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.tunnel.cameras import STEADYING, Cameras
from passage.tunnel.colour import Colours
from passage.tunnel.curves import SPLINE, Floats
from passage.tunnel.phase import Loop, Times
from passage.tunnel.pose import POSE
from passage.tunnel.ride import Ride
from passage.tunnel.scenes import Scenes
from passage.tunnel.section import TAPER
from passage.tunnel.shots import RIDE, Director, Shot
from passage.tunnel.stations import Surveyor
from passage.tunnel.survey import Survey

SPARE = 2 * TAPER + 4  # stations beyond sight, so that all within it agree from block to block
BLOCK_SECONDS = 4
BLOCK = BLOCK_SECONDS * SECOND
POSE_RATE = 40  # camera poses a second; the frames between them are interpolated
TIME_CYCLE = 120 * SECOND  # the shaders count time modulo this, and their patterns repeat to match
WIDESCREEN = 16 / 9


@dataclass(frozen=True, eq=False)
class Take:
    """As much of a shot as falls in a block."""

    shot: Shot
    cuts: tuple[int, ...]  # those ends of the shot at which the picture dips
    poses: Floats  # as pose.POSE says: POSE_RATE a second, from one before the block
    props: Floats  # as props.PROP says


@dataclass(frozen=True, eq=False)
class Stretch:
    block: int
    period: float  # s in a Frame's cycle
    course: Floats  # laid out as leg.COURSE says
    stations: Floats  # a row for each of those, as stations.STATION says
    poses: Floats  # the rider's, whichever camera is on
    takes: list[Take]


class Frame(NamedTuple):
    stretch: Stretch
    take: Take
    pose: Floats
    rider: Floats  # the pose in the front seat
    cycle: float  # 0 to 1 through the stretch's period
    shown: float  # the brightness of the picture, which is 1 except in a dip


class Tunnel:
    def __init__(
        self, settings: Settings, seed: int, loop: Loop | None = None, aspect: float = WIDESCREEN
    ) -> None:
        """Shots are composed for a screen whose width over its height is about `aspect`."""
        self._period = loop.period if loop else TIME_CYCLE
        self.ride = Ride(settings, seed, loop)
        self.director = Director(settings, seed, self.ride)
        self._surveyor = Surveyor(settings, seed, loop, Colours(settings, seed, loop))
        self._cameras = Cameras(settings, seed, loop, aspect, self.ride, self._survey)
        self._stretch: Stretch | None = None
        self._errands: Iterator[object] = iter(())

    def frame(self, time: int) -> Frame:
        block, into = divmod(time, BLOCK)
        if self._stretch is None or self._stretch.block != block:
            self._stretch = self.stretch(block)
        elif into > BLOCK // 4:
            next(self._errands, None)
        stretch = self._stretch
        take = next(take for take in stretch.takes if time < take.shot.end)
        row, rest = divmod(into * POSE_RATE, SECOND)
        x = rest / SECOND
        weights = np.dot((1, x, x * x, x * x * x), SPLINE)
        pose = rider = weights.dot(stretch.poses[row : row + 4])
        if take.poses is not stretch.poses:
            pose = weights.dot(take.poses[row : row + 4])
        shown = self.director.brightness(time, take.cuts)
        return Frame(stretch, take, pose, rider, time % self._period / self._period, shown)

    def _survey(self, times: Times, span: tuple[float, float], rows: tuple[float, float]) -> Survey:
        ends = Times(times.epoch, np.r_[span[0], times.offsets, span[1]])
        course, positions, slots, legs = self.ride.route(ends, rows[0] + SPARE, rows[1] + SPARE)
        stations = self._surveyor.stations(course, Scenes(slots, times.epoch), times.epoch)
        return Survey(course, stations, positions[1:-1], self.ride.ground, legs)

    def _shots(self, block: int) -> list[Shot]:
        return self.director.shots(block * BLOCK, (block + 1) * BLOCK)

    def _prepare(self, block: int, survey: Survey, eyes: Floats) -> Iterator[object]:
        """Fills the caches for a coming block in small steps, so that no frame has it all to do."""
        yield self.ride.leg(survey.legs.stop)
        for shot in self._shots(block):
            yield from self._cameras.prepare(shot, survey, eyes)

    def stretch(self, block: int) -> Stretch:
        ticks = np.arange(-1 - STEADYING, BLOCK_SECONDS * POSE_RATE + 2 + STEADYING)
        times, shots = Times(block * BLOCK, ticks / POSE_RATE), self._shots(block)
        survey = self._cameras.survey(shots, times)
        poses = {RIDE: self._cameras.poses(Shot(RIDE, 0, 0), survey, times)}
        takes = []
        for shot in shots:
            if shot.stands or shot.camera not in poses:
                poses[shot.camera] = self._cameras.poses(shot, survey, times)
            props = self._cameras.props(shot, survey, poses[shot.camera])
            takes.append(Take(shot, self.director.cuts(shot), poses[shot.camera], props))
        self._errands = self._prepare(block + 1, survey, poses[RIDE][:, POSE["eye"]])
        period = self._period / SECOND
        return Stretch(block, period, survey.course, survey.stations, poses[RIDE], takes)
