"""Which place the ride is in, and where its planet hangs."""

import math
from typing import Any

import numpy as np

from passage.settings.options import Settings
from passage.settings.places import PLACES, VOID, Place, Planet
from passage.settings.times import SECOND
from passage.tunnel.curves import dip, ease
from passage.tunnel.deck import shuffled
from passage.tunnel.phase import Intervals, Loop, Times, Waves, dice

STAY = 83 * SECOND  # in each place
CHANGE = 14 * SECOND  # over which one gives way to the next
PLANET_GAP = 0.1  # see dip(): one planet has gone before the next comes
PLANET_BEARINGS = (0.25, 0.8)  # rad to one side of the way that the ride goes
SKY_WAVES = ((3100.0, 2.0), (7300.0, 3.0))  # s, rad: stars and ranges wheel, too slowly to see

# What the world adds to a pose, and the width of each.
WIDTHS = {
    **dict.fromkeys((*Place._fields, *Planet._fields), 1),
    "bearing": 1,  # rad, of the planet
    "planet": 1,  # 0 to 1: it fades out before it changes
    "wheel": 1,  # rad that the sky has turned
}


class World:
    def __init__(self, settings: Settings, seed: int, loop: Loop | None) -> None:
        self._seed = seed
        self._names = list(PLACES) if settings.world == "auto" else [settings.world]
        self._stays = Intervals(STAY, loop)
        self._wheel = Waves(dice(seed, "sky"), SKY_WAVES, loop)

    def _visit(self, index: int) -> tuple[Place, list[float]]:
        """The place of one stay, and the numbers of its planet with its bearing last."""
        number = self._stays.number(index)
        deck, n = divmod(number, len(self._names))
        place, planet = PLACES.get(shuffled(self._names, self._seed, deck)[n], VOID)
        chance = dice(self._seed, "planet", number)
        return place, [*planet, chance.choice((-1, 1)) * chance.uniform(*PLANET_BEARINGS)]

    def at(self, times: Times) -> dict[str, Any]:
        """For a row of times that is short beside a stay. A change ends where a stay begins."""
        stay = self._stays.length
        index, into = divmod(times.epoch + stay // 2, stay)
        share = (times.offsets * SECOND + into - stay // 2) / CHANGE + 1
        (old, old_planet), (new, new_planet) = self._visit(index - 1), self._visit(index)
        place = np.outer(1 - ease(share), old) + np.outer(ease(share), new)
        planet = np.where(share[:, None] < 0.5, old_planet, new_planet)
        shown = dip(share, PLANET_GAP) if old_planet != new_planet else 1.0
        return {
            **dict(zip(Place._fields, place.T, strict=True)),
            **dict(zip((*Planet._fields, "bearing"), planet.T, strict=True)),
            "planet": shown * (planet[:, 0] > 0),
            "wheel": self._wheel(times) + self._seed % 360 * math.tau / 360,
        }
