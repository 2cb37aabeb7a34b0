"""Lengths of track as tables against time: an element, the brakes, or the flow between those.

Each begins and ends level, upright and straight, so any may follow any that ends at its speed.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from passage.tunnel.curves import Floats, integral, swell
from passage.tunnel.element import Element, Sweep
from passage.tunnel.moves import GRAVITY

TICKS = 20  # rows to a second
# Seconds, at most, over which a change gathers pace, and again loses it.
TURN_RAMP, ROLL_RAMP, SPEED_RAMP = 2.0, 1.5, 4.0
OVERLAP = 0.2  # of a flow's swoops and turns, so that it does not pause between them
BRAKING = 0.4 * GRAVITY  # m/s², on average
SHORTEST_BRAKES = 2.5  # s
SWOOP_LEAST, SWOOP_EXTRA = 2.4, 0.25  # s, and s more for each m/s
TURN_LEAST, TURN_EXTRA = 1.8, 1.9  # s, and s more for each rad

DRIVES = ("lift hill", "launch", "brakes")
Span = tuple[float, float, float]  # its first second, its last, and by how much a thing changes


class Piece(NamedTuple):
    """A row for each tick, and one for its end."""

    name: str
    speed: Floats  # m/s
    pitch: Floats  # rad
    slant: Floats
    heading: Floats
    roll: Floats  # deliberate, as against the lean into a turn
    drive: Floats  # 0 to 1 for each of DRIVES

    @property
    def seconds(self) -> float:
        return (len(self.speed) - 1) / TICKS


def _clock(seconds: float) -> Floats:
    return np.arange(math.ceil(seconds * TICKS - 1e-6) + 1) / TICKS


def _rates(clock: Floats, spans: Iterable[Span], ramp: float) -> Floats:
    """Rates of change per second, whose `integral` over each span is exactly its change."""
    rates = np.zeros_like(clock)
    for first, last, change in spans:
        rate = swell((clock - first) / (last - first), min(ramp / (last - first), 0.5))
        rates += rate * (change * TICKS / rate.sum())
    return rates


def _swept(clock: Floats, spans: Iterable[Span], ramp: float) -> Floats:
    return integral(_rates(clock, spans, ramp), 1 / TICKS)


def set_piece(name: str, element: Element, size: float, hand: float, share: float) -> Piece:
    """`hand` is -1 for a mirror image, and `share` is of its turns. Its heading starts at zero."""
    profile, starts, _ = element.shape
    pace = math.sqrt(size)
    clock = _clock(starts[-1] * pace)

    def moment(moves: float) -> float:
        return float(np.interp(moves, range(len(starts)), starts)) * pace

    def swept(sweeps: Iterable[Sweep], ramp: float) -> Floats:
        spans = ((moment(each.start), moment(each.end), each.degrees) for each in sweeps)
        return hand * np.radians(_swept(clock, spans, ramp))

    speed, pitch, slant, chain, launch = (
        np.interp(clock / pace, profile.seconds, column) for column in profile[1:]
    )
    drive = np.column_stack([chain, launch, np.zeros_like(clock)])
    turned, rolled = share * swept(element.turns, TURN_RAMP), swept(element.rolls, ROLL_RAMP)
    return Piece(name, speed * pace, pitch, hand * slant, turned, rolled, drive)


def brakes(speeds: tuple[float, float], heading: float) -> Piece:
    change = speeds[1] - speeds[0]
    clock = _clock(max(-change / BRAKING, SHORTEST_BRAKES))
    rates, level = _rates(clock, [(0, clock[-1], change)], ROLL_RAMP), np.zeros_like(clock)
    drive = np.column_stack([level, level, rates / rates.min()])
    speed = speeds[0] + integral(rates, 1 / TICKS)
    return Piece("", speed, level, level, level + heading, level, drive)


def swoop_seconds(change: float) -> float:
    """The time that a climb or a dive takes to change the speed gently by so many m/s."""
    return SWOOP_LEAST + SWOOP_EXTRA * abs(change)


def turn_seconds(change: float) -> float:
    """The time that a gentle turn of so many radians takes."""
    return TURN_LEAST + TURN_EXTRA * abs(change)


def _spans(stops: Sequence[float], shares: Sequence[float], seconds: float) -> list[Span]:
    """From each stop to the next, in its share of the time."""
    ends = np.cumsum(shares) * seconds / sum(shares)
    spans = zip([0.0, *ends], ends, np.diff(stops), strict=False)
    return [
        (max(a - OVERLAP * (b - a), 0), min(b + OVERLAP * (b - a), seconds), change)
        for a, b, change in spans
    ]


def flow(speeds: Sequence[float], headings: Sequence[float], seconds: float) -> Piece:
    """Swoops through some speeds and winds through some headings.

    The speed is chosen and the hills follow: sin(pitch) = -speed' / g.
    """
    clock = _clock(seconds)
    swoops = _spans(speeds, [*map(swoop_seconds, np.diff(speeds))], clock[-1])
    turns = _spans(headings, [*map(turn_seconds, np.diff(headings))], clock[-1])
    gain, level = _rates(clock, swoops, SPEED_RAMP), np.zeros_like(clock)
    speed = speeds[0] + integral(gain, 1 / TICKS)
    heading = headings[0] + _swept(clock, turns, TURN_RAMP)
    pitch = np.arcsin(-gain / GRAVITY)
    return Piece("", speed, pitch, level, heading, level, np.zeros((len(clock), len(DRIVES))))
