"""Covers X11 monitors with windows that the window manager does not know of.

So no panel stays on top, no other window loses its place or its fullscreen, and none is needed.
"""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from Xlib import X, error
from Xlib.ext import composite

from passage.backends import View, monitor
from passage.backends.area import Monitor
from passage.backends.listener import Listener
from passage.backends.saver.input_x11 import Input
from passage.backends.saver.shell import LOCKED, Shell
from passage.backends.saver.waking import Waking
from passage.backends.x11 import screen
from passage.backends.x11.connection import (
    Window,
    connect,
    disconnect,
    events,
    is_xwayland,
    watching_server,
)
from passage.backends.x11.context import Context, open_context
from passage.backends.x11.sight import REVIEW
from passage.backends.x11.stack import STACK_EVENTS, Stack
from passage.errors import Declined, PassageError

MOST_BOUTS = 8  # a window that comes back on top so often, so fast, may stay: a fight would flicker


class Pane(NamedTuple):
    view: View
    window: Window
    context: Context


class Cover:
    def __init__(self, number: int | None, waking: Waking, listener: Listener) -> None:
        if is_xwayland():  # which cannot keep keys from the compositor's other windows
            raise PassageError("--fullscreen cannot cover Wayland from X: set WAYLAND_DISPLAY")
        self._number, self._waking, self._listener = number, waking, listener
        self._display = connect()
        self._root = self._display.screen().root
        self._panes: dict[int, Pane] = {}  # by context
        self._contexts = count()
        self._monitors: list[Monitor] = []
        self._bouts: Counter[int] = Counter()  # with each window, since the last review
        self._dark, self._review_at = False, 0.0
        with watching_server():
            self._stack = Stack(self._display, self._root)
            monitor.check(number, [each.name for each in self._stack.monitors()])
            self._shell = Shell(waking)
            if self._is_locked():
                raise Declined(LOCKED)
            self._shell.leave_overview()
            self._input = Input(self._display, waking)
            self._review()

    def _is_locked(self) -> bool:
        """A lock shows before or after it takes the keyboard, and may start just as we do."""
        ours = {pane.window.id for pane in self._panes.values()}
        sheets = self._stack.sheets()
        lowest = next((n for n, sheet in enumerate(sheets) if sheet.id in ours), len(sheets))
        locks = [n for n, sheet in enumerate(sheets) if sheet.like_a_lock and sheet.id not in ours]
        return bool(locks) and (locks[-1] > lowest or self._stack.is_keyboard_held())

    def _add(self, place: Monitor) -> None:
        nothing = self._root.create_pixmap(1, 1, 1)
        nothing.fill_rectangle(nothing.create_gc(foreground=0), 0, 0, 1, 1)
        window = self._root.create_window(
            *(*place.area, 0, X.CopyFromParent),
            override_redirect=True,
            background_pixel=self._display.screen().black_pixel,
            cursor=nothing.create_cursor(nothing, (0, 0, 0), (0, 0, 0), 0, 0),
            event_mask=X.ButtonPressMask,  # or a click would go on to the root, and open its menu
        )
        window.set_wm_name("Passage")
        window.set_wm_class("passage", "passage")
        view = View(next(self._contexts), *place.area[2:], refresh=place.refresh)
        self._panes[view.context] = Pane(view, window, open_context(self._display, window))
        window.map()

    def _remove(self, contexts: Sequence[int]) -> None:
        for context in contexts:
            pane = self._panes.pop(context)
            pane.context.close()
            self._listener.gone(context)
            with suppress(error.ConnectionClosedError):
                pane.window.destroy()

    def _follow_monitors(self) -> None:
        if (monitors := self._stack.monitors()) == self._monitors:
            return
        self._monitors, old = monitors, list(self._panes)
        mirrored = {each.area: each for each in monitor.chosen(self._number, monitors)}
        for place in mirrored.values():
            self._add(place)
        self._remove(old)
        self._waking.forget_pointer()
        self._input.follow_pointer(anyway=True)

    def _stay_on_top(self) -> None:
        """Each is put just over the top window that we know is no lock, and never over a newer."""
        ours = {pane.window.id for pane in self._panes.values()}
        for _, window, _ in self._panes.values():
            others = [sheet.id for sheet in self._stack.above(window) if sheet.id not in ours]
            if not others or self._bouts[others[-1]] >= MOST_BOUTS:
                continue
            self._bouts[others[-1]] += 1
            if self._bouts[others[-1]] == 2 and self._display.has_extension(composite.extname):
                # It raises itself when told that it is covered, as dmenu does. A window that has a
                # buffer of its own is never told. That ends with our connection.
                rival = self._display.create_resource_object("window", others[-1])
                rival.composite_redirect_window(composite.RedirectAutomatic)
            window.configure(sibling=others[-1], stack_mode=X.Above)

    def _review(self) -> None:
        if self._is_locked():
            self._waking.dismiss()
        elif not self._waking.is_woken:
            self._stay_on_top()
            self._follow_monitors()
            self._dark = screen.is_dark(self._display, self._root)

    def wait(self, timeout: float) -> None:
        with watching_server():
            restacked = False
            for event in events(self._display, timeout):
                self._stack.handle(event)
                self._input.handle(event)
                restacked |= event.type in STACK_EVENTS
                if event.type == X.DestroyNotify and any(
                    event.window == pane.window for pane in self._panes.values()
                ):
                    self._waking.dismiss()
            self._input.follow_pointer()
            if is_due := time.monotonic() >= self._review_at:
                self._review_at = time.monotonic() + REVIEW
                self._bouts = Counter({id: n for id, n in self._bouts.items() if n >= MOST_BOUTS})
            if restacked or is_due:
                self._review()
        self._shell.poll()

    def views(self) -> Sequence[View]:
        return [] if self._dark else [pane.view for pane in self._panes.values()]

    def select(self, view: View) -> None:
        self._panes[view.context].context.select()

    def present(self, view: View, refreshes: int) -> None:
        self._panes[view.context].context.swap(refreshes)

    def lift(self) -> None:
        with watching_server():
            for pane in self._panes.values():
                pane.window.unmap()
            self._display.sync()

    def close(self) -> None:
        with suppress(PassageError, error.ConnectionClosedError):
            self.lift()
            self._input.release()
            self._display.sync()
        self._remove(list(self._panes))
        self._shell.close()
        disconnect(self._display)
