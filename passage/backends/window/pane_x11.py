"""A GLFW window on X11, with what GLFW does badly or not at all done through python-xlib.

GLFW's fullscreen zeroes the server's screensaver timeout, and a killed process leaves it so. We ask
the window manager ourselves. GLFW also never says that a window is unmapped, covered or destroyed.
"""

from Xlib import X
from Xlib.protocol.event import ClientMessage

from passage.backends.window import toolkit
from passage.backends.window.library import glfw
from passage.backends.window.toolkit import Hints, Size
from passage.backends.x11 import libx11
from passage.backends.x11.connection import connect, disconnect, watching_server
from passage.backends.x11.sight import Sight

TOGGLE = 2  # what to do with a _NET_WM_STATE
BY_APPLICATION = 1


class Pane:
    def __init__(self, size: Size, hints: Hints) -> None:
        self.window = toolkit.create(size, hints)
        self.swap = toolkit.swapper(self.window)
        glfws_display = glfw.get_x11_display()  # type: ignore[no-untyped-call]
        libx11.tame(glfws_display)
        self._display = connect()
        libx11.mute_monitor_changes(glfws_display, self._display.screen().root.id)
        self._own = self._display.create_resource_object("window", glfw.get_x11_window(self.window))
        with watching_server():
            self._sight = Sight(self._display, self._own)
        self._iconified = False
        glfw.set_window_iconify_callback(self.window, self._on_iconify)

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
        self._sight.poll(0)
        return not self._sight.destroyed

    def pixels(self) -> Size:
        """GLFW would ask the server, and give stray memory for an answer if that has just died."""
        return self._sight.size

    def is_hidden(self) -> bool:
        return self._iconified or not self._sight.is_mapped

    def is_seen(self) -> bool:
        return self._sight.is_seen

    def refresh(self) -> float:
        return self._sight.refresh

    def close(self) -> None:
        glfw.destroy_window(self.window)
        disconnect(self._display)
