"""Which camera is on when.

Each leg is cut into spans, one about each of its set pieces and others between. In the trackside
view every span is a shot. In `auto`, two legs in three go outside for a set piece and the span
beside it, and all else is ridden.
"""

from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.tunnel.elements import ELEMENTS
from passage.tunnel.phase import dice
from passage.tunnel.pieces import TICKS
from passage.tunnel.programme import TICK
from passage.tunnel.ride import Ride

RIDE, CHASE = "ride", "chase"  # the cameras that travel; the others are SETUPS in trackside.py
Span = tuple[int, int]  # ticks into a leg

SHORTEST = 9 * TICKS  # a shot's least length, which is six seconds at this speed:
BRISK = 150  # above it, shots and dips are twice as long
DIP, DIMMEST = SECOND // 2, 0.1  # the picture dims for so long on each side of a cut, and so far
SUSPENSE = 8 * TICKS  # before a big drop, in which `auto` stays in the seat

SETUPS_FOR = {
    "drop": "moon",
    "launch": "moon",
    "spiral": "level",
    "turn": "level",
}  # else a mirror
BETWEEN = ("coming", "air", "going", "level", "coming", "mirror", "air", "going")  # in turn
# For the span beside a set piece, and for the set piece. No two in a row share a camera.
OUTINGS = ((CHASE, "mirror"), ("coming", "level"), ("air", CHASE), ("going", "moon"))


class Shot(NamedTuple):
    camera: str
    start: int  # ns
    end: int
    subject: tuple[int, int] | None = None  # the start and end of its set piece, if it has one
    number: int = 0  # seeds its choices

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / SECOND

    @property
    def stands(self) -> bool:
        return self.camera not in (RIDE, CHASE)


def _set_pieces(names: list[str]) -> dict[Span, str]:
    """The kind of each element that climbs, by its span, which leaves out a lift or a launch."""
    found, tick = {}, 0
    for name, run in groupby(names):
        start, tick = tick, tick + len(list(run))
        if name in ELEMENTS and not ELEMENTS[name].is_level:
            found[start, tick] = ELEMENTS[name].kind
    return found


def _spans(length: int, pieces: list[Span], shortest: int) -> list[Span]:
    cuts = [0]
    for first, last in pieces:
        wanted = max(last - first + 2 * TICKS, shortest)
        start = max(min((first + last - wanted) // 2, length - wanted), cuts[-1])
        cuts += [cut for cut in (start, start + wanted) if cuts[-1] + shortest <= cut]
    cuts = [cut for cut in cuts if cut + shortest <= length] + [length]
    spans: list[Span] = []
    for start, end in pairwise(cuts):
        is_whole = any(start <= (first + last) // 2 < end for first, last in pieces)
        count = 1 if is_whole else max((end - start) // (shortest + TICKS), 1)
        spans += pairwise(start + (end - start) * n // count for n in range(count + 1))
    return spans


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _subject(span: Span, pieces: dict[Span, str]) -> Span | None:
    """The set piece whose middle lies in this span."""
    return next((piece for piece in pieces if span[0] <= sum(piece) // 2 < span[1]), None)


class Director:
    def __init__(self, settings: Settings, seed: int, ride: Ride) -> None:
        self._view, self._seed, self._ride = settings.view, seed, ride
        self._pace = 1 + (settings.speed > BRISK)
        self._shots = lru_cache(maxsize=4)(self._plan)

    def _outing(self, number: int, spans: list[Span], pieces: dict[Span, str]) -> dict[Span, str]:
        """The cameras for those spans of a leg in which `auto` goes outside."""
        if number % 3 == 0:  # the ride opens with such a leg
            return {}
        drops = [
            (first - SUSPENSE, last) for (first, last), kind in pieces.items() if kind == "drop"
        ]
        free = [span for span in spans if not any(_overlap(span, drop) for drop in drops)]
        chance = dice(self._seed, "outing", number)
        if not (wanted := [span for span in free if _subject(span, pieces)] or free):
            return {}
        chosen = chance.choice(wanted)
        beside = [span for span in free if span[1] == chosen[0] or span[0] == chosen[1]]
        cameras = OUTINGS[(number - number // 3 + self._seed) % len(OUTINGS)]
        is_brief = len(spans) < 3 or not beside
        return {chosen: cameras[1]} | ({} if is_brief else {beside[0]: cameras[0]})

    def _plan(self, index: int) -> list[Shot]:
        slot, shortest = self._ride.programme.slot(index), SHORTEST * self._pace
        length = round(slot.seconds * TICKS)
        if self._view in (RIDE, CHASE) or length < shortest:  # as in a very short loop
            camera = RIDE if self._view in (RIDE, "auto") else CHASE
            return [Shot(camera, slot.start, slot.start + length * TICK)]
        pieces = _set_pieces(self._ride.leg(index).names)
        spans = _spans(length, list(pieces), shortest)
        outing = self._outing(slot.number, spans, pieces)
        shots = []
        for n, span in enumerate(spans):
            number, subject = 3 * slot.number + n, _subject(span, pieces)
            if self._view == "auto":
                camera = outing.get(span, RIDE)
            elif subject:
                camera = SETUPS_FOR.get(pieces[subject], "mirror")
            else:
                camera = BETWEEN[(number + self._seed) % len(BETWEEN)]
            start, end, first, last = (slot.start + t * TICK for t in (*span, *(subject or span)))
            shots.append(Shot(camera, start, end, subject and (first, last), number))
        return shots

    def shot_at(self, time: int) -> Shot:
        shots = self._shots(self._ride.programme.index_at(time))
        return next(shot for shot in shots if time < shot.end)

    def shots(self, start: int, end: int) -> list[Shot]:
        shots = [self.shot_at(start)]
        while shots[-1].end < end:
            shots.append(self.shot_at(shots[-1].end))
        return shots

    def cuts(self, shot: Shot) -> tuple[int, ...]:
        """Those of its ends at which the picture changes. A camera that travels may carry on."""
        others = {shot.start: self.shot_at(shot.start - 1), shot.end: self.shot_at(shot.end)}
        return tuple(
            end for end, other in others.items() if shot.stands or other.camera != shot.camera
        )

    def brightness(self, time: int, cuts: tuple[int, ...]) -> float:
        x = min((1, *(abs(time - cut) / (DIP * self._pace) for cut in cuts)))
        return 1 - (1 - DIMMEST) * (1 - x * x * (3 - 2 * x))
