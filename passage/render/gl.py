"""Small helpers over the current OpenGL context."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from passage.errors import PassageError
from passage.opengl import GL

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


def renderer_name() -> str:
    return str((GL.glGetString(GL.GL_RENDERER) or b"").decode())  # none with no context


def is_software() -> bool:
    return any(word in renderer_name().lower() for word in SOFTWARE)


def _dialect() -> str:
    version = GL.glGetString(GL.GL_VERSION)
    return "es" if version.startswith(b"OpenGL ES") else "410" if version >= b"4.1" else "140"


def source(name: str, dialect: str) -> str:
    """A shader with its header, and each #include line replaced by that file."""

    def read(name: str) -> str:
        text = (SHADERS / name).read_text(encoding="utf-8")
        return re.sub(r'#include "(.+)"', lambda found: read(found[1]), text)

    return HEADERS[dialect] + read(name)


def link(vertex: str, fragment: str) -> int:
    program: int = GL.glCreateProgram()
    shaders = []
    for kind, name in ((GL.GL_VERTEX_SHADER, vertex), (GL.GL_FRAGMENT_SHADER, fragment)):
        shader = GL.glCreateShader(kind)
        GL.glShaderSource(shader, source(name, _dialect()))
        GL.glCompileShader(shader)
        GL.glAttachShader(program, shader)
        GL.glDeleteShader(shader)  # once the program lets go of it
        shaders.append(shader)
    GL.glLinkProgram(program)
    if not GL.glGetProgramiv(program, GL.GL_LINK_STATUS):
        logs = [*map(GL.glGetShaderInfoLog, shaders), GL.glGetProgramInfoLog(program)]
        said = " ".join(b" ".join(filter(None, logs)).decode().split())
        raise PassageError(
            f"{renderer_name()} rejects {vertex}; update the driver. It said: {said}"
        )
    return program


def new_texture(unit: int) -> None:
    """Bind an empty texture, read texel by texel, that stays on this unit."""
    GL.glActiveTexture(GL.GL_TEXTURE0 + unit)
    GL.glBindTexture(GL.GL_TEXTURE_2D, GL.glGenTextures(1))
    for filtering in (GL.GL_TEXTURE_MIN_FILTER, GL.GL_TEXTURE_MAG_FILTER):
        GL.glTexParameteri(GL.GL_TEXTURE_2D, filtering, GL.GL_NEAREST)


def read_pixels(width: int, height: int) -> Pixels:
    """What has been drawn, as rows of RGBA from the top down."""
    pixels = np.empty((height, width, 4), np.uint8)
    GL.glReadPixels(0, 0, width, height, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, pixels.data)
    return pixels[::-1]
