"""Which chapter plays when. Every deck takes the same time, so a division finds any moment."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, count, takewhile
from typing import NamedTuple

from passage.settings.chapters import CHAPTERS
from passage.settings.scene import Chapter
from passage.settings.times import SECOND
from passage.tunnel.deck import shuffled
from passage.tunnel.phase import Loop, dice
from passage.tunnel.pieces import TICKS

DECK_SECONDS = sum(chapter.seconds for chapter in CHAPTERS.values())  # with all of them
TICK = SECOND // TICKS
MOST_HURRY = 1.15  # a loop may speed its chapters up by this factor, to fit one more in
HEAD_START = 3 * SECOND  # into a scene, at which it has taken over from the one before


def loop_period(wanted: float) -> int:
    """The period nearest to this that a Circuit can have, in ns of ride."""
    return TICK * max(round(wanted / TICK), 1)


class Slot(NamedTuple):
    """One playing of a chapter."""

    number: int  # seeds its random choices; in a loop the numbers recur
    following: int  # the next slot's number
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
        order = shuffled(others, self._seed, deck)
        first = dice(self._seed, "drops").random()
        for n, name in enumerate(shuffled(drops, self._seed, deck)):
            order.insert(int((n + first) * len(self._names) / len(drops)), name)
        return order, [0, *accumulate(CHAPTERS[name].seconds * SECOND for name in order)]

    def slot(self, index: int) -> Slot:
        deck, n = divmod(index, len(self._names))
        order, starts = self._deck(deck)
        start = deck * starts[-1] + starts[n] - self._head_start
        return Slot(index, index + 1, order[n], start, CHAPTERS[order[n]].seconds)

    def index_at(self, time: int) -> int:
        deck, into = divmod(time + self._head_start, self.deck_seconds * SECOND)
        return deck * len(self._names) + bisect_right(self._deck(deck)[1], into) - 1


class Circuit:
    """As many chapters of a programme as fit into a loop, retimed to fill it, over and over."""

    def __init__(self, endless: Programme, loop: Loop) -> None:
        first = endless.slot(endless.index_at(loop.start))
        later = map(endless.slot, count(first.number + 1))
        limit = first.start + MOST_HURRY * loop.period
        self._slots = [first, *takewhile(lambda s: s.start + s.seconds * SECOND <= limit, later)]
        ends = [*accumulate(slot.seconds for slot in self._slots)]
        self._starts = [TICK * round(end / ends[-1] * loop.period / TICK) for end in (0, *ends)]
        self._origin, self._period = loop.start, loop.period

    def slot(self, index: int) -> Slot:
        lap, n = divmod(index, len(self._slots))
        return self._slots[n]._replace(
            following=self._slots[(n + 1) % len(self._slots)].number,
            start=self._origin + lap * self._period + self._starts[n],
            seconds=(self._starts[n + 1] - self._starts[n]) / SECOND,
        )

    def index_at(self, time: int) -> int:
        lap, into = divmod(time - self._origin, self._period)
        return lap * len(self._slots) + bisect_right(self._starts, into) - 1
