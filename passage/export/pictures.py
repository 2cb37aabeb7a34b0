"""Writes frames to picture files, each with the command that makes it again."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from passage.errors import PassageError
from passage.export.clip import Clip
from passage.files import failing_to, replacing

if TYPE_CHECKING:
    from passage.gl.context import Raster

PICTURES = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
# The field, such as %04d, in the name of numbered frames.
NUMBER = re.compile(r"(%0?\d?d)(?![A-Za-z])")
DESCRIPTION = 0x010E  # EXIF's tag


def exif(command: str) -> bytes:
    from PIL import Image

    tags = Image.Exif()
    tags[DESCRIPTION] = command.encode(errors="replace")
    return tags.tobytes()


def encode(raster: Raster, file: Path | IO[bytes], kind: str, **options: Any) -> None:
    from PIL import Image

    picture = Image.frombuffer("RGB", raster.size, raster.data, "raw", raster.order, 0, -1)
    picture.convert("RGB").save(file, kind, **options)


def save_picture(path: Path, raster: Raster, command: str, **options: Any) -> None:
    from PIL.PngImagePlugin import PngInfo

    kind = PICTURES[path.suffix.lower()]
    if kind == "PNG":
        options["pnginfo"] = PngInfo()
        options["pnginfo"].add_text("Comment", command.encode(errors="replace").decode())
    else:
        options |= {"quality": 95, "subsampling": 0, "exif": exif(command)}
    with replacing(path) as draft:
        encode(raster, draft, kind, **options)


def save_frames(pattern: Path, clip: Clip) -> None:
    """Save each frame as a picture, numbered from 1 as ffmpeg does.

    Another program is going to read them, so they are compressed for speed and not for size.
    """
    before, field, after = NUMBER.split(pattern.name, maxsplit=1)
    for number, raster in enumerate(clip.played(), 1):
        name = before + field % number + after
        save_picture(pattern.with_name(name), raster, clip.command, compress_level=1)


def _claim_name(stem: str) -> Path:
    """Create an empty file in the current folder, under a name that is not yet in use."""
    for number in count(1):
        path = Path(f"{stem}-{number}.png" if number > 1 else f"{stem}.png")
        with failing_to("write", path), suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path


def save_screenshot(stem: str, raster: Raster, command: str) -> Path:
    path = _claim_name(stem)
    try:
        save_picture(path, raster, command)
    except PassageError:
        path.unlink()
        raise
    return path
