"""Tells when nobody is at the desktop. Each platform has its own `Source` of idleness."""

import math
import time
from collections.abc import Callable
from typing import Protocol

SLACK = 0.2  # s by which the desktop's clock and ours may seem to differ


class Source(Protocol):
    """A desktop's way to tell of idleness. It raises PassageError once the session has ended."""

    name: str
    is_idle: bool  # whether there has been no input for the time that was set
    input_count: int  # goes up whenever input ends a spell of idleness

    def set_time(self, seconds: float) -> None: ...

    def wait(self, timeout: float) -> None:
        """Return when `is_idle` may have changed, or after this long."""

    def is_inhibited(self) -> bool:
        """Whether a film or a call inhibits idling, or the screen is locked or off."""

    def is_in_use(self) -> bool:
        """Whether a key or a button is held, or a fullscreen program has the focus."""

    def blanking_time(self) -> float | None:
        """The seconds of idleness after which the desktop blanks or locks, if it says."""


class Counter:
    """The timing part of a Source, for a desktop that only says how long ago the last input was."""

    def __init__(self, seconds_idle: Callable[[], float], sleep: Callable[[float], None]) -> None:
        self._seconds_idle, self._sleep = seconds_idle, sleep
        self._seconds = math.inf
        self._input_at = time.monotonic() - seconds_idle()
        self.is_idle, self.input_count = False, 0

    def set_time(self, seconds: float) -> None:
        self._seconds = seconds

    def wait(self, timeout: float) -> None:
        """Sleep until the desktop could have become idle, or for `timeout`, and then ask it."""
        due = self._input_at + self._seconds - time.monotonic()
        self._sleep(timeout if self.is_idle else max(min(timeout, due), 0))
        idle = self._seconds_idle()
        before, self._input_at = self._input_at, time.monotonic() - idle
        self.input_count += self._input_at > before + SLACK
        self.is_idle = idle >= self._seconds
