"""Writes frames to a video file, through ffmpeg."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from passage.errors import PassageError
from passage.files import replacing

if TYPE_CHECKING:
    from passage.gl.context import Pixels

GIF_RATE = 50  # frames a second; browsers slow a faster GIF right down

# Untagged video is converted by one matrix and played back by another, which shifts the hues.
_HD = (
    "-vf scale=out_color_matrix=bt709,format=yuv420p "
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"
)
VIDEOS = {
    ".mp4": f"{_HD} -c:v libx264 -preset veryfast -crf 17 -movflags +faststart -f mp4",
    ".webm": f"{_HD} -c:v libvpx-vp9 -deadline realtime -cpu-used 6 -crf 24 -b:v 0 -f webm",
    # A palette for each frame: one for the whole clip would have ffmpeg hold every frame.
    ".gif": "-vf split[a][b];[a]palettegen=stats_mode=single[p];"
    "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4 -f gif",
}


def save_video(
    path: Path, frames: Iterator["Pixels"], size: tuple[int, int], rate: int, count: int
) -> None:
    from tqdm import tqdm

    if not shutil.which("ffmpeg"):
        raise PassageError(
            "a video needs ffmpeg: install it (apt install ffmpeg, brew install ffmpeg)"
        )
    source = "-f rawvideo -pix_fmt rgba -s {}x{} -r {} -i -".format(*size, rate)
    options = f"-v error -y {source} {VIDEOS[path.suffix.lower()]}".split()
    with replacing(path) as draft, tempfile.TemporaryFile("w+", errors="replace") as log:
        command = ["ffmpeg", *options, f"file:{draft}"]
        ffmpeg = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log)
        assert ffmpeg.stdin
        try:
            with suppress(BrokenPipeError), ffmpeg.stdin:  # its log says why it stopped reading
                for frame in tqdm(islice(frames, count), total=count, unit="frame", disable=None):
                    ffmpeg.stdin.write(frame.tobytes())
            ffmpeg.wait()
        finally:
            ffmpeg.kill()
            ffmpeg.wait()
        # Some releases log a full disk and still exit with 0.
        log.seek(0)
        if (said := log.readline().strip()) or ffmpeg.returncode:
            raise PassageError(f"ffmpeg could not write {path}: {said or 'it was stopped'}")
