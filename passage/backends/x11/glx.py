"""An OpenGL context from GLX, for an X window.

It is tried before EGL because Mesa's software renderer hands GLX frames to the server through
shared memory, and EGL frames through the socket at four times the cost.
"""

import ctypes
from ctypes import CFUNCTYPE, POINTER, byref, c_char_p, c_int, c_ulong, c_void_p

from passage.backends import CONTEXTS

DOUBLEBUFFER, DEPTH_SIZE, VISUAL_ID = 0x5, 0xC, 0x800B
MAJOR_VERSION, MINOR_VERSION = 0x2091, 0x2092

# Xlib's own handlers print and exit. We learn of the same faults otherwise: a refused context is a
# null, and the loss of the window or the server shows on the connection that watches for events.
IGNORE = CFUNCTYPE(c_int, c_void_p)(lambda _: 0)


class Unavailable(Exception):
    """There is no GLX for this window."""


def _ints(*values: int) -> ctypes.Array[c_int]:
    return (c_int * (len(values) + 1))(*values)  # zero ends a list of attributes


class Context:
    """Current from the start."""

    def __init__(self, screen: int, window: int, visual: int) -> None:
        try:
            self._xlib, self._glx = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libGL.so.1")
            set_exit_handler = self._xlib.XSetIOErrorExitHandler  # since libX11 1.7
        except (OSError, AttributeError) as error:
            raise Unavailable from error
        xlib, glx = self._xlib, self._glx
        xlib.XOpenDisplay.restype = glx.glXGetProcAddressARB.restype = c_void_p
        glx.glXChooseFBConfig.restype = POINTER(c_void_p)

        xlib.XSetErrorHandler(IGNORE)
        xlib.XSetIOErrorHandler(IGNORE)
        self._display, self._window = c_void_p(xlib.XOpenDisplay(None)), c_ulong(window)
        if not self._display:
            raise Unavailable
        set_exit_handler(self._display, IGNORE, None)
        config = self._config(screen, visual)

        address = glx.glXGetProcAddressARB(c_char_p(b"glXCreateContextAttribsARB"))
        create = CFUNCTYPE(c_void_p, c_void_p, c_void_p, c_void_p, c_int, POINTER(c_int))(address)
        for es, major, minor in CONTEXTS:
            if config and not es:  # ES is left to EGL
                version = _ints(MAJOR_VERSION, major, MINOR_VERSION, minor)
                self._context = c_void_p(create(self._display, config, None, True, version))
                if self._context and glx.glXMakeCurrent(self._display, self._window, self._context):
                    return
        raise Unavailable

    def _config(self, screen: int, visual: int) -> c_void_p | None:
        """Only the visual's own will do: Mesa gives a window no buffer that its visual lacks."""
        count, value = c_int(), c_int()
        wanted = _ints(DOUBLEBUFFER, True, DEPTH_SIZE, 16)
        configs = self._glx.glXChooseFBConfig(self._display, screen, wanted, byref(count))
        for config in map(c_void_p, configs[: count.value] if configs else []):
            self._glx.glXGetFBConfigAttrib(self._display, config, VISUAL_ID, byref(value))
            if value.value == visual:
                return config
        return None

    def swap(self) -> None:
        self._glx.glXSwapBuffers(self._display, self._window)

    def close(self) -> None:
        self._glx.glXMakeCurrent(self._display, c_ulong(0), None)
        self._glx.glXDestroyContext(self._display, self._context)
