"""The scenes of some chapters, each blended into the next."""

import math
from collections.abc import Sequence
from dataclasses import astuple, fields
from functools import lru_cache

import numpy as np

from passage.settings.scene import Chapter, Scene
from passage.settings.times import SECOND
from passage.tunnel.curves import Floats, dip, ease
from passage.tunnel.programme import Slot

COLUMN = {each.name: column for column, each in enumerate(fields(Scene))}
TIMED = [COLUMN["seconds"], COLUMN["blend"], COLUMN["turns"]]
COUNTS = [COLUMN["spokes"], COLUMN["braid"]]  # which cannot be blended

SHORT = 0.5  # a chapter that a loop cuts to this share of its time keeps only its last scene
RELAYING_GAP = 0.4  # see dip(): threads are dark while their number changes


@lru_cache(maxsize=64)
def _scenes(chapter: Chapter, seconds: float) -> Floats:
    """A row for each, fitted into so many seconds."""
    scenes = chapter.scenes if seconds > SHORT * chapter.seconds else chapter.scenes[-1:]
    rows = np.array([astuple(scene) for scene in scenes], float)
    rows[:, TIMED] *= seconds / rows[:, COLUMN["seconds"]].sum()
    rows[:, COLUMN["turns"]] = rows[:, COLUMN["turns"]].round()
    return rows


class Scenes:
    """Methods take seconds after the epoch, which must lie within all but the outer two slots."""

    def __init__(self, slots: Sequence[Slot], epoch: int) -> None:
        self._scenes = np.vstack([_scenes(slot.chapter, slot.seconds) for slot in slots])
        self._seconds = self._scenes[:, COLUMN["seconds"]]
        self._starts = self._seconds.cumsum() - self._seconds + (slots[0].start - epoch) / SECOND

    def at(self, offsets: Floats) -> dict[str, Floats]:
        """Each field of Scene, and `mesh`, which dips from 1 where the threads are relaid."""
        scene = np.searchsorted(self._starts + self._seconds / 2, offsets)
        old, new = self._scenes[scene - 1], self._scenes[scene]
        share = ease((offsets - self._starts[scene]) / new[:, COLUMN["blend"]] + 0.5)
        blended = old + (new - old) * share[:, None]
        blended[:, COUNTS] = np.where(share[:, None] < 0.5, old[:, COUNTS], new[:, COUNTS])
        relaid = (old[:, COUNTS] != new[:, COUNTS]).any(axis=1)
        mesh = 1 - relaid * (1 - dip(share, RELAYING_GAP))
        blended[:, COLUMN["threads"]] *= mesh
        return dict(zip(COLUMN, blended.T, strict=True)) | {"mesh": mesh}

    def spin(self, offsets: Floats) -> Floats:
        """Radians that hoops and strands have turned: steady within a scene, at rest between."""
        scene = np.searchsorted(self._starts, offsets, side="right") - 1
        turns = self._scenes[:, COLUMN["turns"]]
        x = (offsets - self._starts[scene]) / self._seconds[scene]
        # These two harmonics bring its rate, and the rate's first changes, to zero at both ends.
        steady = x - (np.sin(math.tau * x) * 2 / 3 + np.sin(2 * math.tau * x) / 6) / math.tau
        done = turns.cumsum() - turns
        spun: Floats = (done[scene] - done[scene[0]] + turns[scene] * steady) * math.tau
        return spun
