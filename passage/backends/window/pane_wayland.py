"""A GLFW window on Wayland.

A compositor never says that a window is hidden; it just stops asking for frames, and a vsynced swap
then blocks for good. So swaps never wait, and we listen for those requests ourselves.
"""

import ctypes
import time
from ctypes import CFUNCTYPE, byref, c_int, c_uint32, c_void_p

from passage.backends.window import toolkit
from passage.backends.window.library import glfw
from passage.backends.window.toolkit import Hints, Monitor, Size
from passage.errors import PassageError

SURFACE_FRAME = 3  # the opcode of wl_surface.frame
PATIENCE = 0.25  # s with no request for a frame, after which the window counts as hidden

Done = CFUNCTYPE(None, c_void_p, c_void_p, c_uint32)

wayland = ctypes.CDLL("libwayland-client.so.0")
wayland.wl_proxy_marshal_constructor.restype = c_void_p
CALLBACK = byref(c_int.in_dll(wayland, "wl_callback_interface"))


class Pane:
    def __init__(self, size: Size, hints: Hints, monitor: Monitor) -> None:
        self.window = window = toolkit.create(size, hints, monitor)
        self._display = c_void_p(glfw.get_wayland_display())  # type: ignore[no-untyped-call]
        self._surface = c_void_p(glfw.get_wayland_window(window))
        self._windowed = (0, 0)
        self._callback: c_void_p | None = None  # until the compositor asks for the next frame
        self._overdue_at = 0.0
        self._listener = Done(lambda *_: self._stop_listening())
        glfw.swap_interval(0)
        # A compositor may wait for a frame of the new size before it shows the window again.
        glfw.set_framebuffer_size_callback(window, lambda *_: self._stop_listening())

    def _stop_listening(self) -> None:
        if self._callback:
            wayland.wl_proxy_destroy(self._callback)
            self._callback = None

    def toggle_fullscreen(self) -> None:
        if glfw.get_window_monitor(self.window):
            toolkit.vacate(self.window, 0, 0, *self._windowed)
        elif monitor := glfw.get_primary_monitor():
            self._windowed = glfw.get_window_size(self.window)
            toolkit.occupy(self.window, monitor)

    def is_hidden(self) -> bool:
        if wayland.wl_display_get_error(self._display):
            raise PassageError("the Wayland compositor has gone")
        return bool(self._callback) and time.monotonic() > self._overdue_at

    def swap(self, paces: bool) -> None:
        while paces and self._callback and (left := self._overdue_at - time.monotonic()) > 0:
            toolkit.wait(left)
        if not self._callback:
            made = wayland.wl_proxy_marshal_constructor(
                self._surface, SURFACE_FRAME, CALLBACK, None
            )
            self._callback = c_void_p(made)
            wayland.wl_proxy_add_listener(self._callback, byref(self._listener), None)
            self._overdue_at = 0.0
        glfw.swap_buffers(self.window)
        self._overdue_at = self._overdue_at or time.monotonic() + PATIENCE

    def close(self) -> None:
        self._stop_listening()
        glfw.destroy_window(self.window)
