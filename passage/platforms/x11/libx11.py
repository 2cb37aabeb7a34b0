"""Sets up libX11, the C library that GLX and GLFW use. Its error handlers are process-wide.

The default handlers print and exit, so we replace them with ones that do nothing. We learn of the
same faults in other ways: a refused context is a null pointer, and the loss of a window or of the
server shows on python-xlib's connection.
"""

import ctypes
from contextlib import suppress
from ctypes import CFUNCTYPE, c_int, c_ulong, c_void_p
from functools import cache

IGNORE = CFUNCTYPE(c_int, c_void_p)(lambda _: 0)


def ignore_errors(display: int) -> bool:
    """Keep errors on this connection from ending the process.

    Return False if libX11 is older than 1.7, which cannot do that.
    """
    library = ctypes.CDLL("libX11.so.6")
    if not hasattr(library, "XSetIOErrorExitHandler"):
        return False
    library.XSetErrorHandler(IGNORE)
    library.XSetIOErrorHandler(IGNORE)
    library.XSetIOErrorExitHandler(c_void_p(display), IGNORE, None)
    return True


@cache
def display() -> c_void_p | None:
    """Return the connection that all our GLX contexts share. Its errors are ignored."""
    library = ctypes.CDLL("libX11.so.6")
    library.XOpenDisplay.restype = c_void_p
    opened = library.XOpenDisplay(None)
    return c_void_p(opened) if opened and ignore_errors(opened) else None


def mute_monitor_changes(display: int, root: int) -> None:
    """Stop RandR's events on GLFW's connection.

    On such an event GLFW 3.4 lists the monitors again, and crashes if one is unplugged meanwhile.
    """
    with suppress(OSError):  # without this library, GLFW gets no such events anyway
        ctypes.CDLL("libXrandr.so.2").XRRSelectInput(c_void_p(display), c_ulong(root), 0)
