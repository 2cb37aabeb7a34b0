"""A framebuffer object: somewhere to draw that is not a window."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from passage.errors import PassageError
from passage.gl import GL, context

SPARE_UNIT = 15  # the texture unit for a target that no shader reads


class Target:
    """Its texture stays bound to one unit, where shaders can read it, and so does any depth."""

    def __init__(
        self, size: tuple[int, int], unit: int = SPARE_UNIT, hdr: bool = False, depth_unit: int = 0
    ) -> None:
        self.size = size
        self.framebuffer = context.new(GL.glGenFramebuffers)
        self.select()
        self._textures: list[int] = []
        # Mesa's software renderer is quickest with BGRA, which it takes from the order named here.
        colour = GL.GL_RGBA, context.native_order(), GL.GL_UNSIGNED_BYTE
        if hdr and context.is_es():  # ES 3.0 need not be able to draw in floats
            colour = GL.GL_RGB10_A2, GL.GL_RGBA, GL.GL_UNSIGNED_INT_2_10_10_10_REV
        elif hdr:
            colour = GL.GL_RGBA16F, GL.GL_RGBA, GL.GL_FLOAT
        self._attach(GL.GL_COLOR_ATTACHMENT0, context.new_texture(unit, smooth=True), *colour)
        if depth_unit:
            depth = GL.GL_DEPTH_COMPONENT24, GL.GL_DEPTH_COMPONENT, GL.GL_UNSIGNED_INT
            self._attach(GL.GL_DEPTH_ATTACHMENT, context.new_texture(depth_unit), *depth)
        if GL.glCheckFramebufferStatus(GL.GL_FRAMEBUFFER) != GL.GL_FRAMEBUFFER_COMPLETE:
            raise PassageError(
                "the driver has no room to draw {}x{}: try a smaller --size".format(*size)
            )

    def _attach(self, point: int, texture: int, stored: int, order: int, kind: int) -> None:
        GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, stored, *self.size, 0, order, kind, None)
        GL.glFramebufferTexture2D(GL.GL_FRAMEBUFFER, point, GL.GL_TEXTURE_2D, texture, 0)
        self._textures.append(texture)

    def select(self) -> None:
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, self.framebuffer)

    def delete(self) -> None:
        GL.glDeleteFramebuffers(1, [self.framebuffer])
        GL.glDeleteTextures(len(self._textures), self._textures)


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
