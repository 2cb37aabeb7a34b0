"""A desktop-type window on each X11 monitor."""

import time
from collections.abc import Sequence
from contextlib import suppress

from Xlib import X, Xatom, Xutil, error
from Xlib.ext import shape

from passage.errors import PassageError
from passage.platforms.monitors import WALLPAPER_SLACK, Area, Monitor, check_number, chosen
from passage.platforms.session import NO_WALLPAPER
from passage.platforms.surface import View, close_all, views_of
from passage.platforms.x11 import manager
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
from passage.platforms.x11.visibility import REVIEW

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
        self._surfaces: list[ForeignWindow] = []  # one for each of those windows
        self._monitors: list[Monitor] = []
        self._is_managed, self._review_at = False, 0.0
        with watching_server():
            self._stack = Stack(self._display, self._root)
            check_number(number, [each.name for each in self._stack.monitors()])
        self.poll(0)

    def _window(self, area: Area) -> Window:
        atom, managed = self._display.get_atom, self._is_managed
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
        if not managed:
            window.configure(stack_mode=X.Below)
        window.map()
        self._display.sync()
        return window

    def _let_clicks_through(self, window: Window) -> Window:
        """Empty the input shape of a window and of the manager's frames. Returns the outermost."""
        while True:
            if self._display.has_extension(shape.extname):
                window.shape_rectangles(shape.SO.Set, shape.SK.Input, X.Unsorted, 0, 0, [])
            if (parent := window.query_tree().parent) == self._root:
                return window
            window = parent

    def _keep_in_order(self) -> None:
        """Stay under every ordinary window, and over the desktop's own."""
        with suppress(error.BadWindow):  # a frame has gone, and an event will follow
            frames = {self._let_clicks_through(window).id: window for window in self._windows}
            others = [top for top in self._stack.top_levels() if top.id not in frames]
            order = [top.id for top in self._stack.top_levels()]
            for frame, window in frames.items():
                below = order[: order.index(frame)] if frame in order else []
                if self._is_managed:
                    # The manager raises a desktop window only as far as the others of its kind.
                    if any(top.is_desktop and top.id not in below for top in others):
                        window.configure(stack_mode=X.Above)
                elif any(not top.is_desktop and top.id in below for top in others):
                    window.configure(stack_mode=X.Below)

    def _review(self) -> None:
        # We bypass the window manager if there is none, or if it would tile a desktop window, as i3
        # does. This is checked again at each review, since at login the manager may start after us.
        wanted = self._stack.monitors(), manager.supports(self._display, DESKTOP)
        if wanted != (self._monitors, self._is_managed):
            self._monitors, self._is_managed = wanted
            close_all(self._surfaces)
            while self._windows:
                self._windows.pop().destroy()
            for area in {each.area for each in chosen(self._number, self._monitors)}:
                self._windows.append(window := self._window(area))
                self._surfaces.append(ForeignWindow(window.id, WALLPAPER_SLACK))
        self._keep_in_order()

    def poll(self, timeout: float) -> bool:
        with watching_server():
            for event in events(self._display, timeout):
                self._stack.handle(event)
            if (now := time.monotonic()) >= self._review_at:
                self._review_at = now + REVIEW
                self._review()
        return all(surface.poll(0) for surface in self._surfaces)

    def views(self) -> Sequence[View]:
        return views_of(self._surfaces)

    def close(self) -> None:
        close_all(self._surfaces)
        disconnect(self._display)
