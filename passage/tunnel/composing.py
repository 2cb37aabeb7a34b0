"""How a standing camera finds its picture.

Its setup proposes some places to stand. Each is raised clear of the track, aimed at the subject,
and given the lens that just holds it. The one whose picture scores best is taken. All are worked
out at once, so most arrays here have a row for each eye.
"""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from passage.settings.times import SECOND
from passage.tunnel.curves import Floats, glide, towards, unit
from passage.tunnel.leg import COURSE
from passage.tunnel.pose import level
from passage.tunnel.props import Berths
from passage.tunnel.shots import Shot
from passage.tunnel.stations import STATION
from passage.tunnel.survey import CLEARANCE, SAMPLED, SPLAY, Survey
from passage.tunnel.trackside import SETUPS, Setup, Stand

UP, FLAT = np.array([0.0, 1.0, 0.0]), np.array([1.0, 0.0, 1.0])
FAR = 1e5  # m at which the sky's things are put
BEARINGS, SAMPLES = 24, 40  # to try, and along the subject

SEEN = 0.74  # share of a shot for which the train is in the picture
BORDER = 1.1  # the picture's size over that of the subject
SKY = 0.17  # the tangent of the altitude up to which the sky is in every picture
MOON_ASIDE = 0.4  # rad between the planet and the subject, at most
PASSING = 20.0  # m from a close camera within which the train may be out of the picture
NARROWEST = 0.7  # share of a setup's lens that a small subject may zoom in to
WIDEST = 1.5  # the tangent of half the angle across the longer side, beyond which a picture is bad
NEAREST = 0.45  # share of the way to the subject within which other track is clutter

# What counts in a score.
FILLED, TALL = 0.7, 0.6  # the logarithms of the area and the height that the subject covers
SIDE_ON = 1.2  # and of the breadth of its set piece
MOON, GLOW = 0.35, 0.3  # having the planet in the picture, and facing the brightest sky
CLUTTER, RAISED, DISTORTED = (
    0.05,
    0.03,
    3.0,
)  # against it: by the station, the metre and the tangent
LUCK = 0.25

REACH = 1.9  # details go so many times as far as the subject does, either way from its middle
REACHES = (80, 200)  # rows: the least and the most
SIGHT = 2.0  # times the reach
CLOSE_CROWDING = 0.7

# Scenery keeps out of so many lines of sight to the subject, marked at these shares of the way.
SIGHTLINES, MARKS = 18, np.linspace(0.08, 0.92, 12)
SIGHTLINE_ROOM = 5.0  # m
ELBOW_ROOM = 0.14  # and it keeps this share of the way to the subject from the camera


class Sky(NamedTuple):
    """What a shot must know of the world."""

    planet: Floats  # the unit vector towards it
    radius: float  # rad, or 0 if there is none
    ground: bool
    mirror: bool
    clouds: Floats  # during the shot

    @property
    def limbs(self) -> Floats:
        """The foot and the top of the planet."""
        return np.asarray(FAR * (self.planet + np.outer((-1, 1), self.radius * UP)))


class Subject(NamedTuple):
    row: int  # of the station that the camera is placed from
    positions: Floats  # of the track that must be in the picture
    track: Floats  # its axis there, as the drifting camera sees it when the train comes by
    piece: Floats | None  # the axis of the set piece
    drift: Floats  # m/s, of the camera


def _subject(setup: Setup, shot: Shot, survey: Survey) -> Subject:
    seconds, axes, piece = shot.seconds, survey.stations[:, STATION["axis"]], None
    if setup.passed:
        span = sorted((setup.passed, setup.passed + math.copysign(SEEN + 0.05, 0.5 - setup.passed)))
        moments = np.linspace(span[0], span[1], SAMPLES) * seconds
    else:
        first = last = seconds / 2
        if shot.subject:
            first, last = ((end - shot.start) / SECOND for end in shot.subject)
            piece = glide(axes, survey.positions_at(np.linspace(first, last, SAMPLES)))
        start = np.clip((first + last - SEEN * seconds) / 2, 0, (1 - SEEN) * seconds)
        end, beyond = max(start + SEEN * seconds, last), setup.breadth * seconds
        moments = np.linspace(min(start, first) - beyond, end + beyond, SAMPLES)

    positions = survey.positions_at(moments)
    row = round(
        float(survey.positions_at(setup.passed * seconds)) if setup.passed else positions.mean()
    )
    track = glide(axes, positions)
    drift = unit((track[-1:] - track[:1] + (0, 0, 1)) * FLAT)[0] * setup.drift / seconds
    track -= np.outer(np.clip(moments, 0, seconds) - seconds / 2, drift)
    apart = np.linalg.norm(track - axes[row], axis=1)
    median = np.sort(apart)[SAMPLES // 2]  # the first call of np.median would drop a frame
    kept = apart >= min(PASSING + 2 * survey.girths[row], median) * bool(setup.passed)
    return Subject(row, positions[kept], track[kept], piece, drift)


def _afar(points: Floats, bearings: Floats, pitch: float, lens: Floats) -> Floats:
    """For each bearing, the nearest eye from which that lens would hold the points, roughly."""
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    axes = level(towards(bearings) * math.cos(pitch) - UP * math.sin(pitch))
    x, y, z = (axes[name] @ (points - centre).T for name in ("right", "up", "forward"))
    middle = (x.min(axis=1) + x.max(axis=1))[:, None] / 2
    distance = (np.maximum(abs(x - middle) / lens[0], abs(y) / lens[1]) - z).max(axis=1)
    eyes: Floats = centre + axes["right"] * middle - axes["forward"] * distance[:, None]
    return eyes


def _beside(survey: Survey, row: int, drift: float) -> Floats:
    """Eyes on either side of a station, a little above and below it."""
    axis, onwards = survey.stations[row, STATION["axis"]], survey.course[row, COURSE["forward"]]
    aside = unit(np.cross(UP, onwards)[None] + 1e-6)[0]
    room = max(survey.girths[row], SPLAY * (axis[1] - survey.ground)) + CLEARANCE + drift
    offsets = [
        (side * (room + more), rise)
        for side in (-1, 1)
        for more in (0.5, 4)
        for rise in (-5, 1.5, 7)
    ]
    eyes: Floats = axis + np.array(offsets) @ np.array([aside, UP])
    return eyes


def _projected(points: Floats, eyes: Floats, gazes: Floats) -> tuple[Floats, Floats]:
    """For each eye and point: the tangents of its angles to the side and up; and its depth."""
    axes = level(gazes)
    seen = (points - eyes[:, None]) @ np.dstack([axes["right"], axes["up"], axes["forward"]])
    return seen[..., :2] / np.maximum(seen[..., 2:], 1.0), seen[..., 2]


def _aimed(points: Floats, eyes: Floats) -> Floats:
    """The gaze from each eye that has the points in the middle of its picture."""
    rays = points - eyes[:, None]
    gazes = unit((rays / np.linalg.norm(rays, axis=2, keepdims=True)).mean(axis=1))
    for _ in range(3):
        angles, axes = np.arctan(_projected(points, eyes, gazes)[0]), level(gazes)
        off = np.tan((angles.min(axis=1) + angles.max(axis=1)) / 2)
        gazes = unit(gazes + axes["right"] * off[:, :1] + axes["up"] * off[:, 1:])
    return gazes


def _scores(
    subject: Subject, survey: Survey, sky: Sky, eyes: Floats, gazes: Floats, framings: Floats
) -> Floats:
    shorter = framings.min(axis=1)[:, None]

    def seen(points: Floats) -> tuple[Floats, Floats, Floats]:
        """Where each is, in halves of the shorter side; its depth; and 1 if it is in view."""
        tangents, depths = _projected(points, eyes, gazes)
        is_inside = (abs(tangents) < framings[:, None]).all(axis=2) & (depths > 0)
        return tangents / shorter[..., None], depths, is_inside.astype(float)

    spots, depths, _ = seen(subject.track)
    breadths = survey.girths[subject.positions.astype(int)] / np.maximum(depths, 1.0) / shorter
    filled = (np.linalg.norm(np.diff(spots, axis=1), axis=2) * breadths[:, 1:]).sum(axis=1)
    scores: Floats = FILLED * np.log(filled + 1e-3) + TALL * np.log(spots[..., 1].std(axis=1) + 0.1)
    if subject.piece is not None:
        spots = seen(subject.piece)[0]
        spots -= spots.mean(axis=1, keepdims=True)
        scores += SIDE_ON / 4 * np.log(abs(np.linalg.det(spots.transpose(0, 2, 1) @ spots)) + 1)

    _, ranges, inside = seen(survey.stations[::SAMPLED, STATION["axis"]])
    scores -= CLUTTER * (inside * (ranges < NEAREST * depths.min(axis=1)[:, None])).sum(axis=1)
    scores += MOON * bool(sky.radius) * seen(sky.limbs)[2].prod(axis=1) + GLOW * gazes[:, 2]
    scores -= DISTORTED * np.maximum(framings.max(axis=1) - WIDEST, 0)
    return scores


def _berths(eye: Floats, drifted: Floats, points: Floats) -> Berths:
    rays = points[np.linspace(0, len(points) - 1, SIGHTLINES).astype(int)] - eye
    marks = (MARKS[:, None, None] * rays).reshape(-1, 3)
    stops = np.outer(np.linspace(-0.5, 0.5, 9), drifted)
    radii = np.full(len(marks) + len(stops), SIGHTLINE_ROOM)
    radii[len(marks) :] += ELBOW_ROOM * np.linalg.norm(rays, axis=1).mean()
    return Berths(eye + np.vstack([marks, stops]), radii, is_open=True)


def compose(shot: Shot, survey: Survey, sky: Sky, aspect: float, chance: Random) -> Stand:
    """The survey's epoch is the start of the shot."""
    setup = SETUPS[shot.camera]
    subject, shape = _subject(setup, shot, survey), np.array([aspect, 1.0]) / min(aspect, 1.0)
    girths = np.outer(survey.girths[subject.positions.astype(int)], UP)
    points = np.vstack([subject.track + girths, subject.track - girths])
    if is_mirrored := setup.mirrored and sky.mirror:
        points = np.vstack([points, points * FLAT + UP * (2 * survey.ground - points)])

    sighted = points
    lens = shape * min(setup.lens, 0.8 * WIDEST / shape.max())
    turns = (np.arange(BEARINGS) + chance.random()) / BEARINGS
    if setup.passed:
        eyes = _beside(survey, subject.row, setup.drift)
    elif setup.moonlit and sky.radius:
        bearings = math.atan2(*sky.planet[::2]) + MOON_ASIDE * (2 * turns - 1)
        eyes = _afar(points, bearings, -0.6 * math.asin(sky.planet[1]), lens / BORDER)
        points = np.vstack([points, sky.limbs])
    else:
        eyes = _afar(points, turns * math.tau, setup.pitch, lens / BORDER)

    floor = survey.floor(sky.clouds).max()
    wanted = np.maximum(-np.inf if is_mirrored else eyes[:, 1], floor)
    stops = np.linspace(-0.5, 0.5, 2 + round(setup.drift / CLEARANCE)) * shot.seconds
    headroom = survey.headroom((eyes + stops[:, None, None] * subject.drift).reshape(-1, 3))
    eyes[:, 1] = np.maximum(wanted, headroom.reshape(len(stops), len(eyes), -1).max(axis=(0, 2)))

    gazes = _aimed(points, eyes)
    if sky.ground:
        skies = eyes + FAR * (unit(gazes * FLAT) + SKY * UP)
        points = np.concatenate([np.tile(points, (len(eyes), 1, 1)), skies[:, None]], axis=1)
        gazes = _aimed(points, eyes)
    needed = BORDER * abs(_projected(points, eyes, gazes)[0]).max(axis=1)
    framings = np.maximum((needed / shape).max(axis=1), NARROWEST * lens.min())[:, None] * shape
    scores = _scores(subject, survey, sky, eyes, gazes, framings) - RAISED * (eyes[:, 1] - wanted)
    best = int(np.argmax(scores + [LUCK * chance.random() for _ in eyes]))

    rows = abs(subject.positions - subject.row).max() * (0.5 if setup.passed else 1)
    reach = round(np.clip(REACH * rows, *REACHES))
    heart = survey.course[subject.row, COURSE["heart"]]
    return Stand(
        float(survey.moments[subject.row]),
        eyes[best] - heart,
        subject.drift,
        gazes[best],
        np.maximum(needed[best], NARROWEST * lens),
        (SIGHT * reach, reach),
        CLOSE_CROWDING * bool(setup.passed),
        _berths(eyes[best] - heart, subject.drift * shot.seconds, sighted - heart),
    )
