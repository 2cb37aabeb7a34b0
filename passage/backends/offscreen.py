"""Draws where nobody sees, for pictures, videos and soak tests."""

import sys
import time
from collections.abc import Sequence

from passage.gl import GL
from passage.gl.target import Target
from passage.platforms.surface import View


class Offscreen:
    def __init__(self, size: tuple[int, int]) -> None:
        if sys.platform == "linux":
            from passage.platforms.egl import Context
        else:
            from passage.platforms.glfw.toolkit import HiddenWindow as Context

        self._context = Context()
        self._target = Target(size)
        self._view = View(self, *size)

    def poll(self, timeout: float) -> bool:
        if timeout:  # even sleep(0) takes 50 microseconds
            time.sleep(timeout)
        return True

    def views(self) -> Sequence[View]:
        return (self._view,)

    def view(self) -> View:
        return self._view

    def select(self) -> None:
        self._target.select()

    def present(self, refreshes: int) -> None:
        GL.glFinish()

    def close(self) -> None:
        self._context.close()
