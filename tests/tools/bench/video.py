"""`passage render` to video, beside drawing alone and encoding alone."""

import subprocess
import tempfile
import time
from collections import deque
from contextlib import closing
from fractions import Fraction
from itertools import islice, pairwise
from pathlib import Path

from passage.backends.offscreen import Offscreen
from passage.export.clip import Clip
from passage.export.videos import save_video
from passage.gl.context import read_raster
from passage.player.loop import play
from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.settings.options import Settings
from passage.settings.times import SECOND
from tests import rigs

RATE, FRAMES = 60, 300


def video(*_):
    print("\n| 5 s to .mp4 | drawing | encoding | `passage render` |\n|---|---|---|---|")
    for size in ((640, 360), (1920, 1080)):
        with tempfile.TemporaryDirectory() as folder, closing(Offscreen(size)) as backend:
            views = play(backend, Painter(Playback(Settings(seed=1))), SECOND // RATE)
            rasters = [read_raster(*size) for _ in islice(views, FRAMES)]
            out, times = Path(folder, "a.mp4"), [time.perf_counter()]
            deque(islice(views, FRAMES), 0)
            times.append(time.perf_counter())
            save_video(out, Clip(rasters[0], iter(rasters[1:]), Fraction(RATE), FRAMES, ""))
            times.append(time.perf_counter())
            words = [
                "render",
                out,
                "--size",
                "{}x{}".format(*size),
                "--duration",
                "5",
                "--seed",
                "1",
            ]
            subprocess.run([*rigs.PASSAGE, *words], check=True)
            times.append(time.perf_counter())
        print(
            "| {}x{} |".format(*size), *(f"{b - a:.1f} s |" for a, b in pairwise(times)), flush=True
        )
