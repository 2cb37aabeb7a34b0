"""Judges what was measured against the limits."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from passage.soak.limits import Limit
from passage.soak.record import BINS, Series
from passage.tunnel.programme import DECK_SECONDS

PARTS = 3  # a run is cut into this many parts, and the first is compared with the last
FEWEST_BINS = 3  # a part needs this many bins to be judged
# The allowed drift is divided by the square root of the number of decks of chapters in a part,
# counting no more than this many.
MOST_DECKS = 25


@dataclass(frozen=True)
class Check:
    limit: Limit
    lowest: float
    highest: float
    first: float | None  # the means of the first and last parts, or None if the run is too short
    last: float | None
    change: float | None  # the most that the means may differ, or None if they cannot be compared

    @property
    def is_too_short(self) -> bool:
        """Whether this measure has a limit on its change, but the run was too short to apply it."""
        limit = self.limit
        return self.change is None and bool(limit.drift or limit.growth or limit.factor)

    @property
    def faults(self) -> list[str]:
        limit = self.limit
        found = {"too low": self.lowest < limit.low, "too high": self.highest > limit.high}
        if self.change is not None and self.first is not None and self.last is not None:
            found["rose"] = self.last - self.first > self.change
            found["fell"] = bool(limit.drift) and self.first - self.last > self.change
        return [fault for fault, is_there in found.items() if is_there]


def _check(limit: Limit, series: Series, *parts: float | None) -> Check:
    return Check(limit, float(series.lowest.min()), float(series.highest.max()), *parts)


def _allowed_change(limit: Limit, first: float, decks: float) -> float | None:
    if limit.growth:
        return limit.growth
    if decks < 1:  # the parts would hold different chapters, and differ for that alone
        return None
    if limit.factor:
        return (limit.factor - 1) * first
    return limit.drift / math.sqrt(min(decks, MOST_DECKS)) or None


def long_enough(rate: float) -> int:
    """Return the seconds that a run needs for each part to hold a deck of chapters and a spare bin.

    The time is rounded up to whole minutes.
    """
    return 60 * math.ceil(PARTS * DECK_SECONDS / rate * (1 + 2 * PARTS / BINS) / 60)


def over_run(limits: Sequence[Limit], run: Mapping[str, Series], rate: float) -> list[Check]:
    """Check each limit over the whole run. `rate` is the seconds of ride per second of the run."""
    checks = []
    for limit in limits:
        if not (series := run.get(limit.name)):
            continue
        bins = len(series.mean) // PARTS
        if bins < FEWEST_BINS:
            checks.append(_check(limit, series, None, None, None))
            continue
        first, last = float(series.mean[:bins].mean()), float(series.mean[-bins:].mean())
        decks = (series.seconds[bins] - series.seconds[0]) * rate / DECK_SECONDS
        checks.append(_check(limit, series, first, last, _allowed_change(limit, first, decks)))
    return checks


def at_spot(
    limits: Sequence[Limit], spot: Mapping[str, Series], start: Mapping[str, Series]
) -> list[Check]:
    """Compare one deck of chapters at some age of the ride with one at its start."""
    checks = []
    for limit in limits:
        if limit.name in spot and limit.name in start:
            first, last = (float(each[limit.name].mean.mean()) for each in (start, spot))
            checks.append(_check(limit, spot[limit.name], first, last, limit.drift or None))
    return checks
