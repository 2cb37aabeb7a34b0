"""PyOpenGL, set up once. It reads its platform and flags at first import, so take it from here."""

import os
import sys
from importlib import import_module
from types import SimpleNamespace

from passage.errors import PassageError, memory_limit

INSTALL_MESA = "install Mesa's OpenGL and EGL (Debian, Ubuntu: libegl1 libopengl0 libgl1-mesa-dri)"
REMEDY = memory_limit() or INSTALL_MESA  # for a library or a driver that does not load
VERSIONS = ("1_0", "1_1", "1_2", "1_3", "1_4", "1_5", "2_0", "3_0", "3_1")

os.environ.setdefault("__GL_YIELD", "USLEEP")  # NVIDIA's driver spins while it waits for vsync
os.environ.setdefault("EGL_LOG_LEVEL", "fatal")  # Mesa warns of each context that it refuses
os.environ.pop("PYOPENGL_PLATFORM", None)
if sys.platform == "linux":
    os.environ["PYOPENGL_PLATFORM"] = "egl"

import OpenGL  # noqa: E402

# Asking for errors after every call would double the cost of a frame; the soak and tests ask.
OpenGL.ERROR_CHECKING = False
OpenGL.ERROR_LOGGING = False

# The functions as C has them. OpenGL.GL wraps all up to 4.6, which slows the launch by a third.
GL = SimpleNamespace()
try:
    for version in VERSIONS:
        vars(GL).update(vars(import_module(f"OpenGL.raw.GL.VERSION.GL_{version}")))
    # PyOpenGL imports with no library at all, or with one for ES 1.
    if sys.platform == "linux":
        _ = import_module("OpenGL.platform").PLATFORM.GL.glCreateShader
except (ImportError, AttributeError) as error:
    raise PassageError(f"OpenGL cannot be loaded: {REMEDY}") from error
