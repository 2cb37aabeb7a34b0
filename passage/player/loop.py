"""The one clock: paces the frames and moves the ride by the time that has really passed."""

import time
from collections.abc import Iterator, Sequence

from passage.backends import Backend, View
from passage.gl.context import is_software
from passage.player.governor import DETAIL, Governor
from passage.player.painter import Painter
from passage.settings.values import SECOND

LONGEST_STEP = SECOND // 4  # a stall or a suspend moves the ride no further than this
IDLE = 0.25  # s between looks while there is nothing to draw; an event ends the wait


def play(backend: Backend, painter: Painter, step: int = 0) -> Iterator[View]:
    """Ride until the backend ends, yielding each view when it is drawn and not yet presented.

    With a `step`, each frame is that many nanoseconds after the last, and none is waited for.
    """
    show = painter.show
    governor = Governor(show.settings, is_software())
    last = due = time.monotonic_ns()
    wait, resting = 0.0, True
    drawn: Sequence[View] = ()
    while backend.poll(wait):
        now = time.monotonic_ns()
        if now < due:
            wait = (due - now) / SECOND
            continue
        views = backend.views()
        if views:
            longest = max(LONGEST_STEP, due - last)  # a cap of a few frames a second is no stall
            elapsed = 0 if resting else step or min(now - last, longest)
            show.advance(elapsed)
            painter.detail.advance(0 if show.clock.paused else elapsed)
        last = now
        if resting := not views or (views == drawn and not show.stale):
            governor.rest()
            drawn, wait = views, IDLE
            continue
        if drawn and views != drawn:
            governor.start_over()

        for view in views:
            backend.select(view)
            painter.draw(view)
            yield view
            backend.present(view)
        drawn, wait = views, 0.0
        if not step:
            governor.count_frame(now)
            fps, quality, painter.resolution, _ = governor.step
            painter.detail.wanted = DETAIL[quality]
            if fps:  # a late frame starts the beat afresh, rather than hurrying those after it
                period = SECOND // fps
                due = max(due + period, now + period // 2)
                wait = max(due - time.monotonic_ns(), 0) / SECOND
