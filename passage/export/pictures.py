"""Writes a frame to a picture file."""

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from passage.errors import PassageError
from passage.files import failing_to, replacing

if TYPE_CHECKING:
    from passage.gl.context import Pixels

PICTURES = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}


def save_picture(path: Path, pixels: "Pixels") -> None:
    from PIL import Image

    picture = Image.fromarray(pixels).convert("RGB")
    with replacing(path) as draft:
        picture.save(draft, PICTURES[path.suffix.lower()], quality=95, subsampling=0)


def save_screenshot(stem: str, pixels: "Pixels") -> Path:
    """In the current folder, under a name that nothing has."""
    for number in count(1):
        path = Path(f"{stem}-{number}.png" if number > 1 else f"{stem}.png")
        with failing_to("write", path):
            try:
                path.touch(exist_ok=False)  # claims the name in one step
            except FileExistsError:
                continue
        break
    try:
        save_picture(path, pixels)
    except PassageError:
        path.unlink()
        raise
    return path
