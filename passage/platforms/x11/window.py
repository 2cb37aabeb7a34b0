"""A GLFW window on X11, with what GLFW does badly or not at all done through python-xlib.

GLFW's fullscreen zeroes the server's screensaver timeout, and a killed process leaves it so. We ask
the window manager ourselves. GLFW also never says that a window is unmapped, covered or destroyed.
"""

from Xlib import X
from Xlib.protocol.event import ClientMessage

from passage.platforms.glfw.library import glfw
from passage.platforms.glfw.toolkit import GlfwWindow, Hints, Size
from passage.platforms.surface import View
from passage.platforms.x11 import libx11
from passage.platforms.x11.connection import connect, disconnect, watching_server
from passage.platforms.x11.visibility import Visibility

TOGGLE = 2  # the action, in a _NET_WM_STATE message, that toggles a state
BY_APPLICATION = 1


class X11Window(GlfwWindow):
    def __init__(self, size: Size, hints: Hints) -> None:
        super().__init__(size, hints)
        glfws_display = glfw.get_x11_display()  # type: ignore[no-untyped-call]
        libx11.ignore_errors(glfws_display)
        self._display = connect()
        libx11.mute_monitor_changes(glfws_display, self._display.screen().root.id)
        self._own = self._display.create_resource_object("window", glfw.get_x11_window(self.handle))
        with watching_server():
            self._visibility = Visibility(self._display, self._own)
        self._iconified = False
        glfw.set_window_iconify_callback(self.handle, self._on_iconify)

    def _on_iconify(self, _: object, iconified: int) -> None:
        self._iconified = bool(iconified)  # a compositing manager may leave it mapped

    def toggle_fullscreen(self) -> None:
        with watching_server():
            state, full = map(self._display.get_atom, ("_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"))
            data = (32, (TOGGLE, full, 0, BY_APPLICATION, 0))
            message = ClientMessage(window=self._own, client_type=state, data=data)
            manager = X.SubstructureNotifyMask | X.SubstructureRedirectMask
            self._display.screen().root.send_event(message, manager)
            self._display.flush()

    def poll(self) -> bool:
        self._visibility.poll(0)
        return not self._visibility.destroyed

    def view(self) -> View | None:
        # GLFW would ask the server for the size, and return stray memory if that has just died.
        seen = self._visibility
        if self._iconified or not seen.is_mapped:
            return None
        return self._view(seen.size, seen.refresh, seen.is_visible)

    def close(self) -> None:
        super().close()
        disconnect(self._display)
