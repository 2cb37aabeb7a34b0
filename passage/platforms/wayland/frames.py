"""Paces a Wayland surface by its frame callbacks.

A compositor never says that a surface is hidden. It just stops answering frame callbacks, and a
vsynced swap then blocks for ever. So we swap with no vsync, and wait for the callbacks ourselves.
"""

import math
import time
from collections.abc import Callable

from passage.platforms.wayland.client import Proxy

PATIENCE = 0.25  # s; a surface whose callback is later than this counts as hidden


class Frames:
    """`wait(seconds)` must handle Wayland events, and return after one or after that long."""

    def __init__(self, surface: Proxy, wait: Callable[[float], None]) -> None:
        self._surface, self._wait = surface, wait
        self._callback: Proxy | None = None  # the frame callback that has not been answered yet
        self._sent_at = self._answered_at = -math.inf
        self.has_answered = False  # an answer proves that the compositor has shown the surface

    def _on_answer(self, *_: object) -> None:
        self.has_answered = True
        self.stop_waiting()

    def stop_waiting(self, *_: object) -> None:
        if self._callback:
            self._callback.forget()
            self._callback, self._answered_at = None, time.monotonic()

    @property
    def is_hidden(self) -> bool:
        return bool(self._callback) and time.monotonic() > self._sent_at + PATIENCE

    @property
    def is_pending(self) -> bool:
        return bool(self._callback) and not self.is_hidden

    def _wait_for_refresh(self, refreshes: int, refresh: float) -> None:
        """Wait until a swap would be shown `refreshes` refreshes after the last one.

        A swap right after the callback is shown one refresh later. For any further refreshes we
        wait by the clock. `refresh` is the monitor's rate in Hz.
        """
        while self._callback and (left := self._sent_at + PATIENCE - time.monotonic()) > 0:
            self._wait(left)
        if refreshes > 1:
            # If we were drawing when the answer came, we read it late. It cannot have come more
            # than one refresh after our swap.
            due = min(self._answered_at, self._sent_at + 1 / refresh) + (refreshes - 1) / refresh
            while (left := due - time.monotonic()) > 0:
                self._wait(left)

    def show(self, swap: Callable[[], object], refreshes: int, refresh: float) -> None:
        if refreshes:
            self._wait_for_refresh(refreshes, refresh)
        if self._callback:
            swap()
            return
        self._callback = self._surface.send("frame", makes="wl_callback").on(done=self._on_answer)
        swap()
        self._sent_at = time.monotonic()
