"""`passage soak`: ride for a long time, and tell whether anything wore out."""

import argparse
import os
import platform
import shlex
import tempfile
from collections.abc import Sequence
from contextlib import closing
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from passage import __version__
from passage.backends import Backend
from passage.cli.arguments import Parser, chosen_settings
from passage.cli.destination import add_destination, open_backend, wants_own_window
from passage.cli.signals import on_stop
from passage.errors import PassageError, UsageError, note
from passage.files import failing_to, replacing
from passage.platforms.session import window_system
from passage.settings.times import SECOND, write_time
from passage.settings.values import SIZE, time_span

if TYPE_CHECKING:
    from passage.soak.report import Report

USUAL_SIZE, FAST_SIZE = (1280, 720), (128, 72)
DESCRIPTION = """Ride for a long time, watching the ride, the picture and the process. It draws
offscreen unless told where. The exit status is 0 only if it finishes and finds no fault."""
EXAMPLES = """examples:
  passage soak --duration 12h --window --report night
  passage soak --duration 1h --fast --style tunnel"""


def read(words: Sequence[str]) -> argparse.Namespace:
    parser = Parser("passage soak", DESCRIPTION, EXAMPLES, instead={"--rate": "use --max-fps"})
    group = parser.add_argument_group("soak")
    lengths = time_span("1", "30d")
    parser.add_value(group, "--duration", lengths, "1s to 30d (default 20m)", default="20m")
    fast = "draw that much ride at 60 frames a second without waiting between them"
    group.add_argument("--fast", action="store_true", help=fast)
    sizes = "offscreen (default {}x{}; {}x{} with --fast)".format(*USUAL_SIZE, *FAST_SIZE)
    parser.add_value(group, "--size", SIZE, sizes)
    group.add_argument("--report", metavar="DIR", type=Path, help="for soak.json and soak.html")
    parser.add_saved(default=False)
    add_destination(parser)
    parser.add_ride_options()
    return parser.read(words)


def _open(arguments: argparse.Namespace) -> tuple[Backend, str, int | None]:
    """Return the backend, its name for the report, and the process id of its X server, if any."""
    if not arguments.hosted and not wants_own_window(arguments):
        if arguments.geometry or arguments.display is not None:
            raise UsageError("--geometry and --display need a window: add --window")
        from passage.backends.offscreen import Offscreen

        size = arguments.size or (FAST_SIZE if arguments.fast else USUAL_SIZE)
        return Offscreen(size), "offscreen", None
    if arguments.size:
        raise UsageError("--size is for an offscreen soak: size a window with --geometry")
    if arguments.fast:  # these variables turn vsync off in Mesa's and NVIDIA's drivers
        os.environ.update(vblank_mode="0", MESA_DEBUG="silent", __GL_SYNC_TO_VBLANK="0")
    backend = open_backend(arguments)
    name = "a host's X window" if arguments.hosted else "its own window"
    if arguments.hosted or window_system() == "x11":
        from passage.platforms.x11.connection import server_pid

        return backend, name, server_pid()
    return backend, name, None


def _soak(arguments: argparse.Namespace, words: Sequence[str]) -> Report:
    from passage.player.painter import Painter
    from passage.player.playback import Playback
    from passage.soak import report, run
    from passage.soak.process import Meter

    playback, log = Playback(chosen_settings(arguments)), run.Log()
    painter = Painter(playback)
    opened, drawn_in, server = _open(arguments)
    with closing(run.Stoppable(opened, log)) as backend:
        on_stop(lambda number: log.stop(f"stopped by {number.name}"))
        try:
            run.check_spots(backend, painter, log)
            run.ride(backend, painter, log, Meter(server), arguments.duration, arguments.fast)
        except Exception as error:  # record the crash, and still report what was measured before it
            log.stop(str(error) if isinstance(error, PassageError) else f"crashed with {error!r}")

    ridden, asked = write_time(int(log.seconds) * SECOND), write_time(arguments.duration)
    pace = f"fast, in {write_time(round(log.took) * SECOND)}" if arguments.fast else "in real time"
    about = {
        "Command": shlex.join(["passage", "soak", *words]),
        "Ran": f"{ridden} of {asked}, {log.frames:,} frames, {pace}",
        "Ride": f"seed {playback.seed}, {playback.settings.style} style",
        "Drawn": "{}, {}x{}, {}".format(drawn_in, *log.size, log.renderer),
        "Version": f"{__version__}, Python {platform.python_version()}, {platform.system()}",
    }
    return report.judge(log, playback.settings, about)


def _save(report: Report, folder: Path) -> None:
    from passage.soak.page import as_html
    from passage.soak.report import as_json

    # A host restarts a soak that has ended, and the new report must not replace the old.
    stems = chain(["soak"], (f"soak-{number}" for number in count(2)))
    stem = next(stem for stem in stems if not any(folder.glob(f"{stem}.*")))
    for suffix, write in ((".json", as_json), (".html", as_html)):
        with replacing(folder / (stem + suffix)) as draft:
            draft.write_text(write(report), encoding="utf-8", errors="backslashreplace")


def run(words: Sequence[str]) -> int:
    arguments = read(words)
    if folder := arguments.report:
        # Check now that the report can be written, and not in twelve hours.
        with failing_to("write in", folder):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
    if arguments.fast and arguments.max_fps is not None:
        note("--max-fps does nothing with --fast: leave that out to ride in real time")
    if arguments.fps:
        note("--fps does nothing for `passage soak`: its table and --report give the frame rate")
    if arguments.fast:
        # Mesa's software renderer draws a small frame sooner than it can share it among threads.
        os.environ.setdefault("LP_NUM_THREADS", "0")

    from passage.soak.report import as_text

    report = _soak(arguments, words)
    try:
        if folder:
            _save(report, folder)
    finally:
        print(as_text(report))
    return int(not report.passed)
