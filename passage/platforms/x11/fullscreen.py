"""Covers X11 monitors with windows that the window manager does not know of.

So no panel stays on top, no other window is moved or loses its fullscreen, and no manager is
needed. The keyboard is grabbed in keyboard.py.
"""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from Xlib import X, error
from Xlib.ext import composite

from passage.errors import Declined, PassageError
from passage.platforms.dbus.shell import LOCKED, Shell
from passage.platforms.monitors import Monitor, check_number, chosen
from passage.platforms.surface import View, close_all, views_of
from passage.platforms.waking import Waking
from passage.platforms.x11 import screen
from passage.platforms.x11.connection import (
    Connection,
    connect,
    disconnect,
    events,
    is_xwayland,
    watching_server,
)
from passage.platforms.x11.context import open_context
from passage.platforms.x11.keyboard import Input
from passage.platforms.x11.stack import STACK_EVENTS, Stack
from passage.platforms.x11.visibility import REVIEW

# If another window raises itself over ours this often between two reviews, we leave it on top,
# since fighting on would flicker.
MOST_RAISES = 8


class MonitorSurface:
    """A window that fills one monitor, and has no cursor."""

    def __init__(self, display: Connection, monitor: Monitor) -> None:
        root = display.screen().root
        nothing = root.create_pixmap(1, 1, 1)
        nothing.fill_rectangle(nothing.create_gc(foreground=0), 0, 0, 1, 1)
        self.window = root.create_window(
            *(*monitor.area, 0, X.CopyFromParent),
            override_redirect=True,
            background_pixel=display.screen().black_pixel,
            cursor=nothing.create_cursor(nothing, (0, 0, 0), (0, 0, 0), 0, 0),
            event_mask=X.ButtonPressMask,  # or a click would go on to the root, and open its menu
        )
        self.window.set_wm_name("Passage")
        self.window.set_wm_class("passage", "passage")
        self._monitor, self._context = monitor, open_context(display, self.window)

    def view(self) -> View:
        return View(self, *self._monitor.area[2:], refresh=self._monitor.refresh)

    def select(self) -> None:
        self._context.select()

    def present(self, refreshes: int) -> None:
        self._context.present(refreshes)

    def close(self) -> None:
        self._context.close()
        with suppress(error.ConnectionClosedError):
            self.window.destroy()


class X11Fullscreen:
    def __init__(self, number: int | None, waking: Waking) -> None:
        if is_xwayland():  # which cannot keep keys from the compositor's other windows
            raise PassageError("--fullscreen cannot cover Wayland from X: set WAYLAND_DISPLAY")
        self._number, self._waking = number, waking
        self._display = connect()
        self._root = self._display.screen().root
        self._surfaces: list[MonitorSurface] = []
        self._monitors: list[Monitor] = []
        # How often we have raised ours over each window, since the last review.
        self._raises: Counter[int] = Counter()
        self.is_shown, self._dark, self._review_at = False, False, 0.0
        with watching_server():
            self._stack = Stack(self._display, self._root)
            check_number(number, [each.name for each in self._stack.monitors()])
            self._shell = Shell(waking)
            if self._is_locked():
                raise Declined(LOCKED)
            self._input = Input(self._display, waking)
            self._review()

    def _is_locked(self) -> bool:
        """Whether a lock screen seems to be running.

        That is so if a window like a lock screen is above ours, or if there is one anywhere and the
        keyboard is grabbed. A lock screen may map its window or grab the keyboard first, and it may
        start just as we do.
        """
        ours = {surface.window.id for surface in self._surfaces}
        top_levels = self._stack.top_levels()
        lowest = next((n for n, top in enumerate(top_levels) if top.id in ours), len(top_levels))
        locks = [n for n, top in enumerate(top_levels) if top.like_a_lock and top.id not in ours]
        return bool(locks) and (locks[-1] > lowest or self._stack.is_keyboard_held())

    def _follow_monitors(self) -> None:
        if (monitors := self._stack.monitors()) == self._monitors:
            return
        self._monitors, old = monitors, self._surfaces
        # Mirrored monitors share one window.
        distinct = {each.area: each for each in chosen(self._number, monitors)}
        self._surfaces = [MonitorSurface(self._display, each) for each in distinct.values()]
        if self.is_shown:
            self._map()
        close_all(old)
        self._waking.forget_pointer()
        self._input.follow_pointer(anyway=True)

    def _stay_on_top(self) -> None:
        """Raise our windows to just above the top window that we have checked.

        We do not raise them to the very top, since a newer window may be a lock screen.
        """
        ours = {surface.window.id for surface in self._surfaces}
        for window in (surface.window for surface in self._surfaces):
            others = [top.id for top in self._stack.above(window) if top.id not in ours]
            if not others or self._raises[others[-1]] >= MOST_RAISES:
                continue
            self._raises[others[-1]] += 1
            if self._raises[others[-1]] == 2 and self._display.has_extension(composite.extname):
                # The other window raises itself whenever X tells it that it is covered, as dmenu
                # does. X never tells that to a redirected window, so we redirect it. The
                # redirection ends with our connection.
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

    def poll(self, timeout: float) -> None:
        with watching_server():
            restacked = False
            for event in events(self._display, timeout):
                self._stack.handle(event)
                self._input.handle(event)
                restacked |= event.type in STACK_EVENTS
                if event.type == X.DestroyNotify and any(
                    event.window == surface.window for surface in self._surfaces
                ):
                    self._waking.dismiss()
            self._input.follow_pointer()
            if is_due := time.monotonic() >= self._review_at:
                self._review_at = time.monotonic() + REVIEW
                self._raises = Counter(
                    {id: n for id, n in self._raises.items() if n >= MOST_RAISES}
                )
            if restacked or is_due:
                self._review()
        self._shell.poll()

    def views(self) -> Sequence[View]:
        return [] if self._dark else views_of(self._surfaces)

    def _map(self) -> None:
        for surface in self._surfaces:
            surface.window.map()
        self._display.flush()

    def show(self) -> None:
        self._shell.leave_overview()
        with watching_server():
            self._input.grab()
            self.poll(0)  # a key may have reached its window just before the grab
            if not self._waking.is_over:
                self.is_shown = True
                self._map()

    def hide(self) -> None:
        with watching_server():
            for surface in self._surfaces:
                surface.window.unmap()
            self._display.sync()

    def close(self) -> None:
        with suppress(PassageError, error.ConnectionClosedError):
            self.hide()
            self._input.release()
            self._display.sync()
        close_all(self._surfaces)
        self._shell.close()
        disconnect(self._display)
