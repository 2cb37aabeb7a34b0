"""A number that glides to where it is wanted."""

import math

from passage.settings.times import SECOND

ARRIVED = 1e-4  # a gap so small is closed at once


class Eased:
    """It closes about two thirds of the gap in so many `seconds`."""

    def __init__(self, value: float, seconds: float) -> None:
        self.value = self.wanted = value
        self._lag = seconds * SECOND

    def advance(self, elapsed: int) -> None:
        gap = (self.value - self.wanted) * math.exp(-elapsed / self._lag)
        self.value = self.wanted + gap if abs(gap) > ARRIVED else self.wanted

    def settle(self) -> None:
        self.value = self.wanted
