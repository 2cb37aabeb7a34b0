"""`--fullscreen`: a ride over the whole desktop, which behaves as a screensaver does.

It covers everything but a lock screen, and any real input ends it. It leaves the desktop as it
found it, and never holds off a lock.

We hold the keyboard only while the ride can be seen, and for a moment afterwards: see `Waking`. So
the first frame is drawn before any window shows, since a driver may take seconds over it, or hang.
"""

import atexit
import faulthandler
import os
import select
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from passage.errors import Declined, PassageError
from passage.gl import GL
from passage.locks import hold_lock
from passage.platforms.session import NO_DISPLAY, display_name, lock_file, window_system
from passage.platforms.surface import View
from passage.platforms.waking import Waking

# All in seconds.
LONGEST_HANG = 12.0  # the process ends itself if it goes this long without a poll
LONGEST_UNSEEN = 5.0  # a watched ride ends if it has nothing to draw for this long
WATCHERS_LAG = 2.0  # the watcher may report input this long after it happened
HEARTBEAT = 0.2  # between the bytes that tell the watcher that we are alive
LONGEST_WAIT = 0.1  # a poll waits no longer, since the watcher and timers send no events


class PlatformFullscreen(Protocol):
    """A window for each monitor. They start out hidden, and report all input to a Waking."""

    is_shown: bool  # it may go back to False, if the windows have to be made again

    def poll(self, timeout: float) -> None: ...

    def views(self) -> Sequence[View]: ...

    def show(self) -> None:
        """Cover the desktop, and take the keyboard."""

    def hide(self) -> None:
        """Uncover the desktop, but keep the keyboard."""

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


class Fullscreen:
    """Covers the monitor with this number, or all monitors if it is None.

    `watched` means that `passage watch` started the ride.
    """

    def __init__(self, number: int | None, watched: bool = False) -> None:
        if window_system() == "x11" and not display_name():
            raise PassageError(NO_DISPLAY)
        # One ride to a display, or each would take the keyboard from the other.
        if sys.platform != "win32":
            if not hold_lock(path := lock_file()):
                raise Declined("a ride already fills this display")
            atexit.register(path.unlink, missing_ok=True)
        self._watched, self._is_hidden = watched, False
        self._watchdog_due = self._heartbeat_due = 0.0
        self._feed_watchdog()
        self._waking = Waking(watched)
        self._windows = _open(number, self._waking)
        self._drawn: Sequence[View] = ()
        self._drawn_at = time.monotonic()

    def _feed_watchdog(self) -> None:
        """If the driver hangs, dying is the only way to give the screen and the keyboard back."""
        if (now := time.monotonic()) >= self._watchdog_due:
            self._watchdog_due = now + LONGEST_HANG / 4
            faulthandler.dump_traceback_later(LONGEST_HANG, exit=True)

    def _talk_to_watcher(self) -> None:
        """Send a heartbeat and read the watcher's reports, on standard input: see watcher.py."""
        now, socket = time.monotonic(), sys.stdin.fileno()
        if now >= self._heartbeat_due:
            self._heartbeat_due = now + HEARTBEAT
            with suppress(OSError):
                os.write(socket, b".")
        if select.select([socket], [], [], 0)[0]:
            report = b""
            with suppress(ConnectionResetError):
                report = os.read(socket, 4096)
            if report:
                self._waking.on_report(WATCHERS_LAG)
            else:
                self._waking.wake()
        if now > self._drawn_at + LONGEST_UNSEEN:  # the monitors are off
            self._waking.wake()

    def poll(self, timeout: float) -> bool:
        windows, waking = self._windows, self._waking
        self._feed_watchdog()
        if is_ready := bool(self._drawn) and not windows.is_shown:
            for view in self._drawn:
                view.surface.select()
                GL.glFinish()
            self._drawn_at = time.monotonic()
        if self._watched or self._is_hidden:
            timeout = min(timeout, LONGEST_WAIT)
        windows.poll(0 if is_ready else timeout)
        if self._watched:
            self._talk_to_watcher()
        waking.review()
        if is_ready and not waking.is_over and self._drawn == windows.views():
            windows.show()
            waking.on_shown()
        if waking.is_woken and not waking.is_over and not self._is_hidden:
            self._is_hidden = True
            windows.hide()
        self._drawn = ()
        return not waking.is_over

    def views(self) -> Sequence[View]:
        self._drawn = () if self._is_hidden else self._windows.views()
        if self._drawn:
            self._drawn_at = time.monotonic()
        return self._drawn

    def close(self) -> None:
        self._windows.close()
        faulthandler.cancel_dump_traceback_later()
