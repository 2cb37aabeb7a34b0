"""Decides when input has woken the desktop, and when the keyboard may go back to it."""

import math
import time

GRACE = 0.5  # s after the first frame, in which input is still that which started the ride
JITTER = 10  # points that the mouse may stray without waking
BLIND = 0.25  # s after a key, in which the next is typed before its window can have been seen
LONGEST_BLIND = 1.0  # s for which keys that follow each other so are kept back
ECHO = 0.15  # s within which input that the desktop reports reaches us too, if it is going to
LONGEST_HOLD = 10.0  # s; a key that is down for longer is stuck


class Waking:
    """`at_once` is for a ride that no input started, and that so needs no grace."""

    def __init__(self, at_once: bool = False) -> None:
        self._armed_at = -math.inf if at_once else math.inf
        self._woken_at = math.inf
        self._report: tuple[float, float] | None = None  # of input: between what times it was
        self._held: set[int] = set()
        self._typed_at = self._settled_at = -math.inf
        self._resting_at: tuple[float, float] | None = None
        self._pointed_at: tuple[float, float] | None = None
        self._dismissed = False
        self._heard_at = -math.inf  # when there was last any input, even too slight to wake

    @property
    def is_armed(self) -> bool:
        return time.monotonic() > self._armed_at

    @property
    def is_woken(self) -> bool:
        """Whether the ride must vanish."""
        return self._woken_at < math.inf

    @property
    def is_over(self) -> bool:
        """Whether the keys that woke it are also let go, so that none repeats in a window."""
        now = time.monotonic()
        typing = bool(self._held) or now < self._typed_at + BLIND
        return (
            self._dismissed or (self.is_woken and not typing) or now > self._woken_at + LONGEST_HOLD
        )

    def arm(self) -> None:
        self._armed_at = min(self._armed_at, time.monotonic() + GRACE)

    def dismiss(self) -> None:
        """End at once, as for a lock."""
        self._dismissed = True

    def on_input(self, *_: object) -> None:
        self._heard_at = time.monotonic()
        if self.is_armed:
            self.wake()

    def wake(self) -> None:
        self._woken_at = min(self._woken_at, time.monotonic())

    def hear_of_input(self, lag: float) -> None:
        """The desktop saw some in the last `lag` seconds. Unless it was ours to judge, it wakes."""
        if self.is_armed and not self._report:
            self._report = (time.monotonic() - lag, time.monotonic())

    def review(self) -> None:
        if self._report and time.monotonic() > self._report[1] + ECHO:
            if self._heard_at < self._report[0]:
                self.wake()
            self._report = None

    def key(self, code: int, down: bool) -> None:
        self._heard_at = time.monotonic()
        if self._heard_at > self._woken_at + LONGEST_BLIND:  # this is meant for a window
            self._held.discard(code)
            return
        self._typed_at = self._heard_at
        if down:
            self._held.add(code)
            self.on_input()
        else:  # which does not wake: the key that started the ride is let go during it
            self._held.discard(code)

    def pointer(self, x: float, y: float) -> None:
        now = time.monotonic()
        if self._pointed_at not in (None, (x, y)):
            self._heard_at = now
        self._pointed_at = (x, y)
        if now < self._settled_at or not self.is_armed:
            self._resting_at = (x, y)
        # A compositor may say nothing of the pointer until it moves.
        elif not self._resting_at or math.dist(self._resting_at, (x, y)) > JITTER:
            self.on_input()

    def forget_pointer(self) -> None:
        """The monitors have changed, which gives the same spot other coordinates."""
        self._resting_at, self._settled_at = None, time.monotonic() + GRACE
