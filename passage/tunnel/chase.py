"""A camera that flies behind and beside the train, outside the hoops, with a level horizon.

It follows a smoothed copy of the track. Where the train strays from that, as in a loop or a helix,
the camera falls back far enough to see it all, and it rises over any track that is in its way.
"""

import math

import numpy as np

from passage.settings.options import Settings
from passage.tunnel.curves import Floats, ease, envelope, glide, smoothed_rows, towards
from passage.tunnel.leg import COURSE
from passage.tunnel.phase import Loop, Times, Waves, dice
from passage.tunnel.pieces import TICKS
from passage.tunnel.pose import Fields, level
from passage.tunnel.props import Berths
from passage.tunnel.survey import SAMPLED, Survey

# These count ticks either way.
PATH_SMOOTHING, AIM_SMOOTHING, HEADING_SPAN, EASING = 50, 16, 50, 40
MARGIN = PATH_SMOOTHING + 4 * EASING + 4  # that a pose depends on, through all of those

# Seconds of track from the train, between which it stops counting as in the way.
NEIGHBOURS = (11.0, 14.0)
FORESIGHT = NEIGHBOURS[1] + 2 * EASING / TICKS + 1  # s either way that a survey must cover

DISTANCE = 14.0  # m from the smoothed track
GIRTHS, STRAYS = 2.0, 1.5  # m more for each of the tunnel's girth, and of the train's straying
RISE = 0.16  # m above the train for each one behind it
ASIDE = 0.8  # rad from straight behind, at most
SIDE_WAVES = ((97.0, 2.6), (41.0, 1.0))  # s, and an amplitude: the camera crosses over at zero
STRAIGHTENING = 30.0  # m added to the way ahead, so that the heading never swings right round
LIFT = 0.07  # rad by which it looks above the front car
# The train wanders about the picture, or it would burn in. Each wave is s and a share of the lens.
WANDER_WAVES = (((53.0, 0.34), (19.0, 0.12)), ((37.0, 0.2), (23.0, 0.1)))  # across, and upwards
LENS, NARROWEST = 0.72, 0.42  # share of the rider's field of view, in tangents; and its least
CROWDING = 0.6

# Scenery keeps so many metres from the camera, and from marks on its way to the train.
ELBOW_ROOM, SIGHTLINE_ROOM, MARKS = 10.0, 4.0, (0.35, 0.7)
BERTH_TICKS = 4  # from one berth to the next


class Chase:
    def __init__(self, settings: Settings, seed: int, loop: Loop | None) -> None:
        self._tangent = max(LENS * math.tan(math.radians(settings.fov / 2)), NARROWEST)
        self._side = Waves(dice(seed, "side"), SIDE_WAVES, loop)
        chance = dice(seed, "wander")
        self._wander = [Waves(chance, waves, loop) for waves in WANDER_WAVES]

    def _flight(self, survey: Survey, times: Times) -> tuple[Floats, Floats]:
        """The train and the eye at every tick, before the eye has risen over anything."""
        positions = survey.positions_at(times.offsets).clip(1, len(survey.course) - 3)
        train = glide(survey.course[:, COURSE["heart"]], positions)
        path = smoothed_rows(train, PATH_SMOOTHING)

        girth = np.interp(times.offsets, survey.moments, survey.girths)
        stray = np.linalg.norm(train - path, axis=1)
        distance = envelope(DISTANCE + GIRTHS * girth + STRAYS * stray, EASING)
        way = np.roll(path, -HEADING_SPAN, axis=0) - np.roll(path, HEADING_SPAN, axis=0)
        bearing = np.arctan2(way[:, 0], np.hypot(way[:, 2], STRAIGHTENING))
        bearing += ASIDE * np.tanh(self._side(times))
        return train, path + ((0, RISE, 0) - towards(bearing)) * distance[:, None]

    def berths(self, survey: Survey, epoch: int) -> Berths:
        """About the camera and its line of sight, for as much of the survey as settles them."""
        first, last = (round(survey.moments[end] * TICKS) for end in (0, -1))
        train, eye = self._flight(survey, Times(epoch, np.arange(first, last) / TICKS))
        settled = PATH_SMOOTHING + 2 * EASING
        train, eye = (rows[settled:-settled:BERTH_TICKS] for rows in (train, eye))
        marks = [(eye + share * (train - eye))[n::2] for n, share in enumerate(MARKS)]
        centres = np.vstack([eye, *marks])
        radii = np.where(np.arange(len(centres)) < len(eye), ELBOW_ROOM, SIGHTLINE_ROOM)
        return Berths(centres, radii, is_open=True)

    def poses(self, survey: Survey, times: Times, clouds: Floats) -> Fields:
        first, last = (round(times.offsets[end] * TICKS) for end in (0, -1))
        seconds = np.arange(first - MARGIN, last + MARGIN + 1) / TICKS
        train, eye = self._flight(survey, Times(times.epoch, seconds))

        apart = abs(seconds[:, None] - survey.moments[::SAMPLED])
        forgotten = ease((apart - NEIGHBOURS[0]) / (NEIGHBOURS[1] - NEIGHBOURS[0]))
        headroom = survey.headroom(eye)
        headroom += (np.minimum(headroom, survey.ground) - headroom) * forgotten
        eye[:, 1] += envelope(np.maximum(headroom.max(axis=1) - eye[:, 1], 0), EASING)

        ticks = times.offsets * TICKS - first + MARGIN
        eye = glide(eye, ticks)
        floor = survey.floor(clouds)
        eye[:, 1] = floor + np.logaddexp(0, (eye[:, 1] - floor) / 3) * 3  # a soft maximum
        aim = glide(smoothed_rows(train, AIM_SMOOTHING), ticks)
        across, upwards = (self._tangent * waves(times)[:, None] for waves in self._wander)
        axes = level(aim - eye)
        return level(axes["forward"] + across * axes["right"] + (LIFT + upwards) * axes["up"]) | {
            "eye": eye,
            "position": survey.positions,
            "crowding": np.full(len(eye), CROWDING),
            "framing": np.full((len(eye), 2), self._tangent),
        }
