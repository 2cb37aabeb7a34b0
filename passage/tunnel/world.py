"""Which place the ride is in, and how one gives way to the next."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from passage.settings.options import Settings
from passage.settings.places import PLACES, VOID, Backdrop, Place
from passage.settings.times import SECOND
from passage.tunnel.curves import dip, ease
from passage.tunnel.deck import shuffled
from passage.tunnel.phase import Intervals, Loop, Times, Waves, dice
from passage.tunnel.visits import PLANET, SIGHTS, WEATHER, visit

STAY = 83 * SECOND  # in each place
CHANGE = 14 * SECOND  # over which one gives way to the next
OVERLAP = 3 * SECOND  # by which the scenery of each reaches into that change
PLANET_GAP = 0.1  # see dip(): one planet has gone before the next comes
SKY_WAVES = ((3100.0, 2.0), (7300.0, 3.0))  # s, rad: stars and ranges wheel, too slowly to see

BLENDED = (*Backdrop._fields, *WEATHER, *SIGHTS)
# What the world adds to a pose, and the width of each.
WIDTHS = {
    **dict.fromkeys((*BLENDED, *PLANET), 1),
    "planet": 1,  # 0 to 1: it fades out before it changes
    "wheel": 1,  # rad that the sky has turned
}


class World:
    def __init__(self, settings: Settings, seed: int, loop: Loop | None) -> None:
        self._seed = seed
        self._names = list(PLACES) if settings.world == "auto" else [settings.world]
        self._stays = Intervals(STAY, loop)
        self._wheel = Waves(dice(seed, "sky"), SKY_WAVES, loop)
        self._visit = lru_cache(maxsize=4)(self._draw)
        self.has_scenery = any(PLACES.get(name, VOID).scenery for name in self._names)

    def _draw(self, index: int) -> tuple[Place, dict[str, float]]:
        number = self._stays.number(index)
        deck, n = divmod(number, len(self._names))
        place = PLACES.get(shuffled(self._names, self._seed, deck)[n], VOID)
        return place, visit(place, dice(self._seed, "visit", number))

    def at(self, times: Times) -> dict[str, Any]:
        """For a row of times that is short beside a stay. A change ends where a stay begins."""
        stay = self._stays.length
        index, into = divmod(times.epoch + stay // 2, stay)
        share = (times.offsets * SECOND + into - stay // 2) / CHANGE + 1
        old, new = (self._visit(n)[1] for n in (index - 1, index))
        first, last = ([numbers[name] for name in BLENDED] for numbers in (old, new))
        blended = np.outer(1 - ease(share), first) + np.outer(ease(share), last)
        first, last = ([numbers[name] for name in PLANET] for numbers in (old, new))
        planet = np.where(share[:, None] < 0.5, first, last)
        return {
            **dict(zip(BLENDED, blended.T, strict=True)),
            **dict(zip(PLANET, planet.T, strict=True)),
            "planet": (dip(share, PLANET_GAP) if first != last else 1.0) * (planet[:, 0] > 0),
            "wheel": self._wheel(times) + self._seed % 360 * math.tau / 360,
        }

    def lands(self, epoch: int, seconds: float) -> Iterator[tuple[Place, float, float]]:
        """Each place whose scenery lines the track in that time, from when and until when."""
        stay = self._stays.length
        first, last = ((epoch + round(t * SECOND) + CHANGE // 2) // stay for t in (0, seconds))
        start = -math.inf
        for index in range(first, last + 1):
            before, place, after = (self._visit(index + n)[0] for n in (-1, 0, 1))
            if before is not place:
                start = (index * stay - OVERLAP - epoch) / SECOND
            if after is not place:
                yield place, start, ((index + 1) * stay - CHANGE + OVERLAP - epoch) / SECOND
            elif index == last:
                yield place, start, math.inf
