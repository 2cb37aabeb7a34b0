"""A GLFW window on X11, with what GLFW does badly or not at all done through Xlib.

GLFW's fullscreen zeroes the server's screensaver timeout, and a killed process leaves it so. We ask
the window manager ourselves. GLFW also never says that a window is unmapped, covered or destroyed,
so a second connection listens for that.
"""

import ctypes
import os
from ctypes import CFUNCTYPE, byref, c_int, c_long, c_ulong, c_void_p

from passage.backends.window import toolkit
from passage.backends.window.library import glfw
from passage.backends.window.toolkit import Hints, Monitor, Size, Window
from passage.errors import PassageError, report

VISIBILITY_NOTIFY, DESTROY_NOTIFY, UNMAP_NOTIFY, CLIENT_MESSAGE = 15, 17, 18, 33
OWN_EVENTS = 1 << 16 | 1 << 17  # VisibilityChangeMask, StructureNotifyMask
MANAGER_EVENTS = 1 << 19 | 1 << 20  # SubstructureNotifyMask, SubstructureRedirectMask
FULLY_OBSCURED = 2
ADD, TOGGLE = 1, 2  # what to do with a _NET_WM_STATE

Handler = CFUNCTYPE(c_int, c_void_p)
# Xlib's own handlers print several lines and exit. A lost window shows as an event.
IGNORE = Handler(lambda _: 0)
LEAVE = Handler(lambda _: os._exit(report(PassageError("the X server has gone"))))

xlib = ctypes.CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = c_void_p
xlib.XInternAtom.restype = xlib.XDefaultRootWindow.restype = c_ulong


class Detail(ctypes.Union):
    _fields_ = (("visibility", c_int), ("message", c_ulong))


class Event(ctypes.Structure):
    """An XEvent, as a VisibilityNotify and a ClientMessage lay it out."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("detail", Detail),
        ("format", c_int),
        ("data", c_long * 24),
    )


class Pane:
    def __init__(self, size: Size, hints: Hints, monitor: Monitor) -> None:
        self.window = window = toolkit.create(size, hints)
        self._id = glfw.get_x11_window(window)
        self._unseen = self._iconified = False
        self.swap = toolkit.swapper(self.window)
        xlib.XSetErrorHandler(IGNORE)
        xlib.XSetIOErrorHandler(LEAVE)
        self._display = c_void_p(xlib.XOpenDisplay(None))
        if not self._display:
            raise PassageError("the X server takes no more clients: close some programs")
        xlib.XSelectInput(self._display, c_ulong(self._id), c_long(OWN_EVENTS))
        xlib.XSync(self._display, False)
        glfw.set_window_iconify_callback(window, self._on_iconify)
        if monitor:
            # The manager fills the monitor that the window is on. With no manager, this is enough.
            glfw.set_window_pos(window, *glfw.get_monitor_pos(monitor))
            glfw.show_window(window)
            self._ask_for_fullscreen(ADD)

    def _on_iconify(self, _: Window, iconified: int) -> None:
        self._iconified = bool(iconified)  # a compositing manager may leave it mapped

    def _ask_for_fullscreen(self, action: int) -> None:
        state, fullscreen = (
            xlib.XInternAtom(self._display, name, False)
            for name in (b"_NET_WM_STATE", b"_NET_WM_STATE_FULLSCREEN")
        )
        event = Event(CLIENT_MESSAGE, window=self._id, detail=Detail(message=state), format=32)
        event.data[:4] = (action, fullscreen, 0, 1)  # the 1 says that an application asks
        root = c_ulong(xlib.XDefaultRootWindow(self._display))
        xlib.XSendEvent(self._display, root, False, c_long(MANAGER_EVENTS), byref(event))
        xlib.XFlush(self._display)

    def toggle_fullscreen(self) -> None:
        self._ask_for_fullscreen(TOGGLE)

    def is_hidden(self) -> bool:
        while xlib.XPending(self._display):
            event = Event()
            xlib.XNextEvent(self._display, byref(event))
            if event.type == VISIBILITY_NOTIFY:
                self._unseen = event.detail.visibility == FULLY_OBSCURED
            elif event.type in (UNMAP_NOTIFY, DESTROY_NOTIFY):
                self._unseen = True
            if event.type == DESTROY_NOTIFY:
                glfw.set_window_should_close(self.window, True)
        return self._unseen or self._iconified

    def close(self) -> None:
        xlib.XCloseDisplay(self._display)
        glfw.destroy_window(self.window)
