"""The poses of a shot, whichever camera takes it."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.tunnel import chase, trackside
from passage.tunnel.colour import Colours
from passage.tunnel.composing import Sky, compose
from passage.tunnel.curves import Floats, glide, towards
from passage.tunnel.leg import COURSE, GROUND_TILES, STEP
from passage.tunnel.phase import Loop, Times, dice
from passage.tunnel.pose import POSE, motion
from passage.tunnel.props import cleared
from passage.tunnel.ride import Ride
from passage.tunnel.rider import Rider
from passage.tunnel.scenery import Scenery
from passage.tunnel.shots import CHASE, RIDE, Shot
from passage.tunnel.survey import Survey, Surveying
from passage.tunnel.world import World

SIGHT = 450.0  # m along the track that the rider sees at --distance 100
HINDSIGHT = 0.4  # share of that which is built behind the car; from outside it is all of it
REACH = 0.24  # share of the sight within which details are drawn
CHASE_SIGHT, CHASE_REACH = 0.75, 0.36  # the same shares: of the rider's sight, and of its own
LEAST_CHASE_SIGHT = 160  # rows
SURROUNDINGS = 400  # rows either way from a shot that a standing camera keeps clear of
SCENERY_SIGHT = 520.0  # m within which props are drawn
BEYOND_SUBJECT = 340.0  # and at least so far past what a standing camera looks at
LOOKAHEAD = 350.0  # m beyond that, in which props are got ready
STEADYING = 8  # poses either way over which a camera's motion is measured, to leave out rumble


class Cameras:
    def __init__(
        self,
        settings: Settings,
        seed: int,
        loop: Loop | None,
        aspect: float,
        ride: Ride,
        survey: Surveying,
    ) -> None:
        self._seed, self._aspect, self._survey = seed, aspect, survey
        self._sight = SIGHT * settings.distance / 100 / STEP
        self._colours, self._world = Colours(settings, seed, loop), World(settings, seed, loop)
        self._rider, self._chase = Rider(settings, seed, loop), chase.Chase(settings, seed, loop)
        self.scenery = Scenery(seed, ride, self._world, self._chase, survey)
        self._stand = lru_cache(maxsize=4)(self._compose)

    def _compose(self, shot: Shot) -> trackside.Stand:
        times = Times(shot.start, np.array([0, 0.5, 1]) * shot.seconds)
        survey = self._survey(times, (0, shot.seconds), (SURROUNDINGS, SURROUNDINGS))
        world = self._world.at(times)
        altitude = world["altitude"][1]
        planet = towards(world["bearing"][1]) * math.cos(altitude) + (0, math.sin(altitude), 0)
        radius = world["radius"][1] * (world["planet"].min() > 0.5)
        ground, mirror = (bool(world[name].max() > 0.2) for name in ("ground", "mirror"))
        sky = Sky(planet, radius, ground, mirror, world["clouds"])
        return compose(shot, survey, sky, self._aspect, dice(self._seed, "stand", shot.number))

    def extent(self, shot: Shot) -> tuple[float, float]:
        """The sight and the reach, in rows."""
        if shot.stands:
            return self._stand(shot).extent
        if shot.camera == CHASE:
            sight = max(CHASE_SIGHT * self._sight, LEAST_CHASE_SIGHT)
            return sight, CHASE_REACH * sight
        return self._sight, REACH * self._sight

    def _scenery_sight(self, shot: Shot) -> float:
        away = float(np.linalg.norm(self._stand(shot).eye)) if shot.stands else 0.0
        return max(SCENERY_SIGHT, away + BEYOND_SUBJECT)

    def props(self, shot: Shot, survey: Survey, poses: Floats) -> Floats:
        """The scenery about those poses. It makes way for each camera, and so differs at a cut."""
        eyes, sight = poses[:, POSE["eye"]], self._scenery_sight(shot)
        props = self.scenery.about(survey, eyes, sight, shot.camera == CHASE)
        if not shot.stands or not len(props):
            return props
        berths = self._stand(shot).berths
        anchor = survey.course[int(poses[0, POSE["position"]]), COURSE["heart"]]
        return cleared(props, berths._replace(centres=berths.centres + anchor))

    def prepare(self, shot: Shot, survey: Survey, eyes: Floats) -> Iterator[object]:
        """Each step does a piece of the work that a shot will need, soon after those eyes."""
        sight = self._scenery_sight(shot)  # which composes it
        yield sight
        for index in self.scenery.strips(survey, eyes, sight + LOOKAHEAD):
            yield self.scenery.of_leg(index, is_chased=False)
            yield self.scenery.of_leg(index, is_chased=shot.camera == CHASE)

    def survey(self, shots: list[Shot], times: Times) -> Survey:
        """As much of the ride as the rider and these shots need at these times."""
        first, last = times.offsets[[0, -1]]
        moments, behind, ahead = [first, last], HINDSIGHT * self._sight, self._sight
        for shot in shots:
            if shot.stands:
                moments.append((shot.start - times.epoch) / SECOND + self._stand(shot).moment)
            if shot.camera == CHASE:
                moments += [first - chase.FORESIGHT, last + chase.FORESIGHT]
            if shot.camera != RIDE:
                behind, ahead = (max(rows, self.extent(shot)[0]) for rows in (behind, ahead))
        return self._survey(times, (min(moments), max(moments)), (behind, ahead))

    def poses(self, shot: Shot, survey: Survey, times: Times) -> Floats:
        """Rows of POSE for evenly spaced times, less STEADYING of them at either end."""
        pose = self._world.at(times)
        pose |= self._colours.sky(times, pose["dawn"])
        if shot.stands:
            pose |= trackside.poses(self._stand(shot), shot, survey, times)
            pose["wheel"] = self._world.at(Times(shot.start, np.zeros(1)))["wheel"][0]
        elif shot.camera == CHASE:
            pose |= self._chase.poses(survey, times, pose["clouds"])
        else:
            pose |= self._rider.poses(survey, times)

        # The ground slides under a camera that travels, and holds still under one that stands.
        slip = glide(survey.course[:, COURSE["slip"]], pose["position"])
        over = np.tile(pose["eye"][:, ::2], 2) - slip
        car = glide(survey.course[:, np.r_[COURSE["heart"], COURSE["speed"]]], survey.positions)
        pose |= motion(pose, times.offsets, STEADYING) | {
            "over": over - over[0] + over[0] % np.repeat(GROUND_TILES, 2),
            "slid": slip[:, :2],
            "scenerySight": self._scenery_sight(shot),
            "height": pose["eye"][:, 1] - survey.ground,
            "train": survey.positions,
            "car": car[:, :3],
            "speed": car[:, 3],
            "outside": shot.camera != RIDE,
            "following": not shot.stands,
            "alignment": pose.get("alignment", -1),
            "extent": self.extent(shot),
        }
        return POSE.rows(len(times.offsets), pose)[STEADYING:-STEADYING]
