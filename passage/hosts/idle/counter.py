"""Idleness on a desktop that only says how long ago the last input was."""

import math
import time
from collections.abc import Callable

SLACK = 0.2  # s by which the desktop's clock and ours may seem to differ


class Counter:
    def __init__(self, seconds_idle: Callable[[], float], sleep: Callable[[float], None]) -> None:
        self._seconds_idle, self._sleep = seconds_idle, sleep
        self._seconds = math.inf
        self._input_at = time.monotonic() - seconds_idle()
        self.is_idle, self.stirs = False, 0

    def set_time(self, seconds: float) -> None:
        self._seconds = seconds

    def wait(self, timeout: float) -> None:
        """Until then it cannot be idle, so there is no need to ask."""
        due = self._input_at + self._seconds - time.monotonic()
        self._sleep(timeout if self.is_idle else max(min(timeout, due), 0))
        idle = self._seconds_idle()
        before, self._input_at = self._input_at, time.monotonic() - idle
        self.stirs += self._input_at > before + SLACK
        self.is_idle = idle >= self._seconds
