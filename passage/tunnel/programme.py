"""Which chapter plays when.

The chapters are dealt like a deck of cards: all of them, shuffled by the seed, then all again.
Every deck takes the same time and covers the same distance, so any moment is found by a division.
"""

import math
from dataclasses import fields
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from passage.settings.times import SECOND
from passage.tunnel.chapters import CHAPTERS
from passage.tunnel.phase import Floats, dice, ease
from passage.tunnel.scene import Scene

SCENES = [scene for chapter in CHAPTERS.values() for scene in chapter]
DECK_SECONDS = sum(scene.seconds for scene in SCENES)
MEAN_PACE = sum(scene.pace * scene.seconds for scene in SCENES) / DECK_SECONDS
MOST_LEAD = sum(max(scene.pace - MEAN_PACE, 0) * scene.seconds for scene in SCENES)  # m
PACE_BLEND = 8.0  # s; any quicker, and the drop that pays for a change of pace gets too steep
HEAD_START = 3  # s into its first scene that a ride begins, so as not to open on a blend

ROLL_CHANCE = 0.3  # that a long scene has a roll, at --twist 100
ROLL_MARGIN = 4.0  # s of a scene kept upright at either end
ROLLS = ((1, 11.0), (2, 13.0))  # turns and seconds of a barrel roll and of a corkscrew

COLUMN = {name: column for column, name in enumerate(each.name for each in fields(Scene))}


def _shuffled(seed: int, deck: int) -> list[str]:
    chance = dice(seed, "deck", deck)
    return sorted(CHAPTERS, key=lambda _: chance.random())


def chapter_order(seed: int, deck: int) -> list[str]:
    order = _shuffled(seed, deck)
    if order[0] == _shuffled(seed, deck - 1)[-1]:
        order[:2] = order[1], order[0]
    return order


class _Decks(NamedTuple):
    """The scenes of one deck and of those on either side of it, a row each."""

    scenes: Floats
    starts: Floats  # s after the start of the middle deck
    leads: Floats  # m that pace has gained by each start
    rolls: Floats  # turns, seconds


@lru_cache(maxsize=4)
def _deal(seed: int, deck: int, twist: float) -> _Decks:
    scenes, rolls = [], []
    for each in (deck - 1, deck, deck + 1):
        chance = dice(seed, "rolls", each)
        for scene in (scene for name in chapter_order(seed, each) for scene in CHAPTERS[name]):
            wanted, kind, way = chance.random(), chance.random(), chance.random()
            turns, seconds = ROLLS[int(kind * len(ROLLS))]
            rolling = wanted < ROLL_CHANCE * twist and seconds + 2 * ROLL_MARGIN <= scene.seconds
            scenes.append([getattr(scene, name) for name in COLUMN])
            rolls.append((math.copysign(turns, way - 0.5) * rolling, seconds))
    table = np.array(scenes, float)
    table[:, COLUMN["pace"]] -= MEAN_PACE
    lengths = table[:, COLUMN["seconds"]]
    gains = lengths * table[:, COLUMN["pace"]]
    starts = lengths.cumsum() - lengths - DECK_SECONDS
    return _Decks(table, starts, gains.cumsum() - gains, np.array(rolls))


class Programme:
    """The scenes within a deck's length of an epoch. Methods take seconds after that epoch."""

    def __init__(self, seed: int, twist: float, epoch: int) -> None:
        deck, into = divmod(epoch + HEAD_START * SECOND, DECK_SECONDS * SECOND)
        self._decks = _deal(seed, deck, twist)
        self._scenes = self._decks.scenes
        self._starts = self._decks.starts - into / SECOND
        self._middles = self._starts + self._scenes[:, COLUMN["seconds"]] / 2

    def _nearest_change(self, offsets: Floats) -> tuple[NDArray[np.intp], Floats]:
        """The scene whose start belongs to each moment, and the seconds since that start."""
        scene = np.searchsorted(self._middles, offsets)
        return scene, offsets - self._starts[scene]

    def look(self, offsets: Floats) -> dict[str, Floats]:
        """Each field of Scene, blended from one scene to the next."""
        scene, since = self._nearest_change(offsets)
        old, new = self._scenes[scene - 1], self._scenes[scene]
        share = ease(since / new[:, COLUMN["blend"]] + 0.5)
        return dict(zip(COLUMN, (old + (new - old) * share[:, None]).T, strict=True))

    def pace(self, offsets: Floats) -> tuple[Floats, Floats, Floats]:
        """What the scenes add to distance, speed and acceleration."""
        scene, since = self._nearest_change(offsets)
        paces = self._scenes[:, COLUMN["pace"]]
        old = paces[scene - 1]
        change = paces[scene] - old
        x = np.minimum(np.maximum(since / PACE_BLEND + 0.5, 0.0), 1.0)
        # The integral and the derivative of ease(x).
        ramp = x**4 * (2.5 + x * (x - 3)) * PACE_BLEND + np.maximum(since - PACE_BLEND / 2, 0)
        slope = 30 * (x * (1 - x)) ** 2 / PACE_BLEND
        distance = self._decks.leads[scene] + old * since + change * ramp
        return distance, old + change * ease(x), change * slope

    def spin(self, offsets: Floats) -> Floats:
        """Radians that hoops and strands have turned: steady within a scene, at rest between."""
        scene = np.searchsorted(self._starts, offsets, side="right") - 1
        seconds, turns = self._scenes[:, COLUMN["seconds"]], self._scenes[:, COLUMN["turns"]]
        x = (offsets - self._starts[scene]) / seconds[scene]
        steady = x - (np.sin(math.tau * x) * 2 / 3 + np.sin(2 * math.tau * x) / 6) / math.tau
        done = turns.cumsum() - turns
        spun: Floats = (done[scene] - done[scene[0]] + turns[scene] * steady) * math.tau
        return spun

    def roll(self, offsets: Floats) -> Floats:
        """Radians that the track has rolled about the axis, give or take whole turns."""
        scene = np.searchsorted(self._starts, offsets, side="right") - 1
        turns, seconds = self._decks.rolls[scene].T
        rolled: Floats = turns * ease((offsets - self._middles[scene]) / seconds + 0.5) * math.tau
        return rolled
