"""A GLFW window on macOS or Windows.

Its fullscreen is a borderless window, since GLFW's own may change the display's resolution.
"""

import sys

from passage.backends.area import Area, holding
from passage.backends.window import toolkit
from passage.backends.window.library import glfw
from passage.backends.window.toolkit import Hints, Size

if sys.platform == "darwin":
    from passage.backends.window import cocoa
elif sys.platform == "win32":
    from passage.backends.window import win32


class Pane:
    def __init__(self, size: Size, hints: Hints) -> None:
        self.window = toolkit.create(size, hints)
        self.swap = toolkit.swapper(self.window)
        self._windowed: Area | None = None
        self._monitors = toolkit.Monitors()
        if sys.platform == "darwin":
            cocoa.forgo_app_nap()

    def _area(self) -> Area:
        return Area(*glfw.get_window_pos(self.window), *glfw.get_window_size(self.window))

    def toggle_fullscreen(self) -> None:
        now = self._area()
        wanted = self._windowed or holding(toolkit.monitors(), now).area
        self._windowed = None if self._windowed else now
        if sys.platform == "darwin":
            cocoa.hide_menu_bar_and_dock(bool(self._windowed))
        glfw.set_window_attrib(self.window, glfw.DECORATED, not self._windowed)
        no_monitor: toolkit.Handle = None  # with which it moves and sizes in one step
        glfw.set_window_monitor(self.window, no_monitor, *wanted, glfw.DONT_CARE)

    def put_over_everything(self) -> None:
        if sys.platform == "darwin":
            cocoa.raise_to_saver_level(self.window)

    def poll(self) -> bool:
        return True

    def pixels(self) -> Size:
        """Asked each time: on macOS it changes unannounced on the way to another monitor."""
        size: Size = glfw.get_framebuffer_size(self.window)
        return size

    def is_hidden(self) -> bool:
        return bool(glfw.get_window_attrib(self.window, glfw.ICONIFIED))

    def is_seen(self) -> bool:
        if sys.platform == "darwin":
            return cocoa.is_visible(self.window)
        return not (sys.platform == "win32" and win32.display().is_off)

    def refresh(self) -> float:
        return holding(self._monitors.lately(), self._area()).refresh

    def close(self) -> None:
        glfw.destroy_window(self.window)
