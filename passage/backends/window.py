"""Draws in a window of our own, with keys to play with."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from passage.platforms.glfw import inputs, toolkit
from passage.platforms.glfw.library import SYSTEM, glfw
from passage.platforms.glfw.toolkit import GlfwWindow
from passage.platforms.listener import Listener
from passage.platforms.surface import View, close_all, views_of
from passage.settings.values import Geometry

USUAL_SIZE = (1280, 720)  # points
LARGEST_SHARE = 0.8  # the most of the monitor that a window of the default size may take


def _usual_geometry() -> Geometry:
    shrink = 1.0
    for primary in toolkit.monitors()[:1]:
        sides = zip(primary.area[2:], USUAL_SIZE, strict=True)
        shrink = min(1.0, *(LARGEST_SHARE * room / side for room, side in sides))
    width, height = (max(round(side * shrink), 1) for side in USUAL_SIZE)
    return Geometry(width, height)


def _corner(geometry: Geometry, window: GlfwWindow) -> tuple[int, int]:
    """Return the position of the top left corner of the window's content.

    As in X geometry, an offset of -0 puts the window's frame against the right or bottom edge of
    the desktop.
    """
    assert geometry.position
    (x, y), areas = geometry.position, [monitor.area for monitor in toolkit.monitors()]
    if any(geometry.from_far_side) and areas:
        _, _, right, bottom = glfw.get_window_frame_size(window.handle)
        if geometry.from_far_side[0]:
            x = max(area.right for area in areas) - right - geometry.width - x
        if geometry.from_far_side[1]:
            y = max(area.bottom for area in areas) - bottom - geometry.height - y
    return x, y


def _platform_window() -> type[GlfwWindow]:
    if SYSTEM == "x11":
        from passage.platforms.x11.window import X11Window

        return X11Window
    if SYSTEM == "wayland":
        from passage.platforms.wayland.window import WaylandWindow

        return WaylandWindow
    from passage.platforms.glfw.native import NativeWindow

    return NativeWindow


class Window:
    def __init__(self, geometry: Geometry | None, listener: Listener) -> None:
        toolkit.start()
        self._listener = listener
        # The main window, and on Wayland a second one while it is fullscreen.
        self._windows: list[GlfwWindow] = []
        # On Wayland events also arrive in mid-frame, and GLFW forbids much inside its callbacks.
        # So a callback only queues its work, and the next poll does it.
        self._queued: list[Callable[[], None]] = []
        self._over = False

        wanted = geometry or _usual_geometry()
        window = _platform_window()(wanted[:2], {glfw.SCALE_TO_MONITOR: not geometry})
        self._add(window)
        listener.clipboard(partial(glfw.set_clipboard_string, window.handle))
        if wanted.position:
            glfw.set_window_pos(window.handle, *_corner(wanted, window))
        glfw.show_window(window.handle)

    def _later(self, callback: Any) -> Any:
        return lambda *arguments: self._queued.append(partial(callback, *arguments))

    def _add(self, window: GlfwWindow) -> None:
        self._windows.append(window)
        listener = self._listener
        glfw.set_window_refresh_callback(window.handle, self._later(lambda _: listener.redraw()))
        callbacks = self._on_key, listener.text, listener.point, listener.button
        inputs.listen(window, Listener(*map(self._later, callbacks)))

    def _on_key(self, name: str) -> None:
        if self._listener.key(name):
            return
        if name in ("escape", "q"):
            self._over = self._listener.may_quit()
        elif name in ("f", "f11"):
            self._toggle_fullscreen()

    def _toggle_fullscreen(self) -> None:
        if len(self._windows) > 1:
            self._windows.pop().close()
        elif twin := self._windows[0].toggle_fullscreen():
            self._add(twin)

    def poll(self, timeout: float) -> bool:
        toolkit.wait(0 if self._queued else timeout)
        for gone in [window for window in self._windows if not window.poll()]:
            self._windows.remove(gone)
            gone.close()
        while self._queued and self._windows:
            self._queued.pop(0)()
        for window in self._windows:
            if glfw.window_should_close(window.handle):
                glfw.set_window_should_close(window.handle, False)
                self._over = self._listener.may_quit()
        return bool(self._windows) and not self._over

    def views(self) -> Sequence[View]:
        return views_of(reversed(self._windows))

    def close(self) -> None:
        close_all(self._windows)
        glfw.terminate()
