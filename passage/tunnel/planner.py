"""Chooses the pieces for one playing of a chapter.

Every such leg begins and ends level at one height and speed, and lasts as long as its chapter. So
none depends on those before it. Outside its elements it never heads backwards, and so cannot meet
itself or its neighbours.

                         __
                  _     /  \\                    _
    _   ___      / \\   /    |    __            | |    ___   _
     \\_/   \\____/   \\_/     |   /  \\____    ___/ \\___/   \\_/
       flow         lift    \\__/ flow   element   flow  brakes, flow
"""

import math
from collections.abc import Callable, Iterator
from itertools import count, pairwise
from random import Random
from typing import NamedTuple

from passage.settings.chapters import CHAPTERS
from passage.settings.options import Settings
from passage.tunnel import pieces
from passage.tunnel.elements import ELEMENTS
from passage.tunnel.moves import GRAVITY
from passage.tunnel.phase import dice
from passage.tunnel.pieces import TICKS, Piece
from passage.tunnel.programme import Slot

CRUISE = 18.0  # m/s, at which every leg begins and ends, at height zero
SWOOPS = ((-4.5, -1.5), (3.0, 8.5))  # m/s from that, on the crests and in the dips of a flow
SIZES = (0.95, 1.07)  # of an element, by the seed
DEEPEST = 44.0  # m that an element of size 1 may lie below the height at which the car would stall
HEADROOM = 4.5  # m from there down to the ground
FLOW_HEADROOM = 11.0  # and from the deepest flow, where the tunnel may be a cavern
LEAD_IN = (0.5, 0.7)  # share of a leg's spare time for its first flow; the last has the rest
PART_WAYS = (0.5, 0.15)  # shares of a swoop or a turn to try, where a whole one will not fit

# Headings, in radians either side of the way that the whole ride goes.
JOINT = 0.4  # at most, between two legs
WINDING = (0.45, 0.9)  # that a flow turns to
APPROACH = 1.0  # of an element, so that it is seen from the side as one comes

LEAST_PERCENT = 50  # of --hills for an element that climbs, and of --curves for a rigid one
STAND_INS = ("hills", "turn")  # kinds that take the place of one that the options rule out
SHORT_KINDS = ("loop", "roll", "level roll")
EXTRA_ROLLS = 0.75  # chance that a roll takes the place of one of those kinds, at --twist 200


def _tempered(percent: int) -> float:
    """1 at 100% but 1.5 at 200%."""
    return 3 * percent / (200 + percent)


class Pick(NamedTuple):
    name: str
    size: float


class Gap(NamedTuple):
    """What a flow has to join."""

    speeds: tuple[float, float]
    headings: tuple[float, float]

    @property
    def seconds(self) -> float:
        """The least time that the flow can take, rounded up to a tick."""
        swoop = pieces.swoop_seconds(self.speeds[1] - self.speeds[0])
        turn = pieces.turn_seconds(self.headings[1] - self.headings[0])
        return math.ceil(max(swoop, turn) * TICKS) / TICKS


def _with_stops(
    ends: tuple[float, float],
    stops: Iterator[float],
    need: Callable[[float], float],
    seconds: float,
) -> list[float]:
    """The two ends with as many stops between as there is time for, or else part of one.

    The stops are taken in reverse: the first from `stops` comes just before the far end.
    """

    def fits(way: list[float]) -> bool:
        return sum(need(b - a) for a, b in pairwise(way)) <= seconds

    way = list(ends)
    while fits(longer := [way[0], next(stops), *way[1:]]):
        way = longer
    if len(way) > 2:
        return way
    lesser = ([ends[0], ends[0] + (longer[1] - ends[0]) * share, ends[1]] for share in PART_WAYS)
    return next(filter(fits, lesser), way)


class Planner:
    def __init__(self, settings: Settings, seed: int) -> None:
        kinds = {element.kind for element in ELEMENTS.values()}
        for name, chapter in CHAPTERS.items():
            for kind in set(chapter.elements) - kinds:
                raise ValueError(f"{name} asks for a {kind}, and no element is of that kind")
        self._settings, self._seed = settings, seed
        self._hills, self._curves = _tempered(settings.hills), _tempered(settings.curves)

    @property
    def ground(self) -> float:
        """The height that no leg comes down to."""
        depth = (CRUISE + self._hills * SWOOPS[1][1]) ** 2 / (2 * GRAVITY) + FLOW_HEADROOM
        if self._settings.hills >= LEAST_PERCENT:
            smallest = max(element.smallest for element in ELEMENTS.values())
            depth = DEEPEST * max(self._hills * SIZES[1], smallest) + HEADROOM
        return CRUISE**2 / (2 * GRAVITY) - depth

    def leg(self, slot: Slot) -> list[Piece]:
        chance = dice(self._seed, "leg", slot.number)
        picks = [pick for kind in slot.chapter.elements if (pick := self._pick(kind, chance))]
        joints = self._joint(slot.number), self._joint(slot.following)
        hand = chance.choice((-1, 1))
        # A short loop may have no time for these. Then try fewer, then shorter ones, then none.
        lesser = [[pick] for kind in SHORT_KINDS if (pick := self._pick(kind, chance))]
        for plan in (picks, picks[:1], *lesser, []):
            parts = self._join(plan, joints, hand)
            spare = round((slot.seconds - sum(part.seconds for part in parts)) * TICKS)
            if spare >= 0:
                break
        extra = [0] * len(parts)  # ticks
        extra[0] = round(spare * chance.uniform(*LEAD_IN))
        extra[-1] += spare - extra[0]
        return [
            self._flow(part, part.seconds + ticks / TICKS, chance)
            if isinstance(part, Gap)
            else part
            for part, ticks in zip(parts, extra, strict=True)
        ]

    def _joint(self, number: int) -> float:
        return self._curves * dice(self._seed, "joint", number).uniform(-JOINT, JOINT)

    def _is_allowed(self, name: str, may_invert: bool) -> bool:
        element, settings = ELEMENTS[name], self._settings
        return (
            (may_invert or not element.inverts)
            and (element.is_level or settings.hills >= LEAST_PERCENT)
            and (not element.rigid or settings.curves >= LEAST_PERCENT)
            and (settings.curves > 0 or element.inverts or not element.is_level)
        )

    def _pick(self, kind: str, chance: Random) -> Pick | None:
        twist = self._settings.twist / 100
        may_invert, is_extra = chance.random() < twist, chance.random() < (twist - 1) * EXTRA_ROLLS
        which, size = chance.random(), self._hills * chance.uniform(*SIZES)
        if is_extra and kind in STAND_INS:
            kind = "roll"
        inverts = any(each.inverts for each in ELEMENTS.values() if each.kind == kind)
        for kinds in ((kind,), ("level roll",) * inverts, STAND_INS):
            names = [name for name, each in ELEMENTS.items() if each.kind in kinds]
            if names := [name for name in names if self._is_allowed(name, may_invert)]:
                element = ELEMENTS[name := names[int(which * len(names))]]
                return Pick(name, 1.0 if element.is_level else max(size, element.smallest))
        return None

    def _join(
        self, picks: list[Pick], joints: tuple[float, float], hand: float
    ) -> list[Piece | Gap]:
        parts: list[Piece | Gap] = []
        speed, heading = CRUISE, joints[0]
        gained = 0.0  # m of height that a lift or a launch has given
        for name, size in picks:
            element = ELEMENTS[name]
            share = 1.0 if element.rigid else min(self._curves, 1.0)
            piece = pieces.set_piece(name, element, size, hand, share)
            turn = hand * element.net_turn(share)
            aside = (
                max(APPROACH - abs(turn) / 2, 0) * min(self._curves, 1.0) * (not element.is_level)
            )
            entry = hand * aside - turn / 2
            parts.append(Gap((speed, piece.speed[0]), (heading, entry)))
            parts.append(piece._replace(heading=piece.heading + entry))
            speed, heading, hand = piece.speed[-1], entry + turn, -hand
            if piece.drive.any():
                gained += size * element.shape.rise
                gained += (speed**2 - piece.speed[0] ** 2) / (2 * GRAVITY)
        if gained:
            fast = math.sqrt(CRUISE**2 + 2 * GRAVITY * gained)
            straighter = heading / 3  # brakes cannot turn, so most of the way back comes first
            parts.append(Gap((speed, fast), (heading, straighter)))
            speed, heading = CRUISE, straighter
            parts.append(pieces.brakes((fast, speed), heading))
        return [*parts, Gap((speed, CRUISE), (heading, joints[1]))]

    def _flow(self, gap: Gap, seconds: float, chance: Random) -> Piece:
        """With as many swoops and turns as there is time for, each the other way from the next."""
        swoops = (
            CRUISE + self._hills * chance.uniform(*SWOOPS[n % 2])
            for n in count(int(gap.speeds[1] <= CRUISE))
        )
        side = -math.copysign(self._curves, gap.headings[1])
        turns = (side * (-1) ** n * chance.uniform(*WINDING) for n in count())
        speeds = _with_stops(gap.speeds, swoops, pieces.swoop_seconds, seconds)
        headings = _with_stops(gap.headings, turns, pieces.turn_seconds, seconds)
        return pieces.flow(speeds, headings, seconds)
