"""Draws cards over a finished frame, and leaves OpenGL's state as it found it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from passage.gl import GL, context
from passage.render.layers import UNITS, Size
from passage.render.programs import link
from passage.ui import cards

if TYPE_CHECKING:
    from passage.ui.widgets import Row

Anchor = tuple[float, float]  # from (0, 0), in the top left corner, to (1, 1), in the bottom right

UNIT = UNITS["card"]


class Card(NamedTuple):
    texture: int
    made_from: object
    size: tuple[int, int]


def _text_size(scale: float) -> int:
    return max(round(cards.TEXT_SIZE * scale), cards.SMALLEST_TEXT)


class Overlay:
    """Draws cards in a context that already has a Renderer.

    A card is painted again only when it changes.
    """

    def __init__(self) -> None:
        self._cards: dict[str, Card] = {}
        self._program = link("overlay.vert", "overlay.frag")
        GL.glUseProgram(self._program)
        GL.glUniform1i(GL.glGetUniformLocation(self._program, b"card"), UNIT)
        self._opacity = GL.glGetUniformLocation(self._program, b"opacity")

    def _bind(self, name: str, paint: Callable[..., Image.Image], *subject: object) -> Card:
        if name not in self._cards:
            self._cards[name] = Card(context.new_texture(UNIT), None, (0, 0))
        card = self._cards[name]
        GL.glActiveTexture(GL.GL_TEXTURE0 + UNIT)
        GL.glBindTexture(GL.GL_TEXTURE_2D, card.texture)
        if card.made_from != subject:
            image = paint(*subject)
            layout = (GL.GL_RGBA8, *image.size, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE)
            GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, *layout, image.tobytes())
            card = self._cards[name] = Card(card.texture, subject, image.size)
        return card

    def _draw_card(self, card: Card, room: Size, size: int, anchor: Anchor, opacity: float) -> Size:
        margin = cards.MARGIN * size
        left, top = (
            round(margin + share * (whole - side - 2 * margin))
            for share, whole, side in zip(anchor, room, card.size, strict=True)
        )
        GL.glViewport(left, room[1] - top - card.size[1], *card.size)
        GL.glEnable(GL.GL_BLEND)
        GL.glUseProgram(self._program)
        GL.glUniform1f(self._opacity, opacity)
        GL.glDrawArrays(GL.GL_TRIANGLE_STRIP, 0, 4)
        return left, top

    def draw(
        self, name: str, rows: cards.Rows, room: Size, scale: float, anchor: Anchor, opacity: float
    ) -> None:
        size = _text_size(scale)
        self._draw_card(
            self._bind(name, cards.paint, rows, size, room), room, size, anchor, opacity
        )

    def draw_panel(
        self, rows: tuple[Row, ...], room: Size, scale: float, focus: float, opacity: float
    ) -> tuple[int, int, int]:
        """Draw the panel at the left.

        If it is too tall, it is scrolled so that the point at the fraction `focus` of its height is
        in view.

        Returns its left and top, and the height of its text, in pixels.
        """
        from passage.ui import widgets

        size = cards.fitting(_text_size(scale), widgets.extent(rows), room)
        card = self._bind("panel", widgets.paint, rows, size)
        anchor = (0.0, focus if card.size[1] > room[1] else 0.5)
        return (*self._draw_card(card, room, size, anchor, opacity), size)
