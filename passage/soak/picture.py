"""Measures the pictures that OpenGL has drawn."""

import io

import numpy as np
from PIL import Image, ImageChops

from passage.gl import GL
from passage.gl.context import read_pixels
from passage.platforms.surface import View
from passage.settings.times import SECOND
from passage.soak.record import Readings

FAINT = 8  # levels of 255; dithering alone stays below it
WHITE = 235  # the level from which a pixel is blown out
ENOUGH_ROWS = 360  # this many rows are enough to judge a picture by
THUMBNAIL = (240, 135)  # pixels, at most


def capture(view: View) -> Image.Image:
    """Read the picture back.

    A large one is subsampled, or measuring it would cost more than drawing the frames between two
    captures.
    """
    stride = max(min(view.width, view.height) // ENOUGH_ROWS, 1)
    return Image.fromarray(read_pixels(view.width, view.height)[::stride, ::stride]).convert("RGB")


def thumbnail(picture: Image.Image) -> bytes:
    small, file = picture.copy(), io.BytesIO()
    small.thumbnail(THUMBNAIL)
    small.save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()


def _is_black(picture: Image.Image) -> bool:
    return not np.reshape(picture.histogram(), (3, 256))[:, FAINT:].any()


class PictureMeter:
    """Compares each picture with the one before. Durations are in seconds of ride time."""

    def __init__(self) -> None:
        self._last: Image.Image | None = None
        self._time = 0
        self._black = self._frozen = 0.0

    def read(self, picture: Image.Image, time: int) -> Readings:
        if self._last:
            # Count a second if the ride's own clock has frozen.
            passed = (time - self._time) / SECOND or 1.0
            black = _is_black(picture)
            still = not black and _is_black(ImageChops.difference(picture, self._last))
            self._black = self._black + passed if black else 0.0
            self._frozen = self._frozen + passed if still else 0.0
        self._last, self._time = picture, time
        shares = np.array(picture.convert("L").histogram()) / (picture.width * picture.height)
        return {
            "brightness": 100 * shares @ np.linspace(0, 1, 256),
            "blown out": 100 * shares[WHITE:].sum(),
            "black for": self._black,
            "frozen for": self._frozen,
            # OpenGL keeps an error until it is asked, so this covers every frame since the last.
            "GL errors": int(GL.glGetError() != GL.GL_NO_ERROR),
        }
