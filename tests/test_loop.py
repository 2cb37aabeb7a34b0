"""The loop's clock, on a real backend."""

import time
from contextlib import closing

from passage.backends.offscreen import Offscreen
from passage.loop import play
from passage.options import Settings
from passage.show import Show
from passage.values import SECOND


def test_a_very_low_frame_rate_is_not_slow_motion():
    show = Show(Settings(max_fps=1))
    with closing(Offscreen((16, 9))) as backend:
        times = [show.time for _ in zip(range(4), play(backend, show), strict=False)]
    assert times[3] - times[2] > 0.9 * SECOND


def test_the_ride_resumes_from_where_it_was_paused():
    show = Show(Settings())

    class PressingSpace(Offscreen):
        def poll(self, timeout):
            time.sleep(timeout)
            show.paused = show.paused and timeout < 0.1
            return True

    with closing(PressingSpace((16, 9))) as backend:
        frames = play(backend, show)
        next(frames)
        show.paused, paused_at = True, show.time
        next(frames)
    assert not show.paused
    assert show.time == paused_at
