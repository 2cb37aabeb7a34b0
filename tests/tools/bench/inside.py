"""Times frames from inside the process, offscreen. It needs no display, so it suits any GPU.

With GALLIUM_NOOP=1, Mesa accepts every call and draws nothing, which leaves Python's share.
"""

import argparse
import ctypes
import gc
import random
import time
from contextlib import closing
from functools import partial
from unittest.mock import patch

import numpy as np

from passage.backends.offscreen import Offscreen
from passage.gl import GL, context
from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.render.quality import QUALITIES
from passage.settings.options import SEEDS, STYLES, VIEWS, Settings
from passage.settings.places import PLACES
from passage.settings.times import SECOND
from passage.settings.values import SIZE

RATE = 60
WARM_UP = 2 * RATE  # frames in which shaders are compiled
TIME_ELAPSED = 0x88BF  # a query of OpenGL 3.3
CHOICES = {"quality": QUALITIES, "style": STYLES, "view": VIEWS, "world": PLACES}


def timed(settings, size, seconds):
    """For each frame, the milliseconds that issuing it took, and that the GPU took."""
    with closing(Offscreen(size)) as backend:
        painter, query = Painter(Playback(settings)), context.new(GL.glGenQueries)
        times, nanoseconds = [], ctypes.c_uint()
        for _ in range(WARM_UP + seconds * RATE):
            GL.glBeginQuery(TIME_ELAPSED, query)
            began = time.perf_counter()
            painter.playback.advance(SECOND // RATE)
            painter.draw(backend.view())
            issuing = time.perf_counter() - began
            GL.glEndQuery(TIME_ELAPSED)
            GL.glGetQueryObjectuiv(query, GL.GL_QUERY_RESULT, nanoseconds)
            times.append((issuing * 1e3, nanoseconds.value / 1e6))
        return np.transpose(times[WARM_UP:])


def gl_calls(settings):
    """The mean number in a frame, over ten minutes."""
    calls = 0

    def counted(function, *arguments):
        nonlocal calls
        calls += 1
        return function(*arguments)

    functions = {name: partial(counted, f) for name, f in vars(GL).items() if name[:2] == "gl"}
    with patch.dict(vars(GL), functions), closing(Offscreen((16, 9))) as backend:
        painter = Painter(Playback(settings))
        for _ in range(frames := 6000):
            painter.playback.advance(SECOND // 10)
            painter.draw(backend.view())
    return calls / frames


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=SIZE.read)
    parser.add_argument("--vary", nargs="+", choices=CHOICES, default=["quality"])
    parser.add_argument("--quality", choices=QUALITIES, default="high", help="of the other rows")
    parser.add_argument("--seconds", type=int, default=120, help="of ride in each row")
    parser.add_argument("--seed", type=int, default=random.randrange(SEEDS))
    given = parser.parse_args()
    gc.set_threshold(50_000)  # as the program does
    with closing(Offscreen(given.size)):
        print("{}x{} on".format(*given.size), context.renderer_name(), "with seed", given.seed)
    print("| ms | issuing, median | mean | longest | GPU, median | 99th percentile |")
    print("|---" * 6 + "|")
    usual = {"quality": given.quality, "seed": given.seed}
    for name in given.vary:
        for value in CHOICES[name]:
            issuing, gpu = timed(Settings(**usual | {name: value}), given.size, given.seconds)
            figures = (
                *(f(issuing) for f in (np.median, np.mean, max)),
                *np.percentile(gpu, (50, 99)),
            )
            print(f"| {value} |", *(f"{figure:.2f} |" for figure in figures), flush=True)
    print(f"\nGL calls in a frame: {gl_calls(Settings(**usual)):.0f}")


if __name__ == "__main__":
    main()
