"""The one clock: paces the frames and moves the ride by the time that has really passed."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from passage.backends import Backend
from passage.gl.context import is_software, seconds_for
from passage.platforms.surface import View
from passage.player.governor import Governor
from passage.player.ladder import USUAL_FPS
from passage.player.painter import Painter
from passage.settings.times import SECOND

LONGEST_STEP = SECOND // 4  # a stall or a suspend moves the ride no further than this
ON_THE_BEAT = SECOND // 400  # a frame that is less late than this counts as on time
IDLE = 0.25  # s between polls while there is nothing to draw; an event ends the wait


def _draw(painter: Painter, view: View, timed: bool) -> float:
    if timed:
        return seconds_for(partial(painter.draw, view))
    painter.draw(view)
    return 0.0


def play(
    backend: Backend,
    painter: Painter,
    step: int = 0,
    clock: Callable[[], int] = time.monotonic_ns,
) -> Iterator[View]:
    """Ride until the backend ends, yielding each view when it is drawn and not yet presented.

    With a `step`, each frame is that many nanoseconds after the last, and none is waited for.
    """
    playback = painter.playback
    if step:
        painter.fps.value = painter.fps.wanted = SECOND / step
    governor: Governor | None = None
    last = due = clock()
    wait, resting = 0.0, True
    drawn: Sequence[View] = ()
    while backend.poll(wait):
        now = clock()
        if now < due:
            wait = (due - now) / SECOND
            continue
        moment = due if now - due < ON_THE_BEAT else now
        views = [view for view in backend.views() if view.is_visible]
        if views:
            longest = max(LONGEST_STEP, due - last)  # a cap of a few frames a second is no stall
            elapsed = 0 if resting else step or min(moment - last, longest)
            playback.advance(elapsed)
            painter.detail.advance(0 if playback.clock.paused else elapsed)
            painter.fps.advance(elapsed)
        last = moment
        was_resting, resting = resting, not views or (views == drawn and not playback.stale)
        if resting:
            drawn, wait = views, IDLE
            continue

        if not governor:
            views[0].surface.select()
            governor = Governor(playback.settings, is_software())
        governor.watch(views, playback.settings, was_resting or painter.is_rehearsing)
        if not step and not painter.exact:
            painter.set_quality(governor.step.quality)
        gpu = 0.0
        for view in views:
            view.surface.select()
            gpu += _draw(painter, view, governor.wants_gpu_time)
            yield view
            # Only the first waits for its monitor, or the waits would add up.
            with governor.presenting():
                view.surface.present(governor.step.refreshes if view is views[0] else 0)
        drawn, wait = views, 0.0
        if not step:
            governor.count_frame(now, gpu)
            painter.resolution = governor.step.resolution
            painter.fps.wanted = min(governor.step.fps or math.inf, views[0].refresh or USUAL_FPS)
            if fps := governor.step.fps:
                period = round(SECOND / fps)
                # A late frame starts the beat afresh, rather than hurrying those after it.
                due = max(due + period, now + period // 2)
                wait = max(due - clock(), 0) / SECOND
