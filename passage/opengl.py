"""PyOpenGL, set up once. It reads its platform and flags at first import, so take it from here."""

import os
import sys

from passage.errors import PassageError

MISSING = "install Mesa's OpenGL and EGL (Debian, Ubuntu: libegl1 libopengl0 libgl1-mesa-dri)"

os.environ.pop("PYOPENGL_PLATFORM", None)
if sys.platform == "linux":
    os.environ["PYOPENGL_PLATFORM"] = "egl"

import OpenGL  # noqa: E402

# Asking for errors after every call would double the cost of a frame; the soak and tests ask.
OpenGL.ERROR_CHECKING = False
OpenGL.ERROR_LOGGING = False

try:
    from OpenGL import GL, platform
    from OpenGL.raw.GL.VERSION.GL_1_0 import glTexImage2D

    # PyOpenGL 4 imports with no library at all, or with one for ES 1.
    if sys.platform == "linux" and not hasattr(platform.PLATFORM.GL, "glCreateShader"):
        raise ImportError("libOpenGL")
except (ImportError, AttributeError) as error:
    raise PassageError(f"OpenGL cannot be loaded: {MISSING}") from error

# The wrapped one first sets a byte order, which is an error in OpenGL ES.
GL.glTexImage2D = glTexImage2D

__all__ = ["GL", "MISSING"]
