"""A GLFW window on macOS or Windows.

Its fullscreen is a borderless window, since GLFW's own may change the display's resolution.
"""

import sys

from passage.platforms.glfw import toolkit
from passage.platforms.glfw.library import glfw
from passage.platforms.glfw.toolkit import GlfwWindow, Hints, Size
from passage.platforms.monitors import Area, holding
from passage.platforms.surface import View

if sys.platform == "darwin":
    from passage.platforms.macos import cocoa
elif sys.platform == "win32":
    from passage.platforms.windows import win32


class NativeWindow(GlfwWindow):
    def __init__(self, size: Size, hints: Hints) -> None:
        super().__init__(size, hints)
        self._windowed: Area | None = None
        self._monitors = toolkit.MonitorCache()
        if sys.platform == "darwin":
            cocoa.forgo_app_nap()
        elif sys.platform == "win32":
            win32.sharpen_timers()

    def _area(self) -> Area:
        return Area(*glfw.get_window_pos(self.handle), *glfw.get_window_size(self.handle))

    def toggle_fullscreen(self) -> None:
        now = self._area()
        wanted = self._windowed or holding(toolkit.monitors(), now).area
        self._windowed = None if self._windowed else now
        if sys.platform == "darwin":
            cocoa.hide_menu_bar_and_dock(bool(self._windowed))
            cocoa.set_shadow(self.handle, not self._windowed)
        glfw.set_window_attrib(self.handle, glfw.DECORATED, not self._windowed)
        # With no monitor, this call moves and resizes the window in one step.
        no_monitor: toolkit.Handle = None
        glfw.set_window_monitor(self.handle, no_monitor, *wanted, glfw.DONT_CARE)

    def put_over_everything(self) -> None:
        if sys.platform == "darwin":
            cocoa.raise_to_saver_level(self.handle)
            cocoa.set_shadow(self.handle, False)

    def _is_visible(self) -> bool:
        if sys.platform == "darwin":
            return cocoa.is_visible(self.handle)
        return not (sys.platform == "win32" and win32.display().is_off)

    def view(self) -> View | None:
        if glfw.get_window_attrib(self.handle, glfw.ICONIFIED):
            return None
        # Ask for the size each time: macOS changes it with no event, on a move to another monitor.
        size = glfw.get_framebuffer_size(self.handle)
        monitor = holding(self._monitors.get(), self._area())
        return self._view(size, monitor.refresh, self._is_visible())
