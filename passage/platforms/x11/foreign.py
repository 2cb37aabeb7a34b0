"""Draws in an X window that is not ours: a screensaver host's, or the root."""

from collections.abc import Sequence

from Xlib import X, error

from passage.errors import PassageError
from passage.platforms.surface import View, views_of
from passage.platforms.x11.connection import connect, disconnect, watching_server
from passage.platforms.x11.context import Context, open_context
from passage.platforms.x11.visibility import Visibility


class ForeignWindow:
    """Draws in the window with this id, or else in the root window. For `slack`, see Visibility."""

    def __init__(self, window_id: int | None, slack: float = 0.0) -> None:
        display = self._display = connect()
        window = display.create_resource_object("window", window_id or display.screen().root.id)
        name = f"window {window.id:#x}"
        self._context: Context | None = None
        with watching_server():
            try:
                has_pixels = window.get_attributes().win_class != X.InputOnly
                self._visibility = Visibility(display, window, slack)
            except error.XError:
                raise PassageError(f"there is no {name}: check the id with xwininfo") from None
            if not has_pixels:
                raise PassageError(f"{name} is InputOnly and has no pixels: name a visible window")
            try:
                self._context = open_context(display, window)
            except PassageError, error.XError:
                display.sync()
                if self.poll(0):  # if the window has just been destroyed, that is no error
                    raise

    def poll(self, timeout: float) -> bool:
        self._visibility.poll(timeout)
        return not self._visibility.destroyed

    def views(self) -> Sequence[View]:
        return views_of([self])

    def view(self) -> View | None:
        seen = self._visibility
        view = View(self, *seen.size, refresh=seen.refresh, is_visible=seen.is_visible)
        return view if seen.is_mapped else None

    def select(self) -> None:
        assert self._context
        self._context.select()

    def present(self, refreshes: int) -> None:
        assert self._context
        self._context.present(refreshes)

    def close(self) -> None:
        if self._context:
            self._context.close()
        disconnect(self._display)
