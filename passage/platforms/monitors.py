"""Rectangles on the desktop, and the monitors that they lie on."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from passage.errors import PassageError

# A wallpaper stops drawing if no more than this fraction of it shows, as it may through a panel or
# between tiled windows.
WALLPAPER_SLACK = 0.15


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def size(self) -> int:
        return self.width * self.height

    def grown(self, margin: int) -> Area:
        left, top, width, height = self
        return Area(left - margin, top - margin, width + 2 * margin, height + 2 * margin)

    def within(self, other: Area) -> Area:
        """Return the intersection of the two areas, which may be empty."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Area(left, top, max(right - left, 0), max(bottom - top, 0))

    def without(self, other: Area) -> Iterator[Area]:
        """Yield the parts of this area that lie above, below and to either side of the other."""
        hole = self.within(other)
        if not hole.size:
            yield self
            return
        yield Area(self.left, self.top, self.width, hole.top - self.top)
        yield Area(self.left, hole.bottom, self.width, self.bottom - hole.bottom)
        yield Area(self.left, hole.top, hole.left - self.left, hole.height)
        yield Area(hole.right, hole.top, self.right - hole.right, hole.height)


class Monitor(NamedTuple):
    name: str
    area: Area
    refresh: float  # Hz; 0 if it is not known


def is_covered(areas: Iterable[Area], covers: Iterable[Area], slack: float = 0.0) -> bool:
    """Whether no more than the share `slack` of these areas still shows."""
    showing = list(areas)
    allowed = slack * sum(area.size for area in showing)
    for cover in covers:
        showing = [part for area in showing for part in area.without(cover) if part.size]
    return sum(area.size for area in showing) <= allowed


def holding(monitors: Sequence[Monitor], area: Area) -> Monitor:
    """The monitor that has most of an area."""
    nowhere = Monitor("", area, 0.0)
    return max(monitors, key=lambda monitor: monitor.area.within(area).size, default=nowhere)


def check_number(number: int | None, names: Sequence[str]) -> None:
    if number is not None and number >= len(names):
        known = ", ".join(f"{n} ({name})" for n, name in enumerate(names))
        raise PassageError(f"there is no monitor {number}: choose from {known or 'none'}")


def chosen[T](number: int | None, monitors: Sequence[T]) -> Sequence[T]:
    """Return all monitors if `number` is None, or else the one with that number.

    If that one has been unplugged, the last one is used.
    """
    return monitors if number is None else monitors[: number + 1][-1:]
