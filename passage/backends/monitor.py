"""Which monitors show the ride."""

from collections.abc import Sequence
from typing import TypeVar

from passage.errors import PassageError

T = TypeVar("T")


def check(number: int | None, names: Sequence[str]) -> None:
    if number is not None and number >= len(names):
        known = ", ".join(f"{n} ({name})" for n, name in enumerate(names))
        raise PassageError(f"there is no monitor {number}: choose from {known or 'none'}")


def chosen(number: int | None, monitors: Sequence[T]) -> Sequence[T]:
    """All, or the one with this number. If that is unplugged, the ride moves to another."""
    return monitors if number is None else monitors[: number + 1][-1:]
