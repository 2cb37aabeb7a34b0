"""Time that never wears out.

A moment is whole nanoseconds, however many, plus a few seconds as a float. Phases wrap in integer
arithmetic before they meet a float, so the hundredth year is as exact as the first second.
"""

import math
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from passage.settings.times import SECOND
from passage.tunnel.curves import Floats

TURN = 2**64  # one cycle of a wrapped phase
DETUNE = 0.06  # how far a seed may move a period, so that no two rides beat alike


class Times(NamedTuple):
    epoch: int  # ns
    offsets: Floats  # s after the epoch


class Loop(NamedTuple):
    """A ride that comes round to where it began. It is made from what plays at `start`."""

    start: int  # ns
    period: int


class Intervals:
    """Time in equal, numbered lengths. A loop has a whole number of them, whose numbers recur."""

    def __init__(self, length: int, loop: Loop | None) -> None:
        self.length, self._first, self._count = length, 0, 0
        if loop:
            self._first, self._count = loop.start // length, max(round(loop.period / length), 1)
            self.length = loop.period // self._count

    def number(self, index: int) -> int:
        return self._first + index % self._count if self._count else index


def dice(seed: int, purpose: str, index: int = 0) -> Random:
    """Chance that depends on nothing but its arguments, and so needs no history."""
    return Random(f"{seed} {purpose} {index}")


class Waves:
    """A sum of sines, each given as (period in s, amplitude)."""

    def __init__(
        self, chance: Random, waves: Iterable[tuple[float, float]], loop: Loop | None
    ) -> None:
        periods, amplitudes = zip(*waves, strict=True)
        periods = tuple(period * (1 + DETUNE * (2 * chance.random() - 1)) for period in periods)
        self._steps = [round(TURN / (period * SECOND)) for period in periods]  # phase per ns
        if loop:  # each makes whole cycles in it; a slow one may make none
            cycles = (round(loop.period / (period * SECOND)) for period in periods)
            self._steps = [whole * TURN // loop.period for whole in cycles]
        self._starts = [int(chance.random() * TURN) for _ in periods]
        self._rates = np.array(self._steps) * (SECOND * math.tau / TURN)  # rad/s
        self._amplitudes = np.array(amplitudes)

    def __call__(self, times: Times) -> Floats:
        phases = [
            (start + step * times.epoch) % TURN / TURN * math.tau
            for start, step in zip(self._starts, self._steps, strict=True)
        ]
        total: Floats = np.sin(times.offsets[:, None] * self._rates + phases) @ self._amplitudes
        return total
