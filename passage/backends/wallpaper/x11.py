"""A desktop-type window on each X11 monitor."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from Xlib import X, Xatom, Xutil, error
from Xlib.ext import shape

from passage.backends import View, monitor
from passage.backends.area import Area, Monitor
from passage.backends.listener import Listener
from passage.backends.wallpaper import NOWHERE
from passage.backends.x11.connection import (
    Window,
    connect,
    disconnect,
    events,
    is_xwayland,
    watching_server,
)
from passage.backends.x11.foreign import ForeignWindow
from passage.backends.x11.stack import Stack
from passage.errors import PassageError

DESKTOP = "_NET_WM_WINDOW_TYPE_DESKTOP"
STATES = ("BELOW", "STICKY", "SKIP_TASKBAR", "SKIP_PAGER")
EVERY_WORKSPACE = 0xFFFFFFFF


class Wallpaper:
    def __init__(self, number: int | None, listener: Listener) -> None:
        if is_xwayland():
            raise PassageError(NOWHERE)
        self._number, self._listener = number, listener
        self._display = connect()
        self._root = self._display.screen().root
        self._panes: dict[int, tuple[Window, ForeignWindow]] = {}  # by context
        self._contexts = count()
        self._monitors: list[Monitor] = []
        with watching_server():
            self._stack = Stack(self._display, self._root)
            monitor.check(number, [each.name for each in self._stack.monitors()])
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
                for area in {each.area for each in monitor.chosen(self._number, monitors)}:
                    window = self._window(area)
                    self._panes[next(self._contexts)] = window, ForeignWindow(window.id)
        return all(drawing.poll(0) for _, drawing in self._panes.values())

    def views(self) -> Sequence[View]:
        panes = self._panes.items()
        return [view._replace(context=n) for n, (_, drawing) in panes for view in drawing.views()]

    def select(self, view: View) -> None:
        self._panes[view.context][1].select(view)

    def present(self, view: View, refreshes: int) -> None:
        self._panes[view.context][1].present(view, refreshes)

    def _remove_all(self) -> None:
        while self._panes:
            context, (window, drawing) = self._panes.popitem()
            drawing.close()
            self._listener.gone(context)
            with suppress(error.ConnectionClosedError):
                window.destroy()

    def close(self) -> None:
        self._remove_all()
        disconnect(self._display)
