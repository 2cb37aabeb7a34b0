"""What a desktop window tells the program."""

from collections.abc import Callable
from typing import NamedTuple


def _ignore(*_: object) -> None:
    pass


class Listener(NamedTuple):
    """Each is called between frames."""

    key: Callable[[str], None] = _ignore  # a lower-case letter, "?", "space", "up", "down" or "f12"
    drag: Callable[[float, float], None] = _ignore  # right and down from the press, in window sizes
    drop: Callable[[], None] = _ignore  # the drag is over
    redraw: Callable[[], None] = _ignore  # what was presented has been lost
    gone: Callable[[int], None] = _ignore  # the view with this context is closed for good
    clipboard: Callable[[Callable[[str], None]], None] = _ignore  # here is the way to copy text
