"""The part of the fullscreen ride that is the same on every desktop."""

import os
import sys
import tempfile
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Protocol
from urllib.parse import quote

from passage.backends import View
from passage.backends.listener import Listener
from passage.backends.saver.waking import Waking
from passage.backends.system import NO_DISPLAY, window_system
from passage.errors import Declined, PassageError

LETTING_GO = 0.05  # s between looks, once the ride has vanished


class Cover(Protocol):
    """What each window system does in its own way. See the cover_* modules."""

    def wait(self, timeout: float) -> None:
        """Handle events, and tell the Waking of them."""

    def views(self) -> Sequence[View]: ...

    def select(self, view: View) -> None: ...

    def present(self, view: View, refreshes: int) -> None: ...

    def lift(self) -> None:
        """Show the desktop, but keep the keyboard."""

    def close(self) -> None: ...


def _claim(display: str) -> None:
    """One ride to a display, or each would take the keyboard from the other."""
    if sys.platform == "win32":
        return
    import fcntl

    folder = os.environ.get("XDG_RUNTIME_DIR", "")
    if not os.access(folder, os.W_OK):
        folder = tempfile.gettempdir()
    path = Path(folder, f"passage-{os.getuid()}-{quote(display, safe='')}.lock")
    held = os.open(path, os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW, 0o600)  # until we exit
    try:
        fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Declined("a ride already fills this display") from None


class Saver:
    """On the monitor with this number, or on all."""

    def __init__(self, number: int | None, listener: Listener) -> None:
        system = window_system()
        display = os.environ.get("WAYLAND_DISPLAY" if system == "wayland" else "DISPLAY", "")
        if system == "x11" and not display:
            raise PassageError(NO_DISPLAY)
        _claim(display.removesuffix(".0"))
        self._waking = Waking()
        self._lifted = False
        module = import_module(f"passage.backends.saver.cover_{system}")
        self._cover: Cover = module.Cover(number, self._waking, listener)

    def poll(self, timeout: float) -> bool:
        self._cover.wait(min(timeout, LETTING_GO) if self._lifted else timeout)
        if self._waking.is_over:
            return False
        if self._waking.is_woken and not self._lifted:
            self._lifted = True
            self._cover.lift()
        return True

    def views(self) -> Sequence[View]:
        return () if self._lifted else self._cover.views()

    def select(self, view: View) -> None:
        self._cover.select(view)

    def present(self, view: View, refreshes: int) -> None:
        self._cover.present(view, refreshes)
        self._waking.arm()

    def close(self) -> None:
        self._cover.close()
