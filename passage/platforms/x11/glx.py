"""An OpenGL context from GLX, for an X window.

It is tried before EGL because Mesa's software renderer hands GLX frames to the server through
shared memory, and EGL frames through the socket at four times the cost.
"""

import ctypes
from collections.abc import Collection
from ctypes import CFUNCTYPE, POINTER, byref, c_char_p, c_int, c_ulong, c_void_p
from typing import Any

from passage.platforms.surface import CONTEXTS
from passage.platforms.x11 import libx11

DOUBLEBUFFER, VISUAL_ID, ACCELERATED = 0x5, 0x800B, 0x8186
COLOUR_SIZES = (0x8, 0x9, 0xA, 0xB)
MAJOR_VERSION, MINOR_VERSION = 0x2091, 0x2092


class Unavailable(Exception):
    """There is no GLX for this window."""


def _ints(*values: int) -> ctypes.Array[c_int]:
    return (c_int * (len(values) + 1))(*values)  # zero ends a list of attributes


class Context:
    """A GLX context, made current when it is created."""

    def __init__(self, screen: int, window: int, visual: int, alike: Collection[int]) -> None:
        """`alike` holds the ids of all visuals that have the window's depth."""
        try:
            self._display, self._glx = libx11.display(), ctypes.CDLL("libGL.so.1")
        except OSError as error:
            raise Unavailable from error
        if not self._display:
            raise Unavailable
        glx = self._glx
        glx.glXGetProcAddressARB.restype = c_void_p
        glx.glXChooseFBConfig.restype = POINTER(c_void_p)
        glx.glXQueryExtensionsString.restype = c_char_p

        self._window, self._interval = c_ulong(window), 1
        offered = (glx.glXQueryExtensionsString(self._display, screen) or b"").split()
        self._has_intervals = b"GLX_EXT_swap_control" in offered
        is_software = b"GLX_MESA_query_renderer" in offered and not self._is_accelerated(screen)
        config = self._config(screen, visual, alike if is_software else {visual})
        create = self._function(
            b"glXCreateContextAttribsARB", c_void_p, c_void_p, c_void_p, c_int, POINTER(c_int)
        )
        for es, major, minor in CONTEXTS:
            if config and not es:  # ES is left to EGL
                version = _ints(MAJOR_VERSION, major, MINOR_VERSION, minor)
                self._context = c_void_p(create(self._display, config, None, True, version))
                if self._context and self.select():
                    return
        raise Unavailable

    def _function(self, name: bytes, *parameters: Any) -> Any:
        return CFUNCTYPE(c_void_p, *parameters)(self._glx.glXGetProcAddressARB(name))

    def _is_accelerated(self, screen: int) -> bool:
        value = c_int(True)
        query = b"glXQueryRendererIntegerMESA"
        ask = self._function(query, c_void_p, c_int, c_int, c_int, POINTER(c_int))
        ask(self._display, screen, 0, ACCELERATED, value)
        return bool(value)

    def _read(self, config: c_void_p, *attributes: int) -> list[int]:
        values = [c_int() for _ in attributes]
        for attribute, value in zip(attributes, values, strict=True):
            self._glx.glXGetFBConfigAttrib(self._display, config, attribute, byref(value))
        return [value.value for value in values]

    def _config(self, screen: int, visual: int, alike: Collection[int]) -> c_void_p | None:
        """The leanest config with the visual's colours, among those of the visuals in `alike`.

        GLX asks for the visual's own config. But hosts choose a visual with a depth buffer, which
        halves the speed of Mesa's software renderer, and that renderer accepts any of these.
        """
        count = c_int()
        found = self._glx.glXChooseFBConfig(
            self._display, screen, _ints(DOUBLEBUFFER, True), byref(count)
        )
        configs = [*map(c_void_p, found[: count.value] if found else [])]
        own = next((each for each in configs if self._read(each, VISUAL_ID) == [visual]), None)
        if not own:
            return None
        colours = self._read(own, *COLOUR_SIZES)
        fit = (each for each in configs if self._read(each, VISUAL_ID)[0] in alike)
        return next(each for each in fit if self._read(each, *COLOUR_SIZES) == colours)

    def select(self) -> bool:
        return bool(self._glx.glXMakeCurrent(self._display, self._window, self._context))

    def present(self, refreshes: int) -> None:
        if refreshes != self._interval and self._has_intervals:
            self._interval = refreshes
            set_interval = self._function(b"glXSwapIntervalEXT", c_void_p, c_ulong, c_int)
            set_interval(self._display, self._window, refreshes)
        self._glx.glXSwapBuffers(self._display, self._window)

    def close(self) -> None:
        self._glx.glXMakeCurrent(self._display, c_ulong(0), None)
        self._glx.glXDestroyContext(self._display, self._context)
