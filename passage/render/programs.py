"""Reads the shaders and links them."""

import ctypes
import re
from collections.abc import Callable
from pathlib import Path

from passage.errors import PassageError
from passage.gl import GL, context
from passage.render import constants

SHADERS = Path(__file__).with_name("shaders")
ES_TYPES = ("float", "int", "sampler2D")
# One set of shaders serves all three: they keep to what these versions share.
HEADERS = {
    "140": "#version 140\n",
    "410": "#version 410 core\n",  # macOS
    "es": "#version 300 es\n" + "".join(f"precision highp {t};\n" for t in ES_TYPES),
}


def _dialect() -> str:
    return "es" if context.is_es() else "410" if context.version() >= "4.1" else "140"


def source(name: str, dialect: str, solid: bool, octaves: int) -> str:
    """A shader with its header, and each #include line replaced by that file, the first time."""
    included = set()

    def read(name: str) -> str:
        if name in included:
            return ""
        included.add(name)
        text = (SHADERS / name).read_text(encoding="utf-8")
        return re.sub(r'#include "(.+)"', lambda found: read(found[1]), text)

    stage = (
        "#define VERTEX\n#define VARYING out\n"
        if name.endswith(".vert")
        else "#define VARYING in\n"
    )
    variant = "#define SOLID\n" * solid + f"#define OCTAVES {octaves}\n"
    return HEADERS[dialect] + stage + variant + constants.as_glsl() + read(name)


def _log(read: Callable[..., None], name: int) -> str:
    log = ctypes.create_string_buffer(400)
    read(name, len(log), None, log)
    return log.value.decode(errors="replace")


def link(vertex: str, fragment: str, solid: bool = False, octaves: int = 1) -> int:
    """With `solid`, the world hides its lights: see veil.glsl. For `octaves`, see Quality."""
    program: int = GL.glCreateProgram()
    logs = []
    for kind, name in ((GL.GL_VERTEX_SHADER, vertex), (GL.GL_FRAGMENT_SHADER, fragment)):
        shader = GL.glCreateShader(kind)
        GL.glShaderSource(shader, 1, [source(name, _dialect(), solid, octaves).encode()], None)
        GL.glCompileShader(shader)
        logs.append(_log(GL.glGetShaderInfoLog, shader))
        GL.glAttachShader(program, shader)
        GL.glDeleteShader(shader)  # once the program lets go of it
    GL.glLinkProgram(program)
    linked = ctypes.c_int()
    GL.glGetProgramiv(program, GL.GL_LINK_STATUS, linked)
    if not linked:
        said = " ".join([*logs, _log(GL.glGetProgramInfoLog, program)]).split()
        driver = context.renderer_name()
        raise PassageError(f"update {driver}, which rejects {vertex}: {' '.join(said)}")
    return program
