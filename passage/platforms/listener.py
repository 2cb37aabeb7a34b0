"""What a desktop window tells the program."""

from collections.abc import Callable
from typing import NamedTuple

from passage.platforms.surface import Surface


def _ignore(*_: object) -> None:
    pass


class Listener(NamedTuple):
    """The callbacks of a window. Each is called between frames."""

    # The key is a lower-case letter, "?", or a name such as "up". The callback returns whether it
    # used the key.
    key: Callable[[str], bool] = lambda _: False
    text: Callable[[str], None] = _ignore  # a character that was typed
    # The mouse's position, as fractions of the window's size.
    point: Callable[[Surface, float, float], None] = _ignore
    button: Callable[[bool], None] = _ignore  # whether the left mouse button is down
    redraw: Callable[[], None] = _ignore  # the window's contents were lost, and need drawing again
    may_quit: Callable[[], bool] = lambda: True  # the user wants to quit; returning False refuses
    # This is given a function that copies text to the clipboard.
    clipboard: Callable[[Callable[[str], None]], None] = _ignore
