"""Sets PyOpenGL up once.

Always import it from here, because it reads its platform and flags when it is first imported.
"""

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

# Checking for errors after every call would double the cost of a frame. The soak and the tests call
# glGetError themselves.
OpenGL.ERROR_CHECKING = False
OpenGL.ERROR_LOGGING = False

# GL holds the raw C functions. Importing OpenGL.GL would wrap every function up to version 4.6,
# which slows the launch by a third.
GL = SimpleNamespace()
try:
    for version in VERSIONS:
        vars(GL).update(vars(import_module(f"OpenGL.raw.GL.VERSION.GL_{version}")))
    # The import succeeds even with no OpenGL library, or with one for ES 1, so look up a function
    # that we need.
    if sys.platform == "linux":
        _ = import_module("OpenGL.platform").PLATFORM.GL.glCreateShader
except (ImportError, AttributeError) as error:
    raise PassageError(f"OpenGL cannot be loaded: {REMEDY}") from error
