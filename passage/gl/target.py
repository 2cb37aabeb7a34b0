"""A framebuffer object: somewhere to draw that is not a window."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from passage.errors import PassageError
from passage.gl import GL, context

SPARE_UNIT = 8  # the texture unit for a target that no shader reads


class Target:
    """A framebuffer whose texture stays bound to one texture unit, where shaders can read it."""

    def __init__(self, size: tuple[int, int], unit: int = SPARE_UNIT, smooth: bool = True) -> None:
        self.size = size
        self._texture = context.new_texture(unit, smooth)
        # Mesa's software renderer is quickest with BGRA, and it chooses the texture's storage from
        # the pixel order given here.
        order = context.native_order()
        GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, GL.GL_RGBA, *size, 0, order, GL.GL_UNSIGNED_BYTE, None)
        self.framebuffer = context.new(GL.glGenFramebuffers)
        self.select()
        attachment = GL.GL_COLOR_ATTACHMENT0, GL.GL_TEXTURE_2D, self._texture
        GL.glFramebufferTexture2D(GL.GL_FRAMEBUFFER, *attachment, 0)
        if GL.glCheckFramebufferStatus(GL.GL_FRAMEBUFFER) != GL.GL_FRAMEBUFFER_COMPLETE:
            raise PassageError(
                "the driver has no room to draw {}x{}: try a smaller --size".format(*size)
            )

    def select(self) -> None:
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, self.framebuffer)

    def delete(self) -> None:
        GL.glDeleteFramebuffers(1, [self.framebuffer])
        GL.glDeleteTextures(1, [self._texture])


class Magnifier:
    """Lets a frame be drawn small and shown large."""

    def __init__(self) -> None:
        self._target: Target | None = None

    @contextmanager
    def to(self, width: int, height: int, share: float) -> Iterator[tuple[int, int]]:
        """Yields the size to draw at, then fills the framebuffer that was bound with the result."""
        size = math.ceil(width * share), math.ceil(height * share)
        shown = context.integers(GL.GL_DRAW_FRAMEBUFFER_BINDING)[0]
        if self._target and self._target.size != size:
            self._target.delete()
            self._target = None
        self._target = self._target or Target(size)
        self._target.select()
        yield size
        GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, shown)
        GL.glBlitFramebuffer(0, 0, *size, 0, 0, width, height, GL.GL_COLOR_BUFFER_BIT, GL.GL_LINEAR)
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, shown)
