"""Decides when input has woken the desktop, and when the keyboard may go back to it.

    drawn unseen  |  shown           |  woken: the desktop shows  |  over
    --------------+------------------+----------------------------+------
    input cancels |  we hold the keyboard ----------------------->|

The keyboard is held for a moment after the ride has gone, because someone who wakes it by typing a
password has not yet seen which window has the focus.
"""

import math
import time
from collections.abc import Callable

# The mouse is ignored for this long after the ride appears, as it may still be moving from the
# click that started the ride.
GRACE = 0.5  # s
JITTER = 10  # points that the mouse may stray without waking
TYPING_GAP = 0.25  # s; a key that follows the last so soon was typed without a glance at the screen
LONGEST_TYPING = 1.0  # s after waking; any later typing is meant for a window
LONGEST_HOLD = 10.0  # s; a key that is down for longer is stuck
DELIVERY_TIME = 0.15  # s; input that the desktop reports reaches us within this time, or never


class Waking:
    """Judges the input to a fullscreen ride.

    A `watched` ride was started by idleness and not by a click, so GRACE does not apply to it.
    """

    def __init__(self, watched: bool = False, clock: Callable[[], float] = time.monotonic) -> None:
        self._watched, self._now = watched, clock
        self._shown_at = self._woken_at = math.inf
        self._received_at = -math.inf  # when we last received any input, even jitter
        self._typed_at = self._pointer_settles_at = -math.inf
        self._reported: tuple[float, float] | None = None  # there was input between these times
        # Keys that are down, and would repeat in a window if we let go.
        self._held: set[int] = set()
        self._resting_at: tuple[float, float] | None = None
        self._pointed_at: tuple[float, float] | None = None
        self._dismissed = False

    @property
    def has_shown(self) -> bool:
        return self._shown_at < math.inf

    @property
    def _is_past_grace(self) -> bool:
        return self._watched or self._now() > self._shown_at + GRACE

    @property
    def is_woken(self) -> bool:
        """Whether the ride must vanish."""
        return self._woken_at < math.inf

    @property
    def is_over(self) -> bool:
        """Whether the keyboard must go back too."""
        now, woken_at = self._now(), self._woken_at
        is_typing = now < min(self._typed_at + TYPING_GAP, woken_at + LONGEST_TYPING)
        is_holding = bool(self._held) and now < woken_at + LONGEST_HOLD
        return self._dismissed or (self.is_woken and not is_typing and not is_holding)

    def on_shown(self) -> None:
        self._shown_at = min(self._shown_at, self._now())

    def wake(self) -> None:
        self._woken_at = min(self._woken_at, self._now())

    def dismiss(self) -> None:
        """End at once and give the keyboard straight back, as when a lock screen appears."""
        self._dismissed = True

    def on_input(self, *_: object) -> None:
        """A click, a scroll or a touch."""
        self._received_at = self._now()
        if self._is_past_grace:
            self.wake()

    def on_key(self, code: int, down: bool, repeats: bool = True) -> None:
        """A release does not wake, since the key that started the ride is let go during it."""
        self._received_at = self._typed_at = now = self._now()
        if not down:
            self._held.discard(code)
        elif not self.has_shown or now > self._woken_at + LONGEST_TYPING:
            self.dismiss()  # the user is typing into a window that they can see
        else:
            self._held |= {code} if repeats else set()
            self.wake()

    def on_keys_already_down(self) -> None:
        """A key was down when we got the keyboard, so the user was not really idle."""
        if self._watched and not self.is_woken:
            self.dismiss()

    def on_pointer(self, x: float, y: float) -> None:
        now = self._now()
        if self._pointed_at not in (None, (x, y)):
            self._received_at = now
        self._pointed_at = (x, y)
        if now < self._pointer_settles_at or not self.has_shown or not self._is_past_grace:
            self._resting_at = (x, y)
        # A compositor may say nothing of the pointer until it moves.
        elif not self._resting_at or math.dist(self._resting_at, (x, y)) > JITTER:
            self.on_input()

    def forget_pointer(self) -> None:
        """Our windows have changed, which gives the same spot other coordinates."""
        self._resting_at, self._pointer_settles_at = None, self._now() + GRACE

    def on_report(self, lag: float) -> None:
        """The desktop saw input within the last `lag` seconds.

        That wakes the ride, unless we received the input ourselves and took it for mouse jitter.
        """
        if self._watched and not self.has_shown:
            self.dismiss()
        elif self._is_past_grace and not self._reported:
            self._reported = (self._now() - lag, self._now())

    def review(self) -> None:
        """Act on a report, once the input that it tells of has had time to reach us."""
        if self._reported and self._now() > self._reported[1] + DELIVERY_TIME:
            if self._received_at < self._reported[0]:
                self.wake()
            self._reported = None
