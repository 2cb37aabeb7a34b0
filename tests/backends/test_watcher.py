"""The watcher's rules, on a made-up desktop whose clock moves only when the watcher waits."""

import math
from contextlib import suppress
from itertools import pairwise

import pytest

from passage.errors import PassageError
from passage.watcher import Watcher

IDLE = 60


def never(now):
    return False


class Desktop:
    """Input comes at the seconds in `inputs`, and the session ends at `end`."""

    def __init__(self, end, inputs=(), film=never, in_use=never):
        self.now, self._end, self._inputs = 0.0, end, inputs
        self._seconds = math.inf
        self.is_inhibited, self.is_in_use = lambda: film(self.now), lambda: in_use(self.now)

    @property
    def input_count(self):
        return sum(moment <= self.now for moment in self._inputs)

    @property
    def _idle_at(self):
        return max([0, *self._inputs[: self.input_count]]) + self._seconds

    @property
    def is_idle(self):
        return self.now >= self._idle_at

    def set_time(self, seconds):
        self._seconds = seconds

    def wait(self, timeout):
        events = [moment for moment in (*self._inputs, self._idle_at) if moment > self.now]
        self.now = min([self.now + timeout, *events])
        if self.now > self._end:
            raise PassageError("the session has ended")


class Ride:
    """It hangs after `hangs_after` seconds, and until then ends when it is told to."""

    def __init__(self, desktop, crashes_after=math.inf, hangs_after=math.inf, wakes=True):
        self._desktop, self._wakes, self._is_over = desktop, wakes, False
        self.began, self.ended = desktop.now, None
        self._crashes_at, self._hangs_at = self.began + crashes_after, self.began + hangs_after

    def is_running(self):
        return not self._is_over and self._desktop.now < self._crashes_at

    def has_sent_heartbeat(self):
        return self._desktop.now < self._hangs_at

    def report_input(self):
        self._is_over = self._wakes and self.has_sent_heartbeat()

    def ask_to_end(self):
        self._is_over = self.has_sent_heartbeat()

    def close(self):
        self.ended = self._desktop.now


def spans(desktop, **behaviour):
    """The seconds at which each ride began and ended."""
    rides = []

    def start():
        rides.append(Ride(desktop, **behaviour))
        return rides[-1]

    with suppress(PassageError):
        Watcher(desktop, IDLE, start, lambda: desktop.now).run()
    return [(round(ride.began), round(ride.ended, 1)) for ride in rides]


def test_it_rides_after_each_spell_of_idleness():
    assert spans(Desktop(199.95, inputs=(30, 100))) == [(90, 100), (160, 200)]


@pytest.mark.parametrize("hangs_after", [0, 20, 39.9])
def test_a_hung_ride_is_killed_within_two_seconds_of_input_and_not_before(hangs_after):
    [(_, ended)] = spans(Desktop(150, inputs=(100,)), hangs_after=hangs_after)
    assert 100 <= ended < 102


def test_a_ride_that_took_input_for_jitter_stays_but_is_killed_if_it_hangs_later():
    [(_, ended)] = spans(Desktop(130, inputs=(100,)), wakes=False, hangs_after=60)
    assert 120 < ended < 122


@pytest.mark.parametrize("hangs_after", [0, math.inf])
def test_a_film_ends_a_ride_and_the_count_starts_again_after_it(hangs_after):
    first, second = spans(Desktop(500, film=lambda now: 100 < now < 300), hangs_after=hangs_after)
    assert 100 < first[1] < 104 and 360 <= second[0] <= 370


def test_a_fullscreen_program_or_a_held_key_keeps_it_away():
    [(began, _)] = spans(Desktop(500, in_use=lambda now: now < 300))
    assert 360 <= began <= 370


def test_each_crash_doubles_the_wait_up_to_an_hour():
    starts = [began for began, _ in spans(Desktop(15_000), crashes_after=0)]
    waits = [later - earlier for earlier, later in pairwise(starts)]
    assert waits == [60, 120, 240, 480, 960, 1920, 3600, 3600, 3600]
