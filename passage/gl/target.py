"""A framebuffer object: somewhere to draw that is not a window."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from passage.errors import PassageError
from passage.gl import GL, context

ATTACHMENTS = (
    (GL.GL_COLOR_ATTACHMENT0, GL.GL_RGBA8),
    (GL.GL_DEPTH_ATTACHMENT, GL.GL_DEPTH_COMPONENT24),
)


class Target:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._framebuffer = context.new(GL.glGenFramebuffers)
        self._buffers = [context.new(GL.glGenRenderbuffers) for _ in ATTACHMENTS]
        self.select()
        for buffer, (attachment, layout) in zip(self._buffers, ATTACHMENTS, strict=True):
            GL.glBindRenderbuffer(GL.GL_RENDERBUFFER, buffer)
            GL.glRenderbufferStorage(GL.GL_RENDERBUFFER, layout, *size)
            GL.glFramebufferRenderbuffer(GL.GL_FRAMEBUFFER, attachment, GL.GL_RENDERBUFFER, buffer)
        if GL.glCheckFramebufferStatus(GL.GL_FRAMEBUFFER) != GL.GL_FRAMEBUFFER_COMPLETE:
            raise PassageError("the driver cannot draw {}x{}: try a smaller --size".format(*size))

    def select(self) -> None:
        GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, self._framebuffer)

    def delete(self) -> None:
        GL.glDeleteFramebuffers(1, [self._framebuffer])
        GL.glDeleteRenderbuffers(len(self._buffers), self._buffers)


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
