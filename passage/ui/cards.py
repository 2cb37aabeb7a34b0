"""Paints cards of text."""

import math
from functools import lru_cache
from typing import Any

from PIL import Image, ImageDraw, ImageFont

Rows = tuple[tuple[str, str], ...]  # a label, which may be empty, and its text

TEXT_SIZE, SMALLEST_TEXT = 16, 7  # the first is in points, and the second in pixels
# In text heights.
LINE, GUTTER, PADDING, ROUNDING, MARGIN = 1.5, 1.0, (1.0, 0.55), 0.6, 0.75
GROUND, RIM = (10, 12, 24, 215), (150, 170, 220, 70)
LABEL, TEXT = (120, 210, 255, 255), (236, 240, 250, 255)
OVERSAMPLING = 3  # corners are drawn this much larger, as Pillow does not antialias shapes


@lru_cache(maxsize=8)
def font(size: int) -> Any:
    return ImageFont.load_default(size)


def _layout(rows: Rows, size: int) -> tuple[int, int, int]:
    """Where the second column starts, and the card's width and height."""
    labels, texts = (max(map(font(size).getlength, column)) for column in zip(*rows, strict=True))
    second = round(PADDING[0] * size + (labels and labels + GUTTER * size))
    height = len(rows) * round(LINE * size) + 2 * round(PADDING[1] * size)
    return second, second + math.ceil(texts + PADDING[0] * size), height


@lru_cache(maxsize=8)
def ground(width: int, height: int, size: int) -> Image.Image:
    large = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))
    box, rim = (0, 0, large.width - 1, large.height - 1), OVERSAMPLING * max(size // TEXT_SIZE, 1)
    edge = Image.alpha_composite(*(Image.new("RGBA", (1, 1), colour) for colour in (GROUND, RIM)))
    radius = ROUNDING * size * OVERSAMPLING
    ImageDraw.Draw(large).rounded_rectangle(box, radius, GROUND, edge.getpixel((0, 0)), rim)
    return large.reduce(OVERSAMPLING)


def fitting(size: int, extent: tuple[float, float], room: tuple[int, int]) -> int:
    """Return `size`, or a smaller text height if the card would not fit in `room` pixels.

    `extent` is the card's width and height, in text heights.
    """
    most = (side / (needed + 2 * MARGIN) for side, needed in zip(room, extent, strict=True))
    return max(int(min(size, *most)), SMALLEST_TEXT)


def paint(rows: Rows, size: int, room: tuple[int, int]) -> Image.Image:
    _, width, height = _layout(rows, size)
    size = fitting(size, (width / size, height / size), room)
    second, width, height = _layout(rows, size)
    card = ground(width, height, size).copy()
    pen, face = ImageDraw.Draw(card), font(size)
    for number, (label, text) in enumerate(rows):
        middle = round(PADDING[1] * size + (number + 0.5) * round(LINE * size))
        pen.text((second - round(GUTTER * size), middle), label, LABEL, face, "rm")
        pen.text((second, middle), text, TEXT, face, "lm")
    return card
