"""A GLFW window on macOS, where GLFW's own ways serve: its fullscreen does not hold off sleep."""

from passage.backends.window import toolkit
from passage.backends.window.library import glfw
from passage.backends.window.toolkit import Hints, Monitor, Size


class Pane:
    def __init__(self, size: Size, hints: Hints, monitor: Monitor) -> None:
        self.window = toolkit.create(size, hints, monitor)
        self._windowed = (0, 0, 0, 0)
        self.swap = toolkit.swapper(self.window)

    def toggle_fullscreen(self) -> None:
        if glfw.get_window_monitor(self.window):
            toolkit.vacate(self.window, *self._windowed)
            return
        self._windowed = (*glfw.get_window_pos(self.window), *glfw.get_window_size(self.window))
        x, y, width, height = self._windowed

        def overlap(monitor: Monitor) -> int:
            left, top, across, down = toolkit.bounds(monitor)
            wide = min(x + width, left + across) - max(x, left)
            return max(wide, 0) * max(min(y + height, top + down) - max(y, top), 0)

        if monitors := glfw.get_monitors():
            toolkit.occupy(self.window, max(monitors, key=overlap))

    def is_hidden(self) -> bool:
        return bool(glfw.get_window_attrib(self.window, glfw.ICONIFIED))

    def close(self) -> None:
        glfw.destroy_window(self.window)
