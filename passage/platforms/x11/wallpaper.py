"""A desktop-type window on each X11 monitor."""

from collections.abc import Sequence

from Xlib import X, Xatom, Xutil
from Xlib.ext import shape

from passage.errors import PassageError
from passage.platforms.monitors import Area, Monitor, check_number, chosen
from passage.platforms.session import NO_WALLPAPER
from passage.platforms.surface import View, close_all, views_of
from passage.platforms.x11.connection import (
    Window,
    connect,
    disconnect,
    events,
    is_xwayland,
    watching_server,
)
from passage.platforms.x11.foreign import ForeignWindow
from passage.platforms.x11.stack import Stack

DESKTOP = "_NET_WM_WINDOW_TYPE_DESKTOP"
STATES = ("BELOW", "STICKY", "SKIP_TASKBAR", "SKIP_PAGER")
EVERY_WORKSPACE = 0xFFFFFFFF


class X11Wallpaper:
    def __init__(self, number: int | None) -> None:
        if is_xwayland():
            raise PassageError(NO_WALLPAPER)
        self._number = number
        self._display = connect()
        self._root = self._display.screen().root
        self._windows: list[Window] = []
        self._surfaces: list[ForeignWindow] = []  # one on each of those
        self._monitors: list[Monitor] = []
        with watching_server():
            self._stack = Stack(self._display, self._root)
            check_number(number, [each.name for each in self._stack.monitors()])
        self.poll(0)

    def _window(self, area: Area) -> Window:
        """A manager that does not know the type, such as i3, would tile it, so is bypassed."""
        atom = self._display.get_atom
        known = self._root.get_full_property(atom("_NET_SUPPORTED"), Xatom.ATOM)
        managed = bool(known) and atom(DESKTOP) in known.value
        black = self._display.screen().black_pixel
        window = self._root.create_window(
            *area, 0, X.CopyFromParent, override_redirect=not managed, background_pixel=black
        )
        window.set_wm_name("Passage wallpaper")
        window.set_wm_class("passage-wallpaper", "passage")
        window.set_wm_hints(flags=Xutil.InputHint, input=False)
        window.set_wm_normal_hints(flags=Xutil.USPosition | Xutil.USSize)
        states = [atom(f"_NET_WM_STATE_{state}") for state in STATES]
        window.change_property(atom("_NET_WM_WINDOW_TYPE"), Xatom.ATOM, 32, [atom(DESKTOP)])
        window.change_property(atom("_NET_WM_STATE"), Xatom.ATOM, 32, states)
        window.change_property(atom("_NET_WM_DESKTOP"), Xatom.CARDINAL, 32, [EVERY_WORKSPACE])
        if self._display.has_extension(shape.extname):  # clicks go through, as to the root's menu
            window.shape_rectangles(shape.SO.Set, shape.SK.Input, X.Unsorted, 0, 0, [])
        if not managed:
            window.configure(stack_mode=X.Below)
        window.map()
        self._display.sync()
        return window

    def poll(self, timeout: float) -> bool:
        with watching_server():
            for event in events(self._display, timeout):
                self._stack.handle(event)
            if (monitors := self._stack.monitors()) != self._monitors:
                self._monitors = monitors
                self._remove_all()
                for area in {each.area for each in chosen(self._number, monitors)}:
                    self._windows.append(window := self._window(area))
                    self._surfaces.append(ForeignWindow(window.id))
        return all(surface.poll(0) for surface in self._surfaces)

    def views(self) -> Sequence[View]:
        return views_of(self._surfaces)

    def _remove_all(self) -> None:
        close_all(self._surfaces)
        while self._windows:
            self._windows.pop().destroy()

    def close(self) -> None:
        close_all(self._surfaces)
        disconnect(self._display)
