"""What the ride is drawn on."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

# The contexts to ask for, best first: (OpenGL ES, major, minor). A Raspberry Pi stops at 3.1.
CONTEXTS = ((False, 3, 3), (False, 3, 1), (True, 3, 0))
TOO_OLD = "the graphics driver has neither OpenGL 3.1 nor OpenGL ES 3.0: update it or Mesa"


class Surface(Protocol):
    """A window or buffer with an OpenGL context of its own."""

    def view(self) -> View | None:
        """None while it cannot be drawn on, as when it is minimised."""

    def select(self) -> None:
        """Send OpenGL's drawing here."""

    def present(self, refreshes: int) -> None:
        """Show what was drawn, this many refreshes after the last frame. Zero means at once."""

    def close(self) -> None: ...


class View(NamedTuple):
    """A surface as it is for one frame."""

    surface: Surface
    width: int  # pixels
    height: int
    scale: float = 1.0  # pixels to a point of text
    refresh: float = 0.0  # Hz of its monitor; 0 if that is not known
    is_visible: bool = True  # False while it is covered or its monitor is off


def views_of(surfaces: Iterable[Surface]) -> list[View]:
    return [view for surface in surfaces if (view := surface.view())]


def close_all[T: Surface](surfaces: list[T]) -> None:
    """Close the newest first, and leave the list empty."""
    while surfaces:
        surfaces.pop().close()
