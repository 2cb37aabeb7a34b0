"""Writes frames to a video file or a pipe, through ffmpeg."""

import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from passage.errors import PassageError
from passage.export.clip import Clip
from passage.files import replacing

GIF_RATE = 50  # frames a second; browsers slow a faster GIF right down
# The bytes that open a GIF comment, and the most bytes in each of its blocks.
GIF_COMMENT, GIF_BLOCK = b"\x21\xfe", 255
GIF_HEADER = 13 + 3 * 256 + 19  # bytes, as ffmpeg writes them: screen, palette and "loop for ever"

# Untagged video is converted by one matrix and played back by another, which shifts the hues.
# ffmpeg 9 takes the tags only from the filter.
TAGGED = (
    "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
)
# The H.264 encoders, best first. LGPL builds of ffmpeg lack libx264. The last entry is a fallback
# that every build has.
H264 = (
    "-c:v libx264 -preset veryfast -crf 17",
    "-c:v libopenh264 -qmin 16 -qmax 20",
    "-c:v mpeg4 -q:v 2",
)


class Format(NamedTuple):
    filters: str
    encoders: tuple[str, ...]
    container: str
    is_even: bool = False  # whether players accept only even sizes


VIDEOS = {
    ".mp4": Format(TAGGED, H264, "-movflags +faststart -f mp4", is_even=True),
    ".mov": Format(TAGGED, H264, "-movflags +faststart+write_colr -f mov", is_even=True),
    ".mkv": Format(TAGGED, H264, "-f matroska", is_even=True),
    ".webm": Format(
        TAGGED, ("-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -crf 24 -b:v 0",), "-f webm"
    ),
    # A palette for each frame: one for the whole clip would have ffmpeg hold every frame.
    ".gif": Format(
        "split[a][b];[a]palettegen=stats_mode=single:max_colors=128[p];"
        "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=5",
        ("-c:v gif",),
        "-f gif",
    ),
}
PIPE = Format("format=rgb24", ("-c:v rawvideo",), "-f nut")


def _command(clip: Clip, kind: Format, encoder: str) -> list[str]:
    (width, height), order = clip.first.size, clip.first.order.lower().replace("x", "0")
    source = f"-f rawvideo -pix_fmt {order} -s {width}x{height} -r {clip.rate} -i -"
    return f"ffmpeg -v error -y {source} -vf vflip,{kind.filters} {encoder}".split()


def _encoder(clip: Clip, kind: Format) -> str:
    """Return the first encoder that manages to encode a frame.

    An encoder that ffmpeg lists may still be a stub, or refuse the size.
    """

    def works(encoder: str) -> bool:
        command = [*_command(clip, kind, encoder), "-f", "null", "-"]
        return not subprocess.run(command, input=clip.first.data, capture_output=True).returncode

    return next(filter(works, kind.encoders[:-1]), kind.encoders[-1])


def _run(clip: Clip, kind: Format, output: str, stdout: IO[bytes] | None = None) -> str:
    """Encode the clip, and return ffmpeg's error message, or "" if it succeeded."""
    if not shutil.which("ffmpeg"):
        raise PassageError(
            "a video needs ffmpeg: install it (apt install ffmpeg, brew install ffmpeg)"
        )
    command = _command(clip, kind, _encoder(clip, kind))
    command += ["-metadata", f"comment={clip.command}", *kind.container.split(), output]
    with tempfile.TemporaryFile("w+", errors="replace") as log, ThreadPoolExecutor(1) as writer:
        ffmpeg = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=stdout, stderr=log)
        assert ffmpeg.stdin
        try:
            with suppress(BrokenPipeError), ffmpeg.stdin:  # its log says why it stopped reading
                # An empty job, so that the first frame has one to wait for.
                writing = writer.submit(lambda: 0)
                for raster in clip.played():  # each frame is drawn while the one before is written
                    writing.result()
                    writing = writer.submit(ffmpeg.stdin.write, raster.data)
                writing.result()
            ffmpeg.wait()
        finally:
            ffmpeg.kill()
            ffmpeg.wait()
        log.seek(0)  # some releases log a full disk and still exit with 0
        return log.readline().strip() or ("it was stopped" if ffmpeg.returncode else "")


def _run_for_gif(clip: Clip, path: Path) -> str:
    """ffmpeg gives a GIF no metadata, so a comment is put in after its header."""
    text = clip.command.encode(errors="replace")
    blocks = [
        text[start : start + GIF_BLOCK] for start in range(0, len(text) + GIF_BLOCK, GIF_BLOCK)
    ]
    with tempfile.TemporaryFile(dir=path.parent) as bare, path.open("wb") as file:
        if not (complaint := _run(clip, VIDEOS[".gif"], "pipe:1", bare)):
            bare.seek(0)
            file.write(bare.read(GIF_HEADER) + GIF_COMMENT)
            file.writelines(bytes([len(block)]) + block for block in blocks)  # the last is empty
            shutil.copyfileobj(bare, file)
    return complaint


def save_video(path: Path, clip: Clip) -> None:
    with replacing(path) as draft:
        if (suffix := path.suffix.lower()) == ".gif":
            complaint = _run_for_gif(clip, draft)
        else:
            complaint = _run(clip, VIDEOS[suffix], f"file:{draft}")
        if complaint:
            raise PassageError(f"ffmpeg could not write {path}: {complaint}")


def pipe_video(clip: Clip) -> None:
    """Write the clip to standard output, uncompressed."""
    complaint = _run(clip, PIPE, "pipe:1")
    if "Broken pipe" in complaint:
        raise BrokenPipeError
    if complaint:
        raise PassageError(f"ffmpeg could not write to the pipe: {complaint}")
