"""`--wallpaper`: a ride behind the windows, which takes no input and rests when it is covered."""

from importlib import import_module

from passage.backends import Backend
from passage.backends.listener import Listener
from passage.backends.system import window_system
from passage.errors import PassageError

NOWHERE = "this desktop has no place for a live wallpaper: give it a film from `passage render`"


def open_wallpaper(number: int | None, listener: Listener) -> Backend:
    """On the monitor with this number, or on all."""
    if (system := window_system()) == "native":
        raise PassageError(NOWHERE)
    paper: Backend = import_module(f"{__name__}.{system}").Wallpaper(number, listener)
    return paper
