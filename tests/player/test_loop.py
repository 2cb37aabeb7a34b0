"""The loop's clock, on a real backend."""

import time
from contextlib import closing

from passage.backends.offscreen import Offscreen
from passage.player.loop import play
from passage.player.painter import Painter
from passage.player.show import Show
from passage.settings.options import Settings
from passage.settings.times import SECOND


def test_a_very_low_frame_rate_is_not_slow_motion():
    show = Show(Settings(max_fps=1))
    with closing(Offscreen((16, 9))) as backend:
        times = [show.clock.time for _ in zip(range(4), play(backend, Painter(show)), strict=False)]
    assert times[3] - times[2] > 0.9 * SECOND


def test_the_ride_resumes_from_where_it_was_paused():
    show = Show(Settings())

    class PressingSpace(Offscreen):
        def poll(self, timeout):
            time.sleep(timeout)
            show.clock.paused = show.clock.paused and timeout < 0.1
            return True

    with closing(PressingSpace((16, 9))) as backend:
        frames = play(backend, Painter(show))
        next(frames)
        show.clock.paused, paused_at = True, show.clock.time
        next(frames)
    assert not show.clock.paused
    assert show.clock.time == paused_at
