"""The C library, through which GLX and GLFW speak. Its error handlers serve the whole process.

Its own handlers print and exit. We learn of the same faults otherwise: a refused context is a null,
and the loss of a window or of the server shows on python-xlib's connection.
"""

import ctypes
from contextlib import suppress
from ctypes import CFUNCTYPE, c_int, c_ulong, c_void_p
from functools import cache

IGNORE = CFUNCTYPE(c_int, c_void_p)(lambda _: 0)


def ignore_errors(display: int) -> bool:
    """Keep errors on this connection from ending the process, which takes libX11 1.7."""
    library = ctypes.CDLL("libX11.so.6")
    if not hasattr(library, "XSetIOErrorExitHandler"):
        return False
    library.XSetErrorHandler(IGNORE)
    library.XSetIOErrorHandler(IGNORE)
    library.XSetIOErrorExitHandler(c_void_p(display), IGNORE, None)
    return True


@cache
def display() -> c_void_p | None:
    """A ignore_errors connection, for all of our GLX contexts."""
    library = ctypes.CDLL("libX11.so.6")
    library.XOpenDisplay.restype = c_void_p
    opened = library.XOpenDisplay(None)
    return c_void_p(opened) if opened and ignore_errors(opened) else None


def mute_monitor_changes(display: int, root: int) -> None:
    """On hearing of one, GLFW 3.4 lists the monitors again, and crashes if one goes meanwhile."""
    with suppress(OSError):  # without the library, GLFW does not hear either
        ctypes.CDLL("libXrandr.so.2").XRRSelectInput(c_void_p(display), c_ulong(root), 0)
