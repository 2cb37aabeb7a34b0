"""Knowing when nobody is at the desktop. Each desktop has a module with a `Source`."""

import sys
from importlib import import_module
from typing import Protocol

from passage.backends.system import window_system
from passage.errors import PassageError


class Source(Protocol):
    """It raises PassageError once the session has ended."""

    name: str
    is_idle: bool  # for the time that was set
    stirs: int  # how often input has ended that

    def set_time(self, seconds: float) -> None: ...

    def wait(self, timeout: float) -> None:
        """Until `is_idle` may have changed, or for this long."""

    def is_barred(self) -> bool:
        """Whether a film or a call inhibits idling, or the screen is locked or off."""

    def blanking_time(self) -> float | None:
        """The seconds of idleness after which the desktop blanks or locks, if it says."""


def open_source() -> Source:
    if sys.platform == "win32":
        raise PassageError("Windows starts a screensaver itself: run `passage install --select`")
    system = "macos" if sys.platform == "darwin" else window_system()
    if system == "wayland":
        from passage.hosts.idle import wayland

        system = "wayland" if wayland.is_offered() else "gnome"
    source: Source = import_module(f"{__name__}.{system}").Source()
    return source
