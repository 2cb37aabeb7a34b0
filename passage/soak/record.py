"""What was measured over a run of any length, in a fixed amount of memory."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from passage.tunnel.curves import Floats

BINS = 256
EMPTY = (np.inf, -np.inf, 0.0, 0.0)  # a bin's lowest, highest, sum and count

Readings = Mapping[str, ArrayLike]


class Series(NamedTuple):
    """A row for each bin that holds something."""

    seconds: Floats  # into the run, at the middle of the bin
    lowest: Floats
    mean: Floats
    highest: Floats


class Record:
    """Bins start a second wide. When they run out, neighbours are merged in pairs."""

    def __init__(self) -> None:
        self._width = 1
        self._bins: dict[str, Floats] = {}

    def add(self, second: float, readings: Readings) -> None:
        while second >= BINS * self._width:
            self._merge()
        for name, reading in readings.items():
            values = np.ravel(reading)
            values = values[np.isfinite(values)]  # NaNs are counted by the code that measures them
            if not values.size:
                continue
            if name not in self._bins:
                self._bins[name] = np.tile(EMPTY, (BINS, 1))
            row = self._bins[name][int(second / self._width)]
            row[:2] = min(row[0], values.min()), max(row[1], values.max())
            row[2:] += values.sum(), values.size

    def _merge(self) -> None:
        self._width *= 2
        for bins in self._bins.values():
            pairs = bins.reshape(-1, 2, 4)
            merged = pairs[..., 0].min(axis=1), pairs[..., 1].max(axis=1), pairs[..., 2:].sum(1)
            bins[: BINS // 2], bins[BINS // 2 :] = np.column_stack(merged), EMPTY

    def series(self) -> dict[str, Series]:
        found = {}
        for name, bins in self._bins.items():
            (filled,) = bins[:, 3].nonzero()
            lowest, highest, total, count = bins[filled].T
            found[name] = Series((filled + 0.5) * self._width, lowest, total / count, highest)
        return found
