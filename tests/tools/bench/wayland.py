"""The window and the fullscreen ride under sway, where frames are counted from inside."""

import time

import psutil

from tests.desktop import compositors
from tests.faults.rigs import tapped

SIZES = ("854x480", "1920x1080", "2560x1440")
SETTLE, SECONDS = 3, 4


def _measure(sway, way):
    words = way, "--quality", "high", "--max-fps", 0
    with tapped(None, *words, **sway.variables) as (process, frames):
        time.sleep(SETTLE)
        watched, before = psutil.Process(process.pid), len(frames())
        watched.cpu_percent()
        time.sleep(SECONDS)
        load, fps = watched.cpu_percent() / 100, (len(frames()) - before) / SECONDS
    return f"{fps:.0f} fps, {1e3 * load / fps:.1f} ms"


def wayland(*_):
    print("\n| sway at 60 Hz | --window | --monitor 0 |\n|---|---|---|")
    with compositors.sway() as sway:
        for size in SIZES:
            sway.tell(f"output HEADLESS-1 mode {size}")
            cells = (_measure(sway, way) for way in ("--window", "--monitor=0"))
            print("|", size, "|", " | ".join(cells), "|", flush=True)
