"""Places to draw in. Each is a `Backend`, and none knows of the tunnel."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

# The contexts to ask for, best first: (OpenGL ES, major, minor). A Raspberry Pi stops at 3.1.
CONTEXTS = ((False, 3, 3), (False, 3, 1), (True, 3, 0))
TOO_OLD = "the graphics driver has neither OpenGL 3.1 nor OpenGL ES 3.0: update it or Mesa"


class View(NamedTuple):
    """A window or buffer with an OpenGL context of its own."""

    context: int  # never used again for another context
    width: int  # pixels
    height: int
    scale: float = 1.0  # pixels to a point of text
    refresh: float = 0.0  # Hz of its screen; 0 if that is not known
    is_seen: bool = True  # not while it is covered or its screen is dark, though it can be drawn in


class Backend(Protocol):
    def poll(self, timeout: float) -> bool:
        """Handle events, waiting up to `timeout` seconds for one. False means that it is over."""

    def views(self) -> Sequence[View]:
        """What can be drawn in now; nothing while hidden."""

    def select(self, view: View) -> None:
        """Send OpenGL's drawing to this view."""

    def present(self, view: View, refreshes: int) -> None:
        """Show what was drawn, so many refreshes after the last frame; with 0, at once."""

    def close(self) -> None: ...
