"""Small helpers over the current OpenGL context."""

import ctypes
import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from passage.errors import PassageError
from passage.opengl import GL
from passage.render import constants

SHADERS = Path(__file__).with_name("shaders")
ES_TYPES = ("float", "int", "sampler2D")
# One set of shaders serves all three: they keep to what these versions share.
HEADERS = {
    "140": "#version 140\n",
    "410": "#version 410 core\n",  # macOS
    "es": "#version 300 es\n" + "".join(f"precision highp {t};\n" for t in ES_TYPES),
}
SOFTWARE = ("llvmpipe", "softpipe", "swrast", "software")

Pixels = NDArray[np.uint8]


def _string(name: int) -> str:
    """Empty if no context is current."""
    return (ctypes.cast(GL.glGetString(name), ctypes.c_char_p).value or b"").decode()


def integers(name: int) -> list[int]:
    """Up to four numbers of the context's state."""
    values = (ctypes.c_int * 4)()
    GL.glGetIntegerv(name, values)
    return list(values)


def new(generate: Callable[..., None]) -> int:
    """One object's name, from glGenTextures or the like."""
    name = ctypes.c_uint()
    generate(1, name)
    return name.value


def renderer_name() -> str:
    return _string(GL.GL_RENDERER)


def is_software() -> bool:
    return any(word in renderer_name().lower() for word in SOFTWARE)


def _dialect() -> str:
    version = _string(GL.GL_VERSION)
    return "es" if version.startswith("OpenGL ES") else "410" if version >= "4.1" else "140"


def source(name: str, dialect: str) -> str:
    """A shader with its header, and each #include line replaced by that file."""

    def read(name: str) -> str:
        text = (SHADERS / name).read_text(encoding="utf-8")
        return re.sub(r'#include "(.+)"', lambda found: read(found[1]), text)

    return HEADERS[dialect] + constants.as_glsl() + read(name)


def _log(read: Callable[..., None], name: int) -> str:
    log = ctypes.create_string_buffer(400)
    read(name, len(log), None, log)
    return log.value.decode(errors="replace")


def link(vertex: str, fragment: str) -> int:
    program: int = GL.glCreateProgram()
    logs = []
    for kind, name in ((GL.GL_VERTEX_SHADER, vertex), (GL.GL_FRAGMENT_SHADER, fragment)):
        shader = GL.glCreateShader(kind)
        GL.glShaderSource(shader, 1, [source(name, _dialect()).encode()], None)
        GL.glCompileShader(shader)
        logs.append(_log(GL.glGetShaderInfoLog, shader))
        GL.glAttachShader(program, shader)
        GL.glDeleteShader(shader)  # once the program lets go of it
    GL.glLinkProgram(program)
    linked = ctypes.c_int()
    GL.glGetProgramiv(program, GL.GL_LINK_STATUS, linked)
    if not linked:
        said = " ".join([*logs, _log(GL.glGetProgramInfoLog, program)]).split()
        raise PassageError(f"update {renderer_name()}, which rejects {vertex}: {' '.join(said)}")
    return program


def new_texture(unit: int) -> int:
    """Bind an empty texture, read texel by texel, that stays on this unit."""
    GL.glActiveTexture(GL.GL_TEXTURE0 + unit)
    GL.glBindTexture(GL.GL_TEXTURE_2D, texture := new(GL.glGenTextures))
    for filtering in (GL.GL_TEXTURE_MIN_FILTER, GL.GL_TEXTURE_MAG_FILTER):
        GL.glTexParameteri(GL.GL_TEXTURE_2D, filtering, GL.GL_NEAREST)
    return texture


def read_pixels(width: int, height: int) -> Pixels:
    """What has been drawn, as rows of RGBA from the top down."""
    pixels = np.empty((height, width, 4), np.uint8)
    GL.glReadPixels(0, 0, width, height, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, pixels.data)
    return pixels[::-1]
