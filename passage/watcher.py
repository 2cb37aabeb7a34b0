"""Waits for idleness, runs the fullscreen ride, and waits again.

The ride is a process of its own, so waiting takes little memory and a crash costs nothing. It hears
input and ends by itself. Through its standard input we tell it of input that the desktop saw, and
by closing that, that it must go.
"""

import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NoReturn
from urllib.parse import quote

from passage.errors import PassageError
from passage.files import data_folder, failing_to
from passage.locks import hold_lock
from passage.platforms.idleness import Source
from passage.platforms.session import display_name, window_system
from passage.settings.times import SECOND, write_time

# All in seconds.
USUAL_TIME, LONGEST_TIME = 180.0, 600.0
LOOK = 0.5  # between looks while the ride is on
BARRED_LOOK = 10.0  # and while it may not come on
SHORTEST_RETRY, LONGEST_RETRY = 5.0, 3600.0
REREAD = 600.0  # between readings of the desktop's own time
PARTING = 12.0  # that a ride may take to go, with a key held down

LOOKS_FOR_BARS = 4  # one in so many also asks about films, which takes longer
SHARE = 0.6  # of the desktop's own time, after which the ride comes on


def usual_time(blanking: float | None) -> float:
    return min(SHARE * blanking, LONGEST_TIME) if blanking else USUAL_TIME


def spoken(seconds: float) -> str:
    return write_time(round(seconds * SECOND))


def too_late(seconds: float, blanking: float | None) -> str:
    """Why nobody would see a ride after so long, or else nothing."""
    if not blanking or seconds < blanking:
        return ""
    cause = f"the desktop blanks or locks after {spoken(blanking)}"
    return f"{cause}, so {spoken(seconds)} is never reached"


def _stem() -> str:
    """A home may be shared by machines. Their names may change with the network."""
    with suppress(OSError):
        return f"watch-{Path('/etc/machine-id').read_text().strip()[:12]}-"
    return "watch-"


def pid_file() -> Path:
    """This session's."""
    return data_folder() / f"{_stem()}{quote(display_name(), safe='')}.pid"


def pid_files() -> Iterator[Path]:
    return data_folder().glob(f"{_stem()}*.pid")


def claim() -> bool:
    with failing_to("write", pid_file()):
        pid_file().parent.mkdir(parents=True, exist_ok=True)
        return hold_lock(pid_file())


def open_source() -> Source:
    match window_system():
        case "windows":
            raise PassageError(
                "Windows starts a screensaver itself: run `passage install --select`"
            )
        case "macos":
            from passage.platforms.macos.idleness import MacIdleness

            return MacIdleness()
        case "x11":
            from passage.platforms.x11.idleness import X11Idleness

            return X11Idleness()
    from passage.platforms.dbus.gnome import GnomeIdleness
    from passage.platforms.wayland.idleness import WaylandIdleness, is_offered

    return WaylandIdleness() if is_offered() else GnomeIdleness()


class Watcher:
    """With no `seconds`, the time follows the desktop's own."""

    def __init__(self, source: Source, seconds: float | None, command: Sequence[str]) -> None:
        self._source, self._asked, self._command = source, seconds, command
        self._seconds = self._reread_at = 0.0

    def _wait(self, timeout: float) -> None:
        if time.monotonic() >= self._reread_at:
            self._reread_at = time.monotonic() + REREAD
            seconds = self._asked or usual_time(self._source.blanking_time())
            if seconds != self._seconds:
                self._seconds = seconds
                self._source.set_time(seconds)
        self._source.wait(timeout)

    def _stays_idle(self, seconds: float) -> bool:
        source, until = self._source, time.monotonic() + seconds
        input_count = source.input_count
        while (
            source.is_idle
            and source.input_count == input_count
            and (left := until - time.monotonic()) > 0
        ):
            self._wait(min(left, self._seconds))
        return source.is_idle and source.input_count == input_count

    def _ride(self) -> None:
        source = self._source
        ride = subprocess.Popen(self._command, bufsize=0, stdin=subprocess.PIPE)
        assert ride.stdin
        try:
            with suppress(BrokenPipeError), ride.stdin:
                input_count, looks = source.input_count, count(1)
                while ride.poll() is None:
                    self._wait(LOOK)
                    if source.input_count != input_count:
                        input_count = source.input_count
                        ride.stdin.write(b"\n")
                    elif next(looks) % LOOKS_FOR_BARS == 0 and source.is_inhibited():
                        break
        finally:
            with suppress(subprocess.TimeoutExpired):
                ride.wait(PARTING)
            ride.kill()
            ride.wait()

    def _while_idle(self) -> None:
        """A ride that ends with no input has crashed or met a lock, so each try waits longer."""
        pause, was_inhibited = max(self._seconds, SHORTEST_RETRY), False
        input_count = self._source.input_count
        while True:
            if self._source.is_inhibited():
                wait, was_inhibited = min(BARRED_LOOK, pause), True
            elif was_inhibited:  # the count starts when the film ends
                wait, was_inhibited = self._seconds, False
            else:
                with suppress(OSError):  # as while Passage is being upgraded
                    self._ride()
                wait, pause = pause, min(2 * pause, LONGEST_RETRY)
            if self._source.input_count != input_count or not self._stays_idle(wait):
                return

    def run(self) -> NoReturn:
        while True:
            self._wait(0 if self._source.is_idle else REREAD)
            if self._source.is_idle:
                self._while_idle()
