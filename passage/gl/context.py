"""Small helpers over the current OpenGL context."""

import ctypes
import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from passage.gl import GL

SOFTWARE = ("llvmpipe", "softpipe", "swrast", "software")

Pixels = NDArray[np.uint8]


class Raster(NamedTuple):
    size: tuple[int, int]
    order: str  # the order of a pixel's four bytes, such as "BGRX"
    data: bytearray  # from the bottom row up


def _string(name: int) -> str:
    """Return glGetString's answer, which is empty if no context is current."""
    return (ctypes.cast(GL.glGetString(name), ctypes.c_char_p).value or b"").decode()


def integers(name: int) -> list[int]:
    """Return glGetIntegerv's answer, padded with zeros to four numbers."""
    values = (ctypes.c_int * 4)()
    GL.glGetIntegerv(name, values)
    return list(values)


def new(generate: Callable[..., None]) -> int:
    """Create one object with glGenTextures or a similar function, and return its name."""
    name = ctypes.c_uint()
    generate(1, name)
    return name.value


def version() -> str:
    return _string(GL.GL_VERSION)


def is_es() -> bool:
    return version().startswith("OpenGL ES")


def native_order() -> int:
    """Return the driver's own pixel order. That is BGRA, except on ES, which has only RGBA."""
    return int(GL.GL_RGBA if is_es() else GL.GL_BGRA)


def renderer_name() -> str:
    return _string(GL.GL_RENDERER)


def is_software() -> bool:
    return any(word in renderer_name().lower() for word in SOFTWARE)


def seconds_for(draw: Callable[[], None]) -> float:
    """How long the driver takes to finish a drawing. It works where timer queries do not."""
    GL.glClear(GL.GL_COLOR_BUFFER_BIT)  # any wait for a free buffer falls here, and is not counted
    GL.glFinish()
    began = time.perf_counter()
    draw()
    GL.glFinish()
    return time.perf_counter() - began


def new_texture(unit: int, smooth: bool = False, tiled: bool = False) -> int:
    """Bind an empty texture, which is read texel by texel unless it is `smooth`."""
    GL.glActiveTexture(GL.GL_TEXTURE0 + unit)
    GL.glBindTexture(GL.GL_TEXTURE_2D, texture := new(GL.glGenTextures))
    for filtering in (GL.GL_TEXTURE_MIN_FILTER, GL.GL_TEXTURE_MAG_FILTER):
        GL.glTexParameteri(GL.GL_TEXTURE_2D, filtering, GL.GL_LINEAR if smooth else GL.GL_NEAREST)
    for axis in (GL.GL_TEXTURE_WRAP_S, GL.GL_TEXTURE_WRAP_T):
        GL.glTexParameteri(GL.GL_TEXTURE_2D, axis, GL.GL_REPEAT if tiled else GL.GL_CLAMP_TO_EDGE)
    return texture


def read_pixels(width: int, height: int) -> Pixels:
    """What has been drawn, as rows of RGBA from the top down."""
    pixels = np.empty((height, width, 4), np.uint8)
    GL.glReadPixels(0, 0, width, height, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, pixels.data)
    return pixels[::-1]


def read_raster(width: int, height: int) -> Raster:
    """Read what has been drawn in the driver's own byte order.

    This takes an eighth of the time of `read_pixels`.
    """
    data = bytearray(height * width * 4)
    GL.glReadPixels(0, 0, width, height, native_order(), GL.GL_UNSIGNED_BYTE, memoryview(data))
    return Raster((width, height), "RGBX" if native_order() == GL.GL_RGBA else "BGRX", data)
