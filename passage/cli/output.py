"""What `passage render` is to write: the kind of file, and its size, rate and length."""

import argparse
import re
import sys
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple

from passage.errors import UsageError
from passage.export.clip import Clip
from passage.export.pictures import NUMBER, PICTURES, save_frames, save_picture
from passage.export.videos import GIF_RATE, VIDEOS, pipe_video, save_video
from passage.export.webp import save_webp
from passage.settings.times import SECOND, write_time
from passage.settings.values import Kind

PIPE = Path("-")
SUFFIXES = ", ".join([*PICTURES, *VIDEOS])
DURATION, LOOP_DURATION = 10 * SECOND, 30 * SECOND  # the longer has room for an element
USUAL_SIZE = 1920, 1080
MAX_RATE = 240  # frames a second
SHORTEST_LOOP = 4 * SECOND
GIF_FRAMES, GIF_UNIT = 200, 26  # so many frames of 16 by 9 such units stay under 10 MB


def _read_rate(text: str) -> Fraction:
    if not re.fullmatch(r"\d{1,9}(\.\d{1,6}|/[1-9]\d{0,6})?", text.strip()):
        raise ValueError(text)
    rate = Fraction(text)
    broadcast = round(rate) * Fraction(1000, 1001)  # which 29.97 and the like stand for
    if rate.denominator > 1 and rate in (round(broadcast, digits) for digits in range(2, 7)):
        rate = broadcast
    if not 1 <= rate <= MAX_RATE:
        raise ValueError(text)
    return rate


RATE = Kind("N", f"a number from 1 to {MAX_RATE}, such as 60, 29.97 or 30000/1001", _read_rate)


class Output(NamedTuple):
    save: Callable[[Clip], None]
    size: tuple[int, int]
    rate: Fraction = Fraction(1)
    duration: int = 0  # ns; none for a still

    @property
    def frames(self) -> int:
        return max(round(self.duration * self.rate / SECOND), 1)

    def words(self) -> list[str]:
        """The options that ask for it."""
        words = ["--size", "{}x{}".format(*self.size)]
        if self.duration:
            words += ["--duration", write_time(self.duration), "--rate", str(self.rate)]
        return words


def _gif_size(frames: Fraction) -> tuple[int, int]:
    """The longer, the smaller, within reason. A small frame packs less well."""
    unit = min(max(int(GIF_UNIT * float(GIF_FRAMES / frames) ** (2 / 3)), 10), 40)
    return 16 * unit, 9 * unit


def _moving(out: Path, arguments: argparse.Namespace) -> Output:
    suffix = out.suffix.lower()
    usual = LOOP_DURATION if arguments.loop and suffix != ".gif" else DURATION
    duration = arguments.duration or usual
    size, rate = USUAL_SIZE, arguments.rate or Fraction(60)
    save: Callable[[Clip], None] = partial(save_video, out)
    if out == PIPE:
        if sys.stdout.isatty():
            raise UsageError("- writes video to standard output: pipe it, as in `| mpv -`")
        save = pipe_video
    elif suffix in PICTURES and NUMBER.search(out.name):
        save = partial(save_frames, out)
    elif suffix == ".webp":
        save, size, rate = partial(save_webp, out), (960, 540), arguments.rate or Fraction(30)
    elif suffix == ".gif":
        rate = arguments.rate or Fraction(20)
        size = _gif_size(duration * rate / SECOND)
        if rate > GIF_RATE:
            raise UsageError(f"--rate takes 1 to {GIF_RATE} for a GIF, as viewers play no faster")
    elif suffix not in VIDEOS:
        kinds = ", ".join([*VIDEOS, ".webp"])
        raise UsageError(
            f"--duration, --rate and --loop are for videos: name a {kinds} file, "
            f"or numbered frames such as f%04d{suffix}"
        )
    return Output(save, arguments.size or size, rate, duration)


def output_for(arguments: argparse.Namespace) -> Output:
    out: Path = arguments.out
    suffix = out.suffix.lower()
    if suffix not in (*PICTURES, *VIDEOS) and out != PIPE:
        raise UsageError(f"OUT must be - or end in one of {SUFFIXES}, not {out.name!r}")
    is_timed = arguments.duration or arguments.rate or arguments.loop
    if suffix in PICTURES and not (is_timed or NUMBER.search(out.name)):
        size = arguments.size or USUAL_SIZE
        return Output(lambda clip: save_picture(out, clip.first, clip.command), size)

    output = _moving(out, arguments)
    if suffix in VIDEOS and VIDEOS[suffix].is_even and any(side % 2 for side in output.size):
        raise UsageError(f"--size takes even numbers for {suffix}, as players accept no others")
    if arguments.loop and output.duration < SHORTEST_LOOP:
        raise UsageError(f"--loop takes a --duration of {write_time(SHORTEST_LOOP)} or more")
    return output
