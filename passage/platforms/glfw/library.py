"""Sets pyGLFW up once.

Always import it from here, because it loads its library when it is first imported.
"""

import os
from importlib.util import find_spec
from pathlib import Path

from passage.errors import PassageError
from passage.platforms.session import window_system


def _bundled(folder: str) -> Path | None:
    """The GLFW in pyGLFW's wheel, which has one folder for X11 and one for Wayland on Linux."""
    spec = find_spec("glfw")
    return next(Path(spec.origin or "").parent.glob(f"{folder}libglfw*"), None) if spec else None


def _choose() -> tuple[str, Path | None]:
    system = window_system()
    if system in ("macos", "windows"):
        return system, _bundled("")
    if system == "wayland" and (wayland := _bundled("wayland/")):
        return system, wayland
    return "x11", _bundled("x11/")


SYSTEM, _library = _choose()
if _library:  # naming it also spares pyGLFW a search that starts a Python for every candidate
    os.environ["PYGLFW_LIBRARY"] = str(_library)

try:
    import glfw
except ImportError as error:
    raise PassageError("GLFW cannot be loaded: install it (Debian, Ubuntu: libglfw3)") from error

if glfw.get_version() < (3, 4):
    raise PassageError("GLFW is older than 3.4: update it, or install the glfw wheel with pip")
glfw.ERROR_REPORTING = "ignore"  # we check the calls that matter, and then ask for the error

__all__ = ["SYSTEM", "glfw"]
