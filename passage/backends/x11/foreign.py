"""Draws in an X window that is not ours: a screensaver host's, or the root."""

from collections.abc import Sequence

from Xlib import X, error

from passage.backends import View
from passage.backends.x11.connection import connect, disconnect, watching_server
from passage.backends.x11.context import Context, open_context
from passage.backends.x11.sight import Sight
from passage.errors import PassageError


class ForeignWindow:
    """With no id, the root window."""

    def __init__(self, window_id: int | None) -> None:
        display = self._display = connect()
        window = display.create_resource_object("window", window_id or display.screen().root.id)
        name = f"window {window.id:#x}"
        self._context: Context | None = None
        with watching_server():
            try:
                has_pixels = window.get_attributes().win_class != X.InputOnly
                self._sight = Sight(display, window)
            except error.XError:
                raise PassageError(f"there is no {name}: check the id with xwininfo") from None
            if not has_pixels:
                raise PassageError(f"{name} is InputOnly and has no pixels: name a visible window")
            try:
                self._context = open_context(display, window)
            except (PassageError, error.XError):
                display.sync()
                if self.poll(0):  # else OpenGL failed only because the window went meanwhile
                    raise

    def poll(self, timeout: float) -> bool:
        self._sight.poll(timeout)
        return not self._sight.destroyed

    def views(self) -> Sequence[View]:
        sight = self._sight
        view = View(0, *sight.size, refresh=sight.refresh, is_seen=sight.is_seen)
        return (view,) if sight.is_mapped else ()

    def select(self, view: View) -> None:
        assert self._context
        self._context.select()

    def present(self, view: View, refreshes: int) -> None:
        assert self._context
        self._context.swap(refreshes)

    def close(self) -> None:
        if self._context:
            self._context.close()
        disconnect(self._display)
