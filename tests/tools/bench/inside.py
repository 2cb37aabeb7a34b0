"""Times frames from inside the process, offscreen. It needs no display, so it suits any GPU.

With GALLIUM_NOOP=1, Mesa accepts every call and draws nothing, which leaves Python's share.
"""

import gc
import random
import sys
import time
from collections import deque
from contextlib import closing
from functools import partial
from itertools import islice

import numpy as np

from passage.backends.offscreen import Offscreen
from passage.gl import GL
from passage.gl.context import renderer_name
from passage.player.loop import play
from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.settings.options import SEEDS, STYLES, Settings
from passage.settings.times import SECOND
from passage.settings.values import SIZE
from passage.tunnel.programme import DECK_SECONDS

RATE = 60


def gl_calls(style):
    """The mean number in a frame, over a deck of chapters."""
    functions = {name: each for name, each in vars(GL).items() if name.startswith("gl")}
    calls = 0

    def counted(function, *arguments):
        nonlocal calls
        calls += 1
        return function(*arguments)

    vars(GL).update({name: partial(counted, each) for name, each in functions.items()})
    frames = DECK_SECONDS * 10
    with closing(Offscreen((16, 9))) as backend:
        deque(
            islice(play(backend, Painter(Playback(Settings(style=style))), SECOND // 10), frames), 0
        )
    vars(GL).update(functions)
    return calls / frames


def main(size, seconds=DECK_SECONDS):
    gc.set_threshold(50_000)  # as the program does
    backend = Offscreen(size)
    print("{}x{} on {}, {} s of ride at {} fps".format(*size, renderer_name(), seconds, RATE))
    print("| style | frame, mean | 99th percentile | longest | of which issuing it, mean |")
    print("|---|---|---|---|---|")
    for style in STYLES:
        playback = Playback(Settings(style=style, seed=random.randrange(SEEDS), quality="high"))
        finish, issued, finished = backend.present, [], []

        def present(refreshes, finish=finish, finished=finished):
            finish(refreshes)
            finished.append(time.perf_counter())

        backend.present = present
        for _ in islice(play(backend, Painter(playback), SECOND // RATE), seconds * RATE):
            issued.append(time.perf_counter())
        backend.present = finish
        frames = np.diff(finished)[RATE:] * 1e3
        issuing = np.subtract(issued[1:], finished)[RATE:] * 1e3
        figures = frames.mean(), np.percentile(frames, 99), frames.max(), issuing.mean()
        print(f"| {style} |", *(f"{figure:.3f} ms |" for figure in figures))
    print("\nGL calls in a frame:", *(f"{style} {gl_calls(style):.0f}" for style in STYLES))


if __name__ == "__main__":
    main(SIZE.read(sys.argv[1]), *map(int, sys.argv[2:]))
