"""Covers the monitors of macOS or Windows with borderless GLFW windows.

GLFW's own fullscreen picks a video mode, and on a Retina display not the one that is in use.
"""

import math
import sys
import time
from collections.abc import Sequence

from passage.platforms.glfw import toolkit
from passage.platforms.glfw.library import glfw
from passage.platforms.glfw.native import NativeWindow
from passage.platforms.monitors import Monitor, check_number, chosen
from passage.platforms.surface import View, close_all, views_of
from passage.platforms.waking import Waking

if sys.platform == "darwin":
    from passage.platforms.macos import cocoa

HINTS = {glfw.DECORATED: 0, glfw.FLOATING: 1, glfw.RESIZABLE: 0}
MODIFIERS = range(glfw.KEY_LEFT_SHIFT, glfw.KEY_RIGHT_SUPER + 1)
REVIEW = 0.25  # s between checks on the monitors and the focus
PATIENCE = 1.0  # s to wait for the keyboard focus


class NativeFullscreen:
    def __init__(self, number: int | None, waking: Waking) -> None:
        toolkit.start(menu=False)
        if sys.platform == "darwin":
            cocoa.become_accessory()
        self._is_cursor_hidden = False
        self._number, self._waking = number, waking
        self._windows: list[NativeWindow] = []
        self._monitors = toolkit.monitors()
        check_number(number, [each.name for each in self._monitors])
        self._make_windows()

    def _make_windows(self) -> None:
        close_all(self._windows)
        for monitor in chosen(self._number, self._monitors):
            self._add(monitor)
        self.is_shown, self._reviewed_at, self._focus_due = False, time.monotonic(), math.inf

    def show(self) -> None:
        self._waking.forget_pointer()
        for window in self._windows:
            glfw.show_window(window.handle)
        self._hide_cursor(True)
        self.is_shown, self._focus_due = True, time.monotonic() + PATIENCE

    def _hide_cursor(self, hidden: bool) -> None:
        """Hide or show the cursor through Cocoa.

        On macOS, GLFW hides it only over the window that has the focus.
        """
        if sys.platform == "darwin" and hidden != self._is_cursor_hidden:
            cocoa.hide_cursor(hidden)
        self._is_cursor_hidden = hidden

    def _add(self, monitor: Monitor) -> None:
        self._windows.append(each := NativeWindow(monitor.area[2:], HINTS))
        window, waking = each.handle, self._waking

        def on_key(_: object, key: int, code: int, action: int, modifiers: int) -> None:
            if key == glfw.KEY_CAPS_LOCK:  # a Mac reports it down for as long as it is on
                waking.on_input()
            elif action != glfw.REPEAT:
                waking.on_key(code, action == glfw.PRESS, repeats=key not in MODIFIERS)

        def on_button(_: object, button: int, action: int, modifiers: int) -> None:
            if action == glfw.PRESS:
                waking.on_input()

        glfw.set_key_callback(window, on_key)
        glfw.set_mouse_button_callback(window, on_button)
        glfw.set_scroll_callback(window, waking.on_input)
        glfw.set_input_mode(window, glfw.CURSOR, glfw.CURSOR_HIDDEN)
        each.put_over_everything()
        glfw.set_window_pos(window, *monitor.area[:2])

    def _review(self, now: float) -> None:
        windows = [each.handle for each in self._windows]
        if (monitors := toolkit.monitors()) != self._monitors and not self._waking.is_woken:
            self._monitors = monitors
            self._make_windows()
        elif any(glfw.get_window_attrib(window, glfw.FOCUSED) for window in windows):
            self._focus_due = 0.0
        elif now > self._focus_due:
            self._waking.dismiss()  # keys would go to a window that is hidden, or to a lock

    def poll(self, timeout: float) -> None:
        toolkit.wait(timeout)
        for each in self._windows:
            if glfw.window_should_close(each.handle):
                self._waking.dismiss()
        # GLFW gives the cursor's position even when it is on another monitor.
        if first := next(iter(self._windows), None):
            self._waking.on_pointer(*glfw.get_cursor_pos(first.handle))
        if (now := time.monotonic()) > self._reviewed_at + REVIEW:
            self._reviewed_at = now
            self._review(now)

    def views(self) -> Sequence[View]:
        # macOS calls a window that is not yet shown occluded, but it needs its first frame.
        views = views_of(self._windows)
        return views if self.is_shown else [view._replace(is_visible=True) for view in views]

    def hide(self) -> None:
        self._hide_cursor(False)
        for each in self._windows:
            glfw.set_window_opacity(each.handle, 0)

    def close(self) -> None:
        self._hide_cursor(False)
        close_all(self._windows)
        glfw.terminate()
