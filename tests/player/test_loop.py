"""The loop's clock, on a real backend."""

import time
from contextlib import closing
from itertools import islice

import numpy as np
import pytest

from passage.backends.offscreen import Offscreen
from passage.player.loop import play
from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.settings.options import Settings
from passage.settings.times import SECOND


class Ticking(Offscreen):
    """Its clock moves only in a wait, and a wait ends only on a tick of so many ns."""

    def __init__(self, tick):
        super().__init__((16, 9))
        self.now, self._tick = 0, tick

    def poll(self, timeout):
        self.now = -(-(self.now + round(timeout * SECOND)) // self._tick) * self._tick
        return True


def steps(count, tick, **options):
    """Seconds of ride from each frame to the next."""
    playback = Playback(Settings(quality="high", **options))
    with closing(Ticking(tick)) as backend:
        frames = play(backend, Painter(playback), clock=lambda: backend.now)
        return np.diff([playback.clock.time for _ in islice(frames, count)])[1:] / SECOND


def test_a_very_low_frame_rate_is_not_slow_motion():
    assert steps(4, tick=1, max_fps=1) == pytest.approx(1)


def test_every_step_is_even_on_the_millisecond_timer_that_we_ask_of_windows():
    assert steps(60, tick=SECOND // 1000, max_fps=60) == pytest.approx(1 / 60)
    assert steps(60, tick=SECOND // 64, max_fps=60).max() > 1.5 / 60  # on its usual one


def test_the_ride_resumes_from_where_it_was_paused():
    playback = Playback(Settings())

    class PressingSpace(Offscreen):
        def poll(self, timeout):
            time.sleep(timeout)
            playback.clock.paused = playback.clock.paused and timeout < 0.1
            return True

    with closing(PressingSpace((16, 9))) as backend:
        frames = play(backend, Painter(playback))
        next(frames)
        playback.clock.paused, paused_at = True, playback.clock.time
        next(frames)
    assert not playback.clock.paused
    assert playback.clock.time == paused_at
