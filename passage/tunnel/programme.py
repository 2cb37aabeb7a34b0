"""Which chapter plays when. Every deck of them takes the same time, so a division finds any moment."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, takewhile
from typing import NamedTuple

from passage.settings.chapters import CHAPTERS
from passage.settings.scene import Chapter
from passage.settings.times import SECOND
from passage.tunnel.deck import shuffled
from passage.tunnel.phase import dice

DECK_SECONDS = sum(chapter.seconds for chapter in CHAPTERS.values())  # with all of them
HEAD_START = 3 * SECOND  # into a scene, at which it has taken over from the one before


class Slot(NamedTuple):
    """One playing of a chapter."""

    number: int  # counted from the start of the ride
    following: int
    name: str
    start: int  # ns
    seconds: float

    @property
    def chapter(self) -> Chapter:
        return CHAPTERS[self.name]


class Programme:
    def __init__(self, names: tuple[str, ...], seed: int) -> None:
        """With no names, all the chapters play."""
        self._seed = seed
        self._names = [name for name in CHAPTERS if name in names or not names]
        self.deck_seconds = sum(CHAPTERS[name].seconds for name in self._names)
        self._deck = lru_cache(maxsize=4)(self._deal)
        first = CHAPTERS[self._deck(0)[0][0]]
        unlit = takewhile(lambda scene: not scene.beat, first.scenes[:-1])
        self._head_start = HEAD_START + sum(scene.seconds for scene in unlit) * SECOND

    def _deal(self, deck: int) -> tuple[list[str], list[int]]:
        """The names, and their starts in ns. Those with a big drop are spaced evenly."""
        drops = [name for name in self._names if "drop" in CHAPTERS[name].elements]
        others = [name for name in self._names if name not in drops]
        order, count = shuffled(others, self._seed, deck), len(self._names)
        first = dice(self._seed, "drops").random()
        for n, name in enumerate(shuffled(drops, self._seed, deck)):
            order.insert(int((n + first) * count / len(drops)), name)
        return order, [0, *accumulate(CHAPTERS[name].seconds * SECOND for name in order)]

    def slot(self, number: int) -> Slot:
        deck, n = divmod(number, len(self._names))
        order, starts = self._deck(deck)
        start = deck * starts[-1] + starts[n] - self._head_start
        return Slot(number, number + 1, order[n], start, CHAPTERS[order[n]].seconds)

    def number_at(self, time: int) -> int:
        deck, into = divmod(time + self._head_start, self.deck_seconds * SECOND)
        return deck * len(self._names) + bisect_right(self._deck(deck)[1], into) - 1

    def skipped(self, time: int, chapters: int) -> int:
        """The time at which a later or an earlier chapter has taken over."""
        return max(self.slot(self.number_at(time) + chapters).start + HEAD_START, 0)
