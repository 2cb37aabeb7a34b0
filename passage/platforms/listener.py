"""What a desktop window tells the program."""

from collections.abc import Callable
from typing import NamedTuple

from passage.platforms.surface import Surface


def _ignore(*_: object) -> None:
    pass


class Listener(NamedTuple):
    """Each is called between frames."""

    # A lower-case letter, "?", or a name such as "up". It returns whether the key was taken.
    key: Callable[[str], bool] = lambda _: False
    text: Callable[[str], None] = _ignore  # a character that was typed
    point: Callable[[Surface, float, float], None] = _ignore  # the mouse, in shares of a window
    button: Callable[[bool], None] = _ignore  # whether the left one is down
    redraw: Callable[[], None] = _ignore  # what was presented has been lost
    may_quit: Callable[[], bool] = lambda: True  # the user has asked to
    clipboard: Callable[[Callable[[str], None]], None] = _ignore  # here is the way to copy text
