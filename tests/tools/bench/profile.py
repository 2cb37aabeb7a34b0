"""What each part of a frame costs, on one thread. Run it with LP_NUM_THREADS=0."""

import random
import sys
import time
from collections import Counter
from contextlib import closing
from unittest.mock import patch

import numpy as np

from passage.backends.offscreen import Offscreen
from passage.gl import GL
from passage.render import parts, renderer
from passage.render.quality import QUALITIES
from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.settings.values import SIZE
from passage.tunnel.tunnel import Tunnel

MOMENTS, TRIES = 40, 3


def costs(frame, request, painter):
    """Each part's name, and the least seconds that it took."""
    draw, times = GL.glDrawArraysInstanced, []

    def finished(*arguments):
        began = time.perf_counter()
        draw(*arguments)
        GL.glFinish()
        times.append(time.perf_counter() - began)

    with (
        patch.object(GL, "glDrawArraysInstanced", finished),
        patch.object(renderer, "parts", wraps=parts.parts) as planner,
        patch.object(painter, "_planned", None),
    ):
        for _ in range(TRIES):
            painter.draw(frame, request)
    drawn = parts.parts(*planner.call_args.args)
    return zip((part.name for part in drawn), np.reshape(times, (TRIES, -1)).min(0), strict=True)


def main(size, style="coaster", view="ride", quality="high", world="auto"):
    settings, total = Settings(style=style, view=view, world=world), Counter()
    request = renderer.Request(settings, *size, 1.0, QUALITIES[quality])
    with closing(Offscreen(size)):
        painter = renderer.Renderer()
        for n in range(MOMENTS):
            frame = Tunnel(request.settings, n).frame(random.Random(n).randrange(3000) * SECOND)
            while n == 0 and not painter._rehearsed:
                painter.draw(frame, request)
            for name, seconds in costs(frame, request, painter):
                total[name] += 1e3 * seconds / MOMENTS
    print(*(f"{name} {ms:.2f}" for name, ms in total.most_common()), sep="\n")
    print(f"all {total.total():.1f} ms")


if __name__ == "__main__":
    main(SIZE.read(sys.argv[1]), *sys.argv[2:])
