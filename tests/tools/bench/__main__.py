"""`make bench`: Passage beside the other tunnel savers, in the same kind of window on one Xvfb.

Rounds are interleaved, each with a fresh seed and start, and every figure is their median.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psutil
from Xlib import X

from passage.settings.chapters import CHAPTERS
from passage.settings.options import SEEDS, STYLES
from passage.tunnel.programme import DECK_SECONDS
from tests import rigs
from tests.desktop.rigs import two_monitors
from tests.faults.rigs import tapped
from tests.studio import chapter_start
from tests.tools.bench.video import video
from tests.tools.bench.waiting import waiting
from tests.tools.bench.waking import waking
from tests.tools.bench.watch import first_frame, load_when_unmapped, watch
from tests.tools.bench.wayland import wayland

HACKS = "/usr/libexec/xscreensaver"
FULL_HD, ULTRA_HD, PREVIEW = (1920, 1080), (3840, 2160), (423, 237)
FLAT_OUT = "--quality high --max-fps 0"
ATUNNEL = [f"{HACKS}/atunnel", "--root"]

# Each gives a fresh command. timetunnel plays a fixed 28 s film, so it starts anywhere in that.
PEERS = {
    "atunnel": lambda: [*ATUNNEL, "--delay", 0],
    "timetunnel": lambda: (
        f"{HACKS}/timetunnel --root --delay 0 -start {random.randrange(23)}".split()
    ),
    "blocktube": lambda: f"{HACKS}/blocktube --root --delay 0".split(),
    "hufo_tunnel": lambda: f"{HACKS}/hufo_tunnel --root -x 0 -y 0 -M 0".split(),
}


def passage(options, chapter=None):
    def command():
        seed = random.randrange(SEEDS)
        start = random.randrange(DECK_SECONDS)
        if chapter:
            start = round(chapter_start(chapter, seed) + random.randrange(2, 16))
        return [*rigs.PASSAGE, "--seed", seed, "--start", start, *options.split()]

    return command


def interleaved(entrants, measure, rounds):
    results = {name: [] for name in entrants}
    for _ in range(rounds):
        for name, command in entrants.items():
            results[name].append(measure(command()))
    return results


def race(display, title, entrants, size, rounds, seconds=3, settle=1):
    results = interleaved(entrants, lambda c: watch(display, c, size, seconds, settle), rounds)
    print(f"\n{title}\n\n| | fps | range | CPU a frame | cores | 99th / median | memory |")
    print("|---" * 7 + "|")
    for name, runs in results.items():
        fps, cpu, load, uneven, memory = (
            median(getattr(run, figure) for run in runs)
            for figure in ("fps", "cpu_per_frame", "load", "unevenness", "memory")
        )
        spread = f"{min(run.fps for run in runs):.0f} to {max(run.fps for run in runs):.0f}"
        cells = f"{fps:.0f} | {spread} | {cpu * 1e3:.1f} ms | {load:.2f} | {uneven:.2f}"
        print(f"| {name} | {cells} | {memory / 2**20:.0f} MB |", flush=True)


def peers(display, rounds):
    styles = {style: passage(f"--style {style} {FLAT_OUT}") for style in STYLES}
    for size in (FULL_HD, ULTRA_HD):
        race(display, "Flat out at {}x{}".format(*size), styles | PEERS, size, rounds)


def chapters(display, rounds):
    entrants = {chapter: passage(FLAT_OUT, chapter) for chapter in CHAPTERS}
    race(display, "Each chapter of coaster at 1920x1080", entrants, FULL_HD, rounds // 2 + 1, 2)


def _run(module, *words, **variables):
    command = [sys.executable, "-m", f"tests.tools.bench.{module}", *words]
    print(flush=True)
    subprocess.run(command, env=rigs.environment(OPENBLAS_NUM_THREADS="1", **variables), check=True)


def places(*_):
    _run("places", LP_NUM_THREADS="0")


def quiet(display, rounds):
    entrants = {style: passage(f"--style {style}") for style in STYLES}
    entrants["atunnel"] = lambda: ATUNNEL
    race(display, "Defaults at 1920x1080", entrants, FULL_HD, rounds // 2 + 1, 6, settle=10)
    print(f"\nUnmapped: {load_when_unmapped(display, passage('')(), FULL_HD, 10):.2%} of a core")


def neighbours(display, _):
    window = rigs.own_window(display, 1280, 720)
    with tapped(window, code="import os; os.nice(10)") as (process, frames):

        def pace():
            recent = [frame for frame in frames() if frame.clock > time.monotonic_ns() - 2e9]
            return f"{len(recent) / 2:.0f} fps at {recent[-1].detail}% detail"

        time.sleep(15)
        print(f"\nAt 1280x720 and nice 10, alone: {pace()}")
        with ExitStack() as stack:
            for _ in range(3 * os.cpu_count()):
                stack.enter_context(rigs.running(["sh", "-c", "while :; do :; done"]))
            time.sleep(35)
            print(f"After 35 s beside three busy loops to a core: {pace()}")
        for seconds in (4, 8, 12, 16, 20):
            time.sleep(4)
            print(f"{seconds} s after they end: {pace()}", flush=True)

        display.force_screen_saver(X.ScreenSaverActive)
        display.sync()
        time.sleep(1)
        watched = psutil.Process(process.pid)
        watched.cpu_percent()
        time.sleep(20)
        print(f"With the screen blanked: {watched.cpu_percent():.2f}% of a core")
        display.force_screen_saver(X.ScreenSaverReset)
    window.destroy()


def shapes(display, rounds):
    rounds = rounds // 2 + 1
    race(display, "Preview", {"coaster": passage(FLAT_OUT), **PEERS}, PREVIEW, rounds, 2)
    options = ("--distance 300", "--start 10y", "--fps", "--quality medium", "--quality low")
    entrants = {option: passage(f"{FLAT_OUT} {option}", "hoops") for option in ("", *options)}
    race(display, "Options, at 1920x1080", entrants, FULL_HD, rounds, 2)
    window = {"--window": passage(f"{FLAT_OUT} --window --geometry 1920x1080+0+0", "hoops")}
    race(display, "A GLFW window", window, None, rounds, 2)


def monitors(_, rounds):
    entrants = {"--fullscreen": passage(f"{FLAT_OUT} --fullscreen", "hoops")}
    with (
        tempfile.TemporaryDirectory() as folder,
        two_monitors(Path(folder), FULL_HD, FULL_HD) as desk,
    ):
        race(desk.display, "Two 1920x1080 monitors, on Xorg", entrants, None, rounds // 2 + 1, 2)


def panel(display, rounds):
    with tempfile.TemporaryDirectory() as folder:
        rigs.passage("settings", *FLAT_OUT.split(), "--seed", 1, XDG_CONFIG_HOME=folder)
        start = ["env", f"XDG_CONFIG_HOME={folder}", *rigs.PASSAGE]
        for size in ("800x450", "1920x1080", "3840x2160"):
            ways = {"closed": "--window", "open": "settings"}
            entrants = {
                name: [*start, way, "--geometry", f"{size}+0+0"].copy for name, way in ways.items()
            }
            race(display, f"The settings panel at {size}", entrants, None, rounds // 3 + 1, 2)


def launch(display, rounds):
    entrants = {"passage": passage(""), "atunnel": lambda: ATUNNEL}
    results = interleaved(entrants, lambda c: first_frame(display, c, FULL_HD), 3 * rounds)
    print("\nLaunch to first frame:", *(f"{k} {median(v):.3f} s" for k, v in results.items()))


def commands(_, rounds):
    lines = (
        "--help",
        "install",
        "doctor",
        "settings --speed 80",
        "render a.png --size 320x180",
        "render a.png",
        "render a.png --start 10y",
        "render a.png --size 7680x4320",
        "render a.mp4 --size 320x180",
        "render a.mp4",
        "render a.gif",
        "render a.webp --duration 10s",
    )
    with tempfile.TemporaryDirectory() as home:
        cache = str(Path.home() / ".cache")  # where Mesa keeps compiled shaders
        env = rigs.environment(HOME=home, XDG_CACHE_HOME=cache)

        def seconds(command):
            start = time.perf_counter()
            subprocess.run(command, cwd=home, env=env, capture_output=True)
            return time.perf_counter() - start

        entrants = {line: [*rigs.PASSAGE, *line.split()].copy for line in lines}
        print("\n| passage | seconds |\n|---|---|")
        for line, times in interleaved(entrants, seconds, rounds // 3 + 1).items():
            print(f"| `{line}` | {median(times):.2f} |", flush=True)


def python(*_):
    _run("inside", "1920x1080", GALLIUM_NOOP="1")


SECTIONS = (
    peers,
    chapters,
    places,
    quiet,
    neighbours,
    shapes,
    monitors,
    wayland,
    panel,
    launch,
    commands,
    video,
    waiting,
    waking,
    python,
)


def main():
    sections = {f.__name__: f for f in SECTIONS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=sections, default=sections)
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    os.environ["XDG_CONFIG_HOME"] = tempfile.mkdtemp()  # with no saved look in it
    never_blank = "-s", "0"  # or after ten minutes the ride would rest
    with rigs.xvfb("3840x2160x24", *never_blank) as name, rigs.connected(name) as display:
        for section in arguments.only:
            sections[section](display, arguments.rounds)


main()
