"""`passage render`: the ride as a picture or a video."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from passage.cli.arguments import Parser, chosen_settings, given
from passage.cli.signals import on_stop, stop
from passage.errors import UsageError, note
from passage.export.pictures import PICTURES, save_picture
from passage.export.videos import GIF_RATE, VIDEOS, save_video
from passage.settings.spelling import plain
from passage.settings.times import SECOND
from passage.settings.values import SIZE, time_span, whole

DEFAULT_RATE = 60
DEFAULT_DURATION = 10 * SECOND
SUFFIXES = ", ".join([*PICTURES, *VIDEOS])
EXAMPLES = """examples:
  passage render wallpaper.png --size 3840x2160 --seed 7 --start 1m
  passage render clip.mp4 --duration 30s --style tunnel"""
INSTEAD = {
    **dict.fromkeys(("--fps", "--max-fps"), "for a video's frame rate, use --rate"),
    **dict.fromkeys(("--geometry", "--fullscreen", "--window"), "use --size"),
}


def _parser() -> Parser:
    about = "Save a picture or, through ffmpeg, a video. On Linux it needs no display."
    parser = Parser("passage render", about, EXAMPLES, "OUT [options]", INSTEAD)
    parser.add_argument("out", metavar="OUT", type=Path, help=f"a file ending in {SUFFIXES}")
    group = parser.add_argument_group("output")
    parser.add_value(group, "--size", SIZE, "in pixels (default 1920x1080)", default=(1920, 1080))
    parser.add_value(group, "--duration", time_span("0.1", "24h"), "of a video (default 10s)")
    rates = f"frames a second of a video (default {DEFAULT_RATE}; {GIF_RATE // 2} for a GIF)"
    parser.add_value(group, "--rate", whole(1, 240), rates)
    parser.add_saved(default=False)
    parser.add_ride_options()
    return parser


def run(words: Sequence[str]) -> int:
    parser = _parser()
    arguments = parser.read(words)
    out, size, suffix = arguments.out, arguments.size, arguments.out.suffix.lower()
    if suffix not in (*PICTURES, *VIDEOS):
        raise UsageError(f"OUT must end in one of {SUFFIXES}, not {out.name!r}")
    if suffix in PICTURES and (arguments.duration or arguments.rate):
        raise UsageError(f"--duration and --rate are for videos: name a {', '.join(VIDEOS)} file")
    rate = arguments.rate or (GIF_RATE // 2 if suffix == ".gif" else DEFAULT_RATE)
    if suffix == ".gif" and rate > GIF_RATE:
        raise UsageError(f"--rate takes 1 to {GIF_RATE} for a GIF, as viewers play no faster")
    if suffix == ".mp4" and (size[0] % 2 or size[1] % 2):
        raise UsageError("--size takes even numbers for an .mp4, as players accept no others")
    for name in sorted(given(arguments).keys() & {"max_fps", "fps"}):
        idle = parser.about_idle(f"--{plain(name)}")
        if suffix in VIDEOS and name == "max_fps" and not arguments.rate:
            raise UsageError(idle)  # the video would come out at a rate that was not meant
        note(idle)
    settings = chosen_settings(arguments)

    from passage.backends.offscreen import Offscreen
    from passage.gl.context import read_pixels
    from passage.player.loop import play
    from passage.player.painter import Painter
    from passage.player.show import Show

    painter = Painter(Show(settings))
    frames = (read_pixels(*size) for _ in play(Offscreen(size), painter, round(SECOND / rate)))
    first = next(frames)
    on_stop(stop)  # not sooner: with no file to remove, dying on the spot is quicker
    if suffix in PICTURES:
        save_picture(out, first)
    else:
        count = max(round((arguments.duration or DEFAULT_DURATION) * rate / SECOND), 1)
        save_video(out, chain([first], frames), size, rate, count)
    return 0
