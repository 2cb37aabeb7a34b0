"""pyGLFW, set up once. It loads its library at first import, so take it from here."""

import ctypes
import os
import socket
import sys
from importlib.util import find_spec
from pathlib import Path

from passage.errors import PassageError

INHIBIT = b"zwp_idle_inhibit_manager_v1"


def _bundled(folder: str) -> Path | None:
    """The GLFW in pyGLFW's wheel, which has one folder for X11 and one for Wayland on Linux."""
    spec = find_spec("glfw")
    return next(Path(spec.origin or "").parent.glob(f"{folder}libglfw*"), None) if spec else None


def _compositor_answers() -> bool:
    """The variables outlive their session, as in tmux, so only the socket can tell."""
    usual = "wayland-0" if os.environ.get("XDG_SESSION_TYPE") == "wayland" else ""
    if not (name := os.environ.get("WAYLAND_DISPLAY") or usual):
        return False
    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", "/"), name)))
        except OSError:
            return False
    os.environ["WAYLAND_DISPLAY"] = name  # libwayland would take an empty one at its word
    return True


def _without_inhibitor(library: Path) -> str:
    """The path of a copy in memory that cannot keep the screen from locking.

    GLFW inhibits idling whenever it is fullscreen on Wayland, has no hint against that, and keeps
    to itself the object through which we could ask for fullscreen. With the protocol's name
    spoilt, it behaves as it does under a compositor that lacks the protocol.
    """
    copy = ctypes.CDLL(None).memfd_create(b"libglfw", 0)  # some builds of Python lack their own
    with open(copy, "wb", closefd=False) as file:
        file.write(library.read_bytes().replace(INHIBIT, INHIBIT.upper()))
    return f"/proc/self/fd/{copy}"


def _choose() -> tuple[str, str | Path | None]:
    if sys.platform in ("darwin", "win32"):
        return "native", _bundled("")
    if (wayland := _bundled("wayland/")) and _compositor_answers():
        return "wayland", _without_inhibitor(wayland)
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
glfw.ERROR_REPORTING = "ignore"  # what matters fails visibly, and is then asked about

__all__ = ["SYSTEM", "glfw"]
