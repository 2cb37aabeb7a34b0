"""An OpenGL context from GLX, for an X window.

It is tried before EGL because Mesa's software renderer hands GLX frames to the server through
shared memory, and EGL frames through the socket at four times the cost.
"""

import ctypes
import os
from collections.abc import Callable
from ctypes import CFUNCTYPE, POINTER, byref, c_char_p, c_int, c_ulong, c_void_p

from passage.backends import CONTEXTS

DOUBLEBUFFER, DEPTH_SIZE, VISUAL_ID = 0x5, 0xC, 0x800B
MAJOR_VERSION, MINOR_VERSION = 0x2091, 0x2092

Handler = CFUNCTYPE(c_int, c_void_p)
# Xlib's own handler exits. A refused context shows as a null, and a lost window as an event.
IGNORE = Handler(lambda _: 0)


class Unavailable(Exception):
    """There is no GLX for this window."""


def _ints(*values: int) -> ctypes.Array[c_int]:
    return (c_int * (len(values) + 1))(*values)  # zero ends a list of attributes


class Context:
    """Current from the start. If the server dies, Xlib calls `on_loss` and the process ends."""

    def __init__(self, screen: int, window: int, visual: int, on_loss: Callable[[], int]) -> None:
        try:
            self._xlib, self._glx = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libGL.so.1")
        except OSError as error:
            raise Unavailable from error
        xlib, glx = self._xlib, self._glx
        xlib.XOpenDisplay.restype = glx.glXGetProcAddressARB.restype = c_void_p
        glx.glXChooseFBConfig.restype = POINTER(c_void_p)

        self._on_loss = Handler(lambda _: os._exit(on_loss()))
        xlib.XSetErrorHandler(IGNORE)
        xlib.XSetIOErrorHandler(self._on_loss)
        self._display, self._window = c_void_p(xlib.XOpenDisplay(None)), c_ulong(window)
        config = self._config(screen, visual) if self._display else None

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
