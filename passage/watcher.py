"""Waits for idleness, runs the fullscreen ride, and waits again.

The ride is a process of its own, so waiting takes little memory and a crash costs nothing. It
receives input and ends by itself. Its standard input is a socket, on which it sends us a heartbeat.
We send a byte when the desktop has seen input, and shut our end when the ride must end. If it
should be ending but its heartbeat has stopped, we kill it, since it may be holding the screen and
the keyboard.
"""

import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NoReturn
from urllib.parse import quote

from passage.errors import PassageError
from passage.files import data_folder, failing_to
from passage.locks import hold_lock
from passage.platforms import power
from passage.platforms.idleness import Source
from passage.platforms.session import display_name, window_system
from passage.settings.times import SECOND, write_time

# All in seconds.
USUAL_TIME, LONGEST_TIME = 180.0, 600.0
RIDE_CHECK = 0.1  # between checks for input while the ride is on
FILM_CHECK = 2.0  # between checks for a film or a lock while the ride is on
INHIBITED_CHECK = 10.0  # between checks for a film or a lock while one delays the ride
SHORTEST_RETRY, LONGEST_RETRY = 5.0, 3600.0
REREAD = 600.0  # between readings of the desktop's blanking and dimming times
LONGEST_SILENCE = 1.0  # without a heartbeat, after which a ride that should end is killed

# By default the ride starts after this fraction of the desktop's blanking time or of its dimming
# time, whichever is sooner.
BLANKING_SHARE, DIMMING_SHARE = 0.6, 0.8
SOONEST_FOR_DIMMING = 60.0  # s; any sooner, and the ride would interrupt someone who is reading


def usual_time(blanking: float | None) -> float:
    seconds = min(BLANKING_SHARE * blanking, LONGEST_TIME) if blanking else USUAL_TIME
    if dimming := power.dimming():
        seconds = min(seconds, max(DIMMING_SHARE * dimming.seconds, SOONEST_FOR_DIMMING))
    return seconds


def spoken(seconds: float) -> str:
    return write_time(round(seconds * SECOND))


def too_late(seconds: float, blanking: float | None) -> str:
    """Return a warning if the desktop blanks before this much idleness is reached, or else ""."""
    if not blanking or seconds < blanking:
        return ""
    cause = f"the desktop blanks or locks after {spoken(blanking)}"
    return f"{cause}, so {spoken(seconds)} is never reached"


def _stem() -> str:
    """Return the start of a pid file's name.

    It includes the machine's id, because machines may share a home folder and a host name may
    change.
    """
    with suppress(OSError):
        return f"watch-{Path('/etc/machine-id').read_text().strip()[:12]}-"
    return "watch-"


def pid_file() -> Path:
    """The lock file of this session's watcher."""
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


class RideProcess:
    def __init__(self, command: Sequence[str]) -> None:
        self._socket, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(command, stdin=theirs.fileno())
        self._socket.setblocking(False)

    def is_running(self) -> bool:
        return self._process.poll() is None

    def has_sent_heartbeat(self) -> bool:
        """Whether the ride has sent a heartbeat since the last call."""
        with suppress(OSError):
            return bool(self._socket.recv(4096))
        return False

    def report_input(self) -> None:
        with suppress(OSError):  # it has just ended
            self._socket.send(b"\n")

    def ask_to_end(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._socket.close()


class Watcher:
    """Starts the ride after `seconds` of idleness, or if that is None, after `usual_time`."""

    def __init__(
        self,
        source: Source,
        seconds: float | None,
        start_ride: Callable[[], RideProcess],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._source, self._asked, self._start_ride, self._now = source, seconds, start_ride, clock
        self._seconds = self._reread_at = 0.0

    def _wait(self, timeout: float) -> None:
        if self._now() >= self._reread_at:
            self._reread_at = self._now() + REREAD
            seconds = self._asked or usual_time(self._source.blanking_time())
            if seconds != self._seconds:
                self._seconds = seconds
                self._source.set_time(seconds)
        self._source.wait(timeout)

    def _stays_idle(self, seconds: float) -> bool:
        source, until = self._source, self._now() + seconds
        input_count = source.input_count
        while (
            source.is_idle
            and source.input_count == input_count
            and (left := until - self._now()) > 0
        ):
            self._wait(min(left, self._seconds))
        return source.is_idle and source.input_count == input_count

    def _ride(self) -> None:
        source = self._source
        reported = at_start = source.input_count
        heartbeat_at = checked_at = self._now()
        was_asked_to_end = False
        with closing(self._start_ride()) as ride:
            while ride.is_running():
                self._wait(RIDE_CHECK)
                if source.input_count != reported:
                    reported = source.input_count
                    ride.report_input()
                elif self._now() > checked_at + FILM_CHECK and not was_asked_to_end:
                    checked_at = self._now()
                    if was_asked_to_end := source.is_inhibited():
                        ride.ask_to_end()
                if ride.has_sent_heartbeat():
                    heartbeat_at = self._now()
                should_go = was_asked_to_end or reported != at_start
                if should_go and self._now() > heartbeat_at + LONGEST_SILENCE:
                    break

    def _while_idle(self) -> None:
        """Run the ride, and run it again if need be, until there is input.

        A ride that ends without input has crashed or met a lock screen, so each retry waits longer.
        """
        pause, was_inhibited = max(self._seconds, SHORTEST_RETRY), False
        input_count = self._source.input_count
        while True:
            if self._source.is_inhibited() or self._source.is_in_use():
                wait, was_inhibited = min(INHIBITED_CHECK, pause), True
            elif was_inhibited:  # a film has just ended, so count the idle time from now
                wait, was_inhibited = self._seconds, False
            else:
                with suppress(OSError):  # the program may be missing during an upgrade
                    self._ride()
                wait, pause = pause, min(2 * pause, LONGEST_RETRY)
            if self._source.input_count != input_count or not self._stays_idle(wait):
                return

    def run(self) -> NoReturn:
        while True:
            self._wait(0 if self._source.is_idle else REREAD)
            if self._source.is_idle:
                self._while_idle()
