"""The watcher over many cycles of idling and waking: how soon the ride shows, and what grows.

`python -m tests.tools.bench.waking sway 500` runs a long series on one desktop.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from tests import rigs
from tests.desktop.compositors import A
from tests.tools.bench.waiting import DESKTOPS

IDLE = 1.0  # s
GRACE = 0.6  # s in which a new ride ignores input
SHADER_CACHE = str(Path.home() / ".cache")
RED = "--world", "none", "--colors", "red", "--glow", 0, "--max-fps", 15


def _shows_red(desktop):
    picture = desktop.screen().astype(int)
    is_dark = (picture.max(axis=-1) < 10).mean() > 0.7
    return is_dark and (picture[..., 0] - picture[..., 2] > 60).any()


def _wake(desktop):
    desktop.press(A) if hasattr(desktop, "press") else desktop.xdotool("key a")


def _cycle(desktop, watcher):
    """Seconds from the start of the ride's process to its picture, and what the watcher holds."""
    [ride] = rigs.eventually(watcher.children)
    began = time.monotonic()
    rigs.eventually(lambda: _shows_red(desktop))
    delay = time.monotonic() - began
    time.sleep(GRACE)
    _wake(desktop)
    rigs.eventually(lambda: not ride.is_running())
    return delay, (watcher.memory_info().rss // 1000, watcher.num_fds(), watcher.num_threads())


def cycles(name, count):
    with tempfile.TemporaryDirectory() as home, DESKTOPS[name]() as desktop:
        variables = {"HOME": home, "XDG_CACHE_HOME": SHADER_CACHE} | desktop.variables
        with rigs.riding("watch", "--idle", IDLE, *RED, **variables) as process:
            watcher = psutil.Process(process.pid)
            delays, held = zip(*(_cycle(desktop, watcher) for _ in range(count)), strict=True)
    marks = ("{} kB, {} files, {} threads".format(*held[n]) for n in (0, count // 2, -1))
    print(f"{name}, {count} cycles: {median(delays):.2f} s to a picture;", "; ".join(marks))


def waking(_, rounds):
    print("\nFrom idleness to the ride, and the watcher after its first, middle and last cycles:")
    for name in DESKTOPS:
        cycles(name, rounds)


if __name__ == "__main__":
    cycles(sys.argv[1], int(sys.argv[2]))
