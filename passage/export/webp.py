"""Writes an animated WebP a frame at a time; libwebp's own animation encoder holds them all.

The format is https://developers.google.com/speed/webp/docs/riff_container.
"""

import io
from pathlib import Path

from passage.errors import PassageError
from passage.export.clip import Clip
from passage.export.pictures import encode, exif
from passage.files import replacing

QUALITY, EFFORT = 80, 2  # quality is out of 100, and effort out of 6
HEADER = 12  # bytes of "RIFF", a length and "WEBP"
IS_ANIMATED, HAS_EXIF, REPLACES_LAST = 0x02, 0x08, 0x02
LARGEST = 2**32 - 2  # bytes
EXIF_ROOM = 2**16  # bytes of that limit that are reserved for the EXIF chunk


def _chunk(name: bytes, body: bytes) -> bytes:
    return name + len(body).to_bytes(4, "little") + body + bytes(len(body) % 2)


def _numbers(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)


def save_webp(path: Path, clip: Clip) -> None:
    width, height = clip.first.size
    with replacing(path) as draft, draft.open("wb") as file:
        file.write(_chunk(b"RIFF", b"WEBP"))
        flags = bytes([IS_ANIMATED | HAS_EXIF, 0, 0, 0])
        file.write(_chunk(b"VP8X", flags + _numbers(width - 1, height - 1)))
        # A black background, and an endless loop.
        file.write(_chunk(b"ANIM", bytes([0, 0, 0, 255, 0, 0])))
        for number, raster in enumerate(clip.played()):
            encode(raster, still := io.BytesIO(), "WEBP", quality=QUALITY, method=EFFORT)
            milliseconds = round(1000 * (number + 1) / clip.rate) - round(1000 * number / clip.rate)
            about = _numbers(0, 0, width - 1, height - 1, milliseconds) + bytes([REPLACES_LAST])
            file.write(_chunk(b"ANMF", about + still.getvalue()[HEADER:]))
            if file.tell() > LARGEST - EXIF_ROOM:
                raise PassageError(f"{path} would pass WebP's limit of 4 GB: name an .mp4 instead")
        file.write(_chunk(b"EXIF", exif(clip.command).removeprefix(b"Exif\0\0")))
        length = file.tell() - 8  # RIFF's length leaves out the tag and the length field
        file.seek(len(b"RIFF"))
        file.write(length.to_bytes(4, "little"))
