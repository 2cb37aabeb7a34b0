"""When a surface may show its next frame.

A compositor never says that a surface is hidden; it just stops asking for frames, and a vsynced
swap then blocks for good. So swaps never wait, and we listen for those requests ourselves.
"""

import math
import time
from collections.abc import Callable

from passage.backends.wayland.client import Proxy

PATIENCE = 0.25  # s with no request for a frame, after which the surface counts as hidden


class Frames:
    """`wait` handles events for up to so many seconds."""

    def __init__(self, surface: Proxy, wait: Callable[[float], None]) -> None:
        self._surface, self._wait = surface, wait
        self._callback: Proxy | None = None  # until the compositor asks for the next frame
        self._sent_at = self._asked_at = -math.inf

    def stop_waiting(self, *_: object) -> None:
        if self._callback:
            self._callback.forget()
            self._callback, self._asked_at = None, time.monotonic()

    @property
    def is_hidden(self) -> bool:
        return bool(self._callback) and time.monotonic() > self._sent_at + PATIENCE

    @property
    def is_pending(self) -> bool:
        return bool(self._callback) and not self.is_hidden

    def _hold(self, refreshes: int, refresh: float) -> None:
        """What is sent upon the request shows a refresh after the last frame; so hold it longer."""
        while self._callback and (left := self._sent_at + PATIENCE - time.monotonic()) > 0:
            self._wait(left)
        if refreshes > 1:
            # If we were busy drawing, we heard of the request later than it was made.
            due = min(self._asked_at, self._sent_at + 1 / refresh) + (refreshes - 1) / refresh
            while (left := due - time.monotonic()) > 0:
                self._wait(left)

    def show(self, swap: Callable[[], object], refreshes: int, refresh: float) -> None:
        if refreshes:
            self._hold(refreshes, refresh)
        if self._callback:
            swap()
            return
        self._callback = self._surface.send("frame", makes="wl_callback").on(done=self.stop_waiting)
        swap()
        self._sent_at = time.monotonic()
