"""The loop's clock, on a real backend."""

import time
from contextlib import closing

from passage.backends.offscreen import Offscreen
from passage.player.loop import play
from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.settings.options import Settings
from passage.settings.times import SECOND


def test_a_very_low_frame_rate_is_not_slow_motion():
    playback = Playback(Settings(max_fps=1))
    with closing(Offscreen((16, 9))) as backend:
        times = [
            playback.clock.time
            for _ in zip(range(4), play(backend, Painter(playback)), strict=False)
        ]
    assert times[3] - times[2] > 0.9 * SECOND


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
