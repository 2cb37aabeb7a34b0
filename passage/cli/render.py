"""`passage render`: the ride as a picture or a video."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from passage.cli.arguments import Parser, chosen_settings, given
from passage.cli.output import PIPE, RATE, SUFFIXES, Output, output_for
from passage.cli.signals import on_stop, stop
from passage.errors import PassageError, UsageError, note
from passage.export.clip import Clip
from passage.settings.look import render_command
from passage.settings.options import Settings
from passage.settings.spelling import plain
from passage.settings.times import SECOND
from passage.settings.values import SIZE, time_span

EXAMPLES = """examples:
  passage render wallpaper.png --size 4k --view trackside --seed 469 --start 18m28s
  passage render background.mp4 --loop --duration 1m
  passage render - --duration 1h | mpv -"""
INSTEAD = {
    **dict.fromkeys(("--fps", "--max-fps"), "for a video's frame rate, use --rate"),
    **dict.fromkeys(("--geometry", "--fullscreen", "--window"), "use --size"),
}


def _parser() -> Parser:
    about = "Save a picture or a video. On Linux it needs no display."
    parser = Parser("passage render", about, EXAMPLES, "OUT [options]", INSTEAD)
    out = f"a file ending in {SUFFIXES}; numbered frames such as f%%04d.png; or - for a pipe"
    parser.add_argument("out", metavar="OUT", type=Path, help=out)
    group = parser.add_argument_group("output")
    sizes = "in pixels (default 1920x1080; smaller for a GIF or an animated WebP)"
    parser.add_value(group, "--size", SIZE, sizes)
    parser.add_value(
        group,
        "--duration",
        time_span("0.1", "24h"),
        "of a video (default 10s; 30s for a loop, except a GIF)",
    )
    rates = "frames a second of a video (default 60; 30 for a WebP, 20 for a GIF)"
    parser.add_value(group, "--rate", RATE, rates)
    group.add_argument("--loop", action="store_true", help="make the ride end where it began")
    parser.add_saved(default=False)
    parser.add_ride_options()
    return parser


def _render(out: Path, output: Output, settings: Settings, loop: bool, tell: bool) -> None:
    from passage.backends.offscreen import Offscreen
    from passage.gl.context import is_software, read_raster
    from passage.player.loop import play
    from passage.player.painter import Painter
    from passage.player.playback import Playback
    from passage.tunnel.programme import loop_period

    pace, step, period = settings.speed / 100, float(SECOND / output.rate), 0
    if loop:  # a hair faster or slower, so that its frames come to exactly one period
        period = loop_period(output.frames * step * pace)
        step = period / pace / output.frames
    backend = Offscreen(output.size)
    if settings.quality == "auto":  # the command names the choice, so it holds on any driver
        is_slow = output.duration and is_software()
        settings = replace(settings, quality="high" if is_slow else "ultra")
    playback = Playback(settings, period)
    words = [*output.words(), *["--loop"] * loop]
    command = render_command(str(out), words, playback.settings)
    stored = render_command(out.name, words, playback.settings)  # a folder's name may be private
    painter = Painter(playback)
    painter.exact = not output.duration  # a still is never dimmed for a cut
    views = play(backend, painter, round(step))
    rasters = (read_raster(*output.size) for _ in views)
    clip = Clip(next(rasters), rasters, output.rate, output.frames, stored)
    on_stop(stop)  # not sooner: with no file to remove, dying on the spot is quicker
    if tell and out == PIPE:  # now, since its reader may well end it early
        print(command, file=sys.stderr, flush=True)
    output.save(clip)
    if tell and out != PIPE:
        print(command)


def run(words: Sequence[str]) -> int:
    parser = _parser()
    arguments = parser.read(words)
    output = output_for(arguments)
    for name in sorted(given(arguments).keys() & {"max_fps", "fps"}):
        idle = parser.about_idle(f"--{plain(name)}")
        if output.duration and name == "max_fps" and not arguments.rate:
            raise UsageError(idle)  # the video would come out at a rate that was not meant
        note(idle)
    settings = chosen_settings(arguments)
    try:
        tell = settings.seed is None or arguments.saved
        _render(arguments.out, output, settings, arguments.loop, tell)
    except MemoryError:
        size = "{}x{}".format(*output.size)
        raise PassageError(f"there is not enough memory for {size}: try a smaller --size") from None
    return 0
