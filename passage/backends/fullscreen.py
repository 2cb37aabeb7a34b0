"""The part of the fullscreen ride that is the same on every desktop."""

import atexit
import faulthandler
import os
import select
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol
from urllib.parse import quote

from passage.errors import Declined, PassageError
from passage.locks import hold_lock
from passage.platforms.session import NO_DISPLAY, display_name, window_system
from passage.platforms.surface import View
from passage.platforms.waking import Waking

WATCHERS_LAG = 2.0  # s by which it may be late in telling of input
LONGEST_HANG = 12.0  # s without a poll, after which the process ends itself
LONGEST_UNSEEN = 5.0  # s without a frame, after which a watched ride ends
LETTING_GO = 0.05  # s between looks, once the ride has vanished


class PlatformFullscreen(Protocol):
    """What each window system does in its own way."""

    def wait(self, timeout: float) -> None:
        """Handle events, and tell the Waking of them."""

    def views(self) -> Sequence[View]: ...

    def lift(self) -> None:
        """Show the desktop, but keep the keyboard."""

    def close(self) -> None: ...


def _open(number: int | None, waking: Waking) -> PlatformFullscreen:
    match window_system():
        case "x11":
            from passage.platforms.x11.fullscreen import X11Fullscreen

            return X11Fullscreen(number, waking)
        case "wayland":
            from passage.platforms.wayland.fullscreen import WaylandFullscreen

            return WaylandFullscreen(number, waking)
    from passage.platforms.glfw.fullscreen import NativeFullscreen

    return NativeFullscreen(number, waking)


def _lock_file() -> Path:
    folder = os.environ.get("XDG_RUNTIME_DIR", "")
    if not os.access(folder, os.W_OK):
        folder = tempfile.gettempdir()
    return Path(folder, f"passage-{os.getuid()}-{quote(display_name(), safe='')}.lock")


class Fullscreen:
    """On the monitor with this number, or on all. If `watched`, `passage watch` has started it."""

    def __init__(self, number: int | None, watched: bool = False) -> None:
        system = window_system()
        if system == "x11" and not display_name():
            raise PassageError(NO_DISPLAY)
        # One ride to a display, or each would take the keyboard from the other.
        if sys.platform != "win32":
            if not hold_lock(path := _lock_file()):
                raise Declined("a ride already fills this display")
            atexit.register(path.unlink, missing_ok=True)
        self._waking = Waking(at_once=watched)
        self._watched, self._lifted = watched, False
        self._cover = _open(number, self._waking)
        self._shown_at = time.monotonic()
        self._rewind_at = 0.0

    def _rewind(self) -> None:
        """If the driver hangs, dying is the only way to give the screen and the keyboard back."""
        if (now := time.monotonic()) >= self._rewind_at:
            self._rewind_at = now + LONGEST_HANG / 4
            faulthandler.dump_traceback_later(LONGEST_HANG, exit=True)

    def _heed_watcher(self) -> None:
        if select.select([sys.stdin], [], [], 0)[0]:
            if os.read(sys.stdin.fileno(), 4096):
                self._waking.hear_of_input(WATCHERS_LAG)
            else:
                self._waking.wake()
        if time.monotonic() > self._shown_at + LONGEST_UNSEEN:  # the monitors are off
            self._waking.wake()

    def poll(self, timeout: float) -> bool:
        self._rewind()
        self._cover.wait(min(timeout, LETTING_GO) if self._lifted else timeout)
        if self._watched:
            self._heed_watcher()
        self._waking.review()
        if self._waking.is_over:
            return False
        if self._waking.is_woken and not self._lifted:
            self._lifted = True
            self._cover.lift()
        return True

    def views(self) -> Sequence[View]:
        views = () if self._lifted else self._cover.views()
        if views:
            self._waking.arm()
            self._shown_at = time.monotonic()
        return views

    def close(self) -> None:
        self._cover.close()
        faulthandler.cancel_dump_traceback_later()
