"""Draws cards of text over a finished frame, and leaves OpenGL's state as it found it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from passage.gl import GL, context
from passage.render.programs import link

Rows = tuple[tuple[str, str], ...]  # a label, which may be empty, and its text

UNIT = 1  # the ride has texture unit 0
TEXT_SIZE, SMALLEST_TEXT = 16, 7  # points, and pixels
# In text heights.
LINE, GUTTER, PADDING, ROUNDING, MARGIN = 1.5, 1.0, (1.0, 0.55), 0.6, 0.75
GROUND, RIM = (10, 12, 24, 215), (150, 170, 220, 70)
LABEL, TEXT = (120, 210, 255, 255), (236, 240, 250, 255)
OVERSAMPLING = 3  # of the corners, as Pillow draws shapes with hard edges


class Card(NamedTuple):
    texture: int
    made_from: object
    size: tuple[int, int]


@lru_cache(maxsize=8)
def _font(size: int) -> Any:
    return ImageFont.load_default(size)


def _layout(rows: Rows, size: int) -> tuple[int, int, int]:
    """Where the second column starts, and the card's width and height."""
    labels, texts = (max(map(_font(size).getlength, column)) for column in zip(*rows, strict=True))
    second = round(PADDING[0] * size + (labels and labels + GUTTER * size))
    height = len(rows) * round(LINE * size) + 2 * round(PADDING[1] * size)
    return second, second + math.ceil(texts + PADDING[0] * size), height


@lru_cache(maxsize=8)
def _ground(width: int, height: int, size: int) -> Image.Image:
    large = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))
    box, rim = (0, 0, large.width - 1, large.height - 1), OVERSAMPLING * max(size // TEXT_SIZE, 1)
    edge = Image.alpha_composite(*(Image.new("RGBA", (1, 1), colour) for colour in (GROUND, RIM)))
    radius = ROUNDING * size * OVERSAMPLING
    ImageDraw.Draw(large).rounded_rectangle(box, radius, GROUND, edge.getpixel((0, 0)), rim)
    return large.reduce(OVERSAMPLING)


def paint(rows: Rows, scale: float, room: tuple[int, int]) -> Image.Image:
    """The text is made smaller if the card would not fit in `room`."""
    size = max(round(TEXT_SIZE * scale), SMALLEST_TEXT)
    _, width, height = _layout(rows, size)
    margins = 2 * MARGIN * size
    fit = min(room[0] / (width + margins), room[1] / (height + margins), 1)
    size = max(int(size * fit), SMALLEST_TEXT)

    second, width, height = _layout(rows, size)
    card = _ground(width, height, size).copy()
    pen, font = ImageDraw.Draw(card), _font(size)
    for number, (label, text) in enumerate(rows):
        middle = round(PADDING[1] * size + (number + 0.5) * round(LINE * size))
        pen.text((second - round(GUTTER * size), middle), label, LABEL, font, "rm")
        pen.text((second, middle), text, TEXT, font, "lm")
    return card


@contextmanager
def _borrowing_state() -> Iterator[None]:
    switches = {switch: GL.glIsEnabled(switch) for switch in (GL.GL_BLEND, GL.GL_DEPTH_TEST)}
    blend = [context.integers(side)[0] for side in (GL.GL_BLEND_SRC_RGB, GL.GL_BLEND_DST_RGB)]
    unit, viewport = context.integers(GL.GL_ACTIVE_TEXTURE)[0], context.integers(GL.GL_VIEWPORT)
    yield
    for switch, was_on in switches.items():
        (GL.glEnable if was_on else GL.glDisable)(switch)
    GL.glBlendFunc(*blend)
    GL.glActiveTexture(unit)
    GL.glViewport(*viewport)


class Overlay:
    """For one context. A card is painted again only when its words or its size change."""

    def __init__(self) -> None:
        self._cards: dict[str, Card] = {}
        self._program = link("overlay.vert", "overlay.frag")
        GL.glUseProgram(self._program)
        GL.glUniform1i(GL.glGetUniformLocation(self._program, b"card"), UNIT)
        self._opacity = GL.glGetUniformLocation(self._program, b"opacity")

    def _bind(self, name: str, rows: Rows, scale: float, room: tuple[int, int]) -> Card:
        if name not in self._cards:
            self._cards[name] = Card(context.new_texture(UNIT), None, (0, 0))
        card = self._cards[name]
        GL.glActiveTexture(GL.GL_TEXTURE0 + UNIT)
        GL.glBindTexture(GL.GL_TEXTURE_2D, card.texture)
        if card.made_from != (rows, scale, room):
            image = paint(rows, scale, room)
            layout = (GL.GL_RGBA8, *image.size, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE)
            GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, *layout, image.tobytes())
            card = self._cards[name] = Card(card.texture, (rows, scale, room), image.size)
        return card

    def draw(
        self,
        name: str,
        rows: Rows,
        room: tuple[int, int],
        scale: float,
        place: tuple[float, float],
        opacity: float,
    ) -> None:
        """`place` runs from (0, 0), in the top left corner, to (1, 1), in the bottom right."""
        with _borrowing_state():
            card = self._bind(name, rows, scale, room)
            margin = MARGIN * TEXT_SIZE * scale
            left, top = (
                round(margin + share * (whole - side - 2 * margin))
                for share, whole, side in zip(place, room, card.size, strict=True)
            )
            GL.glViewport(left, room[1] - top - card.size[1], *card.size)
            GL.glDisable(GL.GL_DEPTH_TEST)
            GL.glEnable(GL.GL_BLEND)
            GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
            GL.glUseProgram(self._program)
            GL.glUniform1f(self._opacity, opacity)
            GL.glDrawArrays(GL.GL_TRIANGLE_STRIP, 0, 4)
