"""Covers the monitors of macOS or Windows with borderless GLFW windows.

GLFW's own fullscreen picks a video mode, and on a Retina display not the one that is in use.
"""

import time
from collections.abc import Sequence
from itertools import count

from passage.backends import View, monitor
from passage.backends.area import Monitor
from passage.backends.listener import Listener
from passage.backends.saver.waking import Waking
from passage.backends.window import toolkit
from passage.backends.window.library import glfw
from passage.backends.window.pane_native import Pane

HINTS = {glfw.DECORATED: 0, glfw.FLOATING: 1, glfw.RESIZABLE: 0}
REVIEW = 0.25  # s between looks at the monitors and the focus
PATIENCE = 1.0  # s that the keyboard may take to come


class Cover:
    def __init__(self, number: int | None, waking: Waking, listener: Listener) -> None:
        toolkit.start()
        self._number, self._waking, self._listener = number, waking, listener
        self._panes: dict[int, Pane] = {}  # by context
        self._contexts = count()
        self._monitors = toolkit.monitors()
        monitor.check(number, [each.name for each in self._monitors])
        self._cover()

    def _cover(self) -> None:
        self._remove_all()
        self._waking.forget_pointer()
        for place in monitor.chosen(self._number, self._monitors):
            self._add(place)
        self._reviewed_at = time.monotonic()
        self._focus_due = self._reviewed_at + PATIENCE

    def _add(self, place: Monitor) -> None:
        pane = self._panes[next(self._contexts)] = Pane(place.area[2:], HINTS)
        window, waking = pane.window, self._waking

        def on_key(_: object, key: int, code: int, action: int, modifiers: int) -> None:
            if key == glfw.KEY_CAPS_LOCK:  # which a Mac calls down for as long as it is on
                waking.stir()
            elif action != glfw.REPEAT:
                waking.key(code, action == glfw.PRESS)

        def on_button(_: object, button: int, action: int, modifiers: int) -> None:
            if action == glfw.PRESS:
                waking.stir()

        glfw.set_key_callback(window, on_key)
        glfw.set_mouse_button_callback(window, on_button)
        glfw.set_scroll_callback(window, waking.stir)
        glfw.set_input_mode(window, glfw.CURSOR, glfw.CURSOR_HIDDEN)
        pane.put_over_everything()
        glfw.set_window_pos(window, *place.area[:2])
        glfw.show_window(window)

    def _remove_all(self) -> None:
        while self._panes:
            context, pane = self._panes.popitem()
            pane.close()
            self._listener.gone(context)

    def _review(self, now: float) -> None:
        windows = [pane.window for pane in self._panes.values()]
        if (monitors := toolkit.monitors()) != self._monitors and not self._waking.is_woken:
            self._monitors = monitors
            self._cover()
        elif any(glfw.get_window_attrib(window, glfw.FOCUSED) for window in windows):
            self._focus_due = 0.0
        elif now > self._focus_due:
            self._waking.dismiss()  # keys would go to a window that is hidden, or to a lock

    def wait(self, timeout: float) -> None:
        toolkit.wait(timeout)
        for pane in self._panes.values():
            if glfw.window_should_close(pane.window):
                self._waking.dismiss()
        if first := next(iter(self._panes.values()), None):  # it is told wherever the pointer is
            self._waking.pointer(*glfw.get_cursor_pos(first.window))
        if (now := time.monotonic()) > self._reviewed_at + REVIEW:
            self._reviewed_at = now
            self._review(now)

    def views(self) -> Sequence[View]:
        return [
            view for context, pane in self._panes.items() if (view := toolkit.view(pane, context))
        ]

    def select(self, view: View) -> None:
        glfw.make_context_current(self._panes[view.context].window)

    def present(self, view: View, refreshes: int) -> None:
        self._panes[view.context].swap(refreshes)

    def lift(self) -> None:
        for pane in self._panes.values():
            glfw.set_window_opacity(pane.window, 0)

    def close(self) -> None:
        self._remove_all()
        glfw.terminate()
