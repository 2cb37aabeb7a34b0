"""Lays a chapter's pieces end to end in space, leans them, and sets stations along them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from passage.tunnel.curves import Floats, dot, ease, glide, integral, smoothed, swell, tilted, unit
from passage.tunnel.layout import Layout
from passage.tunnel.moves import GRAVITY
from passage.tunnel.pieces import DRIVES, TICKS, Piece
from passage.tunnel.programme import Slot

STEP = 1.5  # m between stations, or very nearly
BAR = 16  # stations; a leg has whole bars, so patterns of that length run on into the next
PHRASE = 4 * BAR  # stations, roughly, in a turn of a longer pattern
LUCKY_LEGS, LEG_LUCK = 16, 1024  # `luck` repeats after 16 legs, and each has 1024 values

LEAN_SMOOTHING = 12  # ticks either way
LIGHTEST = 0.7  # g; except in a hard turn, the lean assumes that the rider weighs at least this
ROLLING = 0.6  # rad/s of deliberate roll at which the track no longer leans as well
# The track has doubled back when the way along it is this many times the straight line.
DOUBLED_BACK = 1.5
BEND_ROOM = 0.85  # share of a bend's radius that the tunnel may fill
MOST_ROOM = 40.0  # m
SURVEYED = 3  # every so many stations are measured against each other

PILLAR_ROOM = 7.0  # m that a support keeps from any track below it
UPRIGHT = 0.25  # the least cosine of the track's tilt at which it can rest on one
FORESIGHT = 3 * TICKS  # the view opens for a set piece that is within this many ticks
OPEN_SHARE = 1 / 6  # the view is fully open once a set piece fills this share of that window
LIFTING = 0.1  # rad of pitch, above which a chain is still climbing

# Metres after which the ground's patterns repeat: the grid's, and that of water and cloud. No leg
# knows how far those before it have come, so the ground slides under each, by half a tile at most,
# until the leg has covered whole tiles. That much passes for a breeze.
GROUND_TILES = (24.0, 384.0)
SLIP_RAMP = 0.15  # share of a leg over which that sliding starts, and again stops

# A station of the heartline, which is the path of the rider's eye. y is up.
COURSE = Layout(
    heart=3,
    moment=1,  # s at which the car passes
    forward=3,
    speed=1,  # m/s
    right=3,  # rolled, but not yet leaned
    lean=1,  # rad, clockwise as the rider sees it
    drive=3,  # 0 to 1 for each of DRIVES
    room=1,  # m about the heartline that the tunnel may fill
    phrase=1,  # counts along the leg, and comes to a whole number at its end
    luck=1,  # a whole number that no station near it has
    spectacle=1,  # 1 in a set piece and just before it
    support=1,  # 1 if a support could stand under it, else 0
    slip=4,  # m in x and z that the ground has slid, for each of GROUND_TILES
)


class Leg(NamedTuple):
    course: Floats  # a row for each station and one for the end, from the origin and second zero
    positions: Floats  # of the car among those, at each tick and at the end
    names: list[str]  # of the element at each tick


def _bearings(piece: Piece) -> tuple[Floats, Floats]:
    """The unit vectors forward and to the right, at each tick."""
    sin, cos = np.sin(piece.heading), np.cos(piece.heading)
    climb, flat = np.sin(piece.pitch), np.cos(piece.pitch)
    ahead = np.array([flat * sin, climb, flat * cos]).T
    up = np.array([-climb * sin, flat, -climb * cos]).T
    right, forward = tilted(np.array([cos, 0 * cos, -sin]).T, ahead, piece.slant)
    return forward, tilted(right, up, piece.roll)[0]


def _end_to_end(tables: Sequence[Floats]) -> Floats:
    return np.concatenate([*(table[:-1] for table in tables), tables[-1][-1:]])


def _fade_at_ends(count: int, ramp: int) -> Floats:
    """For so many ticks: 0 at the first and the last, and 1 from `ramp` ticks in."""
    ticks = np.arange(count)
    return ease(np.minimum(ticks, ticks[::-1]) / ramp)


def _lean(velocity: Floats, right: Floats, roll_rate: Floats, bank: float) -> Floats:
    """At a `bank` of 1 the seat stays square to the force on the rider."""
    force = np.gradient(velocity, axis=0) * (TICKS / GRAVITY) + (0, 1, 0)
    side = max(bank, 1) * dot(force, right)[:, 0]
    weight = dot(force, np.cross(unit(velocity), right))[:, 0]
    # Out of the seat over a hill, the least push from the side would turn the track right over.
    weight += np.maximum(LIGHTEST - weight, 0) * np.exp(-side * side)
    lean = min(bank, 1) * np.arctan2(side, weight) * (1 - ease(abs(roll_rate) / ROLLING))
    return smoothed(lean, LEAN_SMOOTHING) * _fade_at_ends(len(lean), LEAN_SMOOTHING)


def _distances(points: Floats) -> Floats:
    """The distance from each point to every other."""
    squares = dot(points, points)
    distances: Floats = np.sqrt(abs(squares + squares.T - 2 * points @ points.T))
    return distances


def _room(course: Floats) -> Floats:
    """The tunnel may reach half way to other track, and not quite to the centre of a bend."""
    turn = np.gradient(course[:, COURSE["forward"]], axis=0)
    bend = BEND_ROOM * STEP / np.sqrt(dot(turn, turn)[:, 0] + 1e-9)
    apart = _distances(course[::SURVEYED, COURSE["heart"]])
    along = np.arange(len(apart)) * (SURVEYED * STEP)
    is_other = abs(along - along[:, None]) > DOUBLED_BACK * apart + STEP
    nearest = apart.min(axis=1, where=is_other, initial=2 * MOST_ROOM).repeat(SURVEYED)
    room: Floats = np.minimum(bend, nearest[: len(course)] / 2)
    return room


def _support(course: Floats) -> Floats:
    surveyed = course[::SURVEYED]
    heart, right = surveyed[:, COURSE["heart"]], surveyed[:, COURSE["right"]]
    up = np.cross(surveyed[:, COURSE["forward"]], right)
    is_upright = tilted(right, up, surveyed[:, COURSE["lean"]])[1][:, 1] > UPRIGHT
    is_below = heart[:, 1] < heart[:, [1]] - PILLAR_ROOM
    is_blocked = (is_below & (_distances(heart[:, ::2]) < PILLAR_ROOM)).any(axis=1)
    support: Floats = (is_upright & ~is_blocked).repeat(SURVEYED)[: len(course)].astype(float)
    return support


def _slip(heart: Floats, is_alone: bool) -> Floats:
    left_over = [math.remainder(way, tile) for tile in GROUND_TILES for way in heart[-1, ::2]]
    x = np.linspace(0, 1, len(heart))
    slid = x if is_alone else integral(swell(x, SLIP_RAMP), 1.0)
    slip: Floats = np.outer(slid / slid[-1], left_over)
    return slip


def _spectacle(pieces: Sequence[Piece]) -> Floats:
    def shown(piece: Piece) -> Floats:
        """On a lift hill the view stays closed until the crest."""
        is_lifted = (piece.drive[:, 0] > 0) & (piece.pitch > LIFTING)
        return np.where(is_lifted[::-1].cumsum()[::-1] == 0, float(bool(piece.name)), 0.0)

    named = _end_to_end([*map(shown, pieces)])
    return ease(smoothed(named, FORESIGHT) / OPEN_SHARE) * _fade_at_ends(len(named), TICKS)


def _names(piece: Piece) -> list[str]:
    """The name at each tick: that of the drive, such as "launch", and then that of the piece."""
    ticks, drives = (piece.drive > 0.5).nonzero()
    driven = [DRIVES[drives[-1]]] * ticks[-1] if len(ticks) else []
    return driven + [piece.name] * (len(piece.drive) - 1 - len(driven))


def lay(pieces: Sequence[Piece], bank: float, slot: Slot) -> Leg:
    is_alone = slot.following == slot.number  # in a loop, and so with no other leg to match
    forward, right = map(_end_to_end, zip(*map(_bearings, pieces), strict=True))
    speed = _end_to_end([piece.speed for piece in pieces])
    roll_rate = _end_to_end([np.gradient(piece.roll) * TICKS for piece in pieces])
    velocity, moment = forward * speed[:, None], np.arange(len(speed)) / TICKS
    heart = integral(velocity, 1 / TICKS)
    heart[:, 1] -= heart[-1, 1] * ease(moment / moment[-1])  # a few centimetres of rounding

    # Stations are exactly STEP apart at the ends, and a little more or less in between.
    positions = integral(speed, 1 / TICKS) / STEP
    count = BAR * max(round(positions[-1] / BAR), 1)
    x = positions / positions[-1]
    positions += (count - positions[-1]) * (x if is_alone else ease(x))

    by_tick = {
        "heart": heart,
        "moment": moment,
        "forward": forward,
        "speed": speed,
        "right": right,
        "lean": _lean(velocity, right, roll_rate, bank),
        "drive": _end_to_end([piece.drive for piece in pieces]),
        "spectacle": _spectacle(pieces),
        "slip": _slip(heart, is_alone),
        **dict.fromkeys(("room", "support", "luck"), 0),  # filled in below, at the stations
        "phrase": positions / count * math.ceil(count / PHRASE),
    }
    before, after = 2, 3  # rows beyond the ends, for the spline to read
    table, position_table = (
        np.pad(rows, ((before, after), (0, 0)), "reflect", reflect_type="odd")
        for rows in (COURSE.rows(len(speed), by_tick), positions[:, None])
    )
    stations = np.arange(count + 1.0)
    ticks = np.interp(stations, positions, np.arange(len(positions))) + before
    missed = stations - glide(position_table, ticks)[:, 0]
    course = glide(table, ticks + missed * np.gradient(ticks))  # a step of Newton's method
    course[:, COURSE["room"]] = _room(course)
    course[:, COURSE["support"]] = _support(course)
    course[:, COURSE["luck"]] = stations + slot.number % LUCKY_LEGS * LEG_LUCK
    return Leg(course, positions, [name for piece in pieces for name in _names(piece)])
