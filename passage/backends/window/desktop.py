"""Draws in windows of our own: one to play with, or one on each monitor as a screensaver."""

import math
import os
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import count
from typing import Any, Protocol

from passage.backends import View
from passage.backends.listener import Listener
from passage.backends.window import inputs, toolkit
from passage.backends.window.library import SYSTEM, glfw
from passage.backends.window.toolkit import Hints, Monitor, Size, Window
from passage.errors import PassageError
from passage.settings.values import Geometry

USUAL_SIZE = (1280, 720)  # points
LARGEST_SHARE = 0.8  # of the monitor, for a window whose size was not given
GRACE = 0.5  # s after a saver's first frame, in which input is still that which started it


class Pane(Protocol):
    """A window, with what each window system does in its own way. See the pane_* modules.

    One that is made with a monitor fills it; any other is hidden at first.
    """

    window: Window

    def toggle_fullscreen(self) -> None: ...

    def is_hidden(self) -> bool: ...

    def swap(self, paces: bool) -> None:
        """Only the swap that `paces` waits for its monitor, or the waits would add up."""

    def close(self) -> None: ...


def _usual_geometry() -> Geometry:
    shrink = 1.0
    if monitor := glfw.get_primary_monitor():
        sides = zip(toolkit.bounds(monitor)[2:], USUAL_SIZE, strict=True)
        shrink = min(1.0, *(LARGEST_SHARE * room / side for room, side in sides))
    width, height = (max(round(side * shrink), 1) for side in USUAL_SIZE)
    return Geometry(width, height)


class Desktop:
    """Empty until `open_window` or `open_saver` is called."""

    def __init__(self, listener: Listener) -> None:
        toolkit.start()
        self._listener = listener
        self._panes: dict[int, Pane] = {}  # by context
        self._contexts = count()
        self._current = self._pacer = -1
        # On Wayland events also arrive in mid-frame, and GLFW forbids much inside its callbacks.
        self._chores: list[Callable[[], None]] = []
        self._replugged = self._over = False
        self._armed_at = math.inf

    def _later(self, chore: Callable[..., None]) -> Callable[..., None]:
        def put_off(*arguments: Any) -> None:
            self._chores.append(partial(chore, *arguments))

        return put_off

    def _end(self) -> None:
        self._over = True

    def _add(self, size: Size, hints: Hints, monitor: Monitor = None) -> Pane:
        pane: Pane = import_module(f"passage.backends.window.pane_{SYSTEM}").Pane(
            size, hints, monitor
        )
        self._current = next(self._contexts)
        self._panes[self._current] = pane
        glfw.set_window_refresh_callback(
            pane.window, self._later(lambda _: self._listener.redraw())
        )
        return pane

    def _remove_all(self) -> None:
        while self._panes:
            context, pane = self._panes.popitem()
            pane.close()
            self._listener.gone(context)

    def open_window(self, geometry: Geometry | None) -> None:
        width, height, position = geometry or _usual_geometry()
        pane = self._add((width, height), {glfw.SCALE_TO_MONITOR: not geometry})

        def on_key(name: str) -> None:
            if name in ("escape", "q"):
                self._end()
            elif name in ("f", "f11"):
                pane.toggle_fullscreen()
            else:
                self._listener.key(name)

        drag, drop = self._later(self._listener.drag), self._later(self._listener.drop)
        inputs.listen(pane.window, Listener(self._later(on_key), drag, drop))
        if position:
            glfw.set_window_pos(pane.window, *position)
        glfw.show_window(pane.window)

    def open_saver(self, number: int | None) -> None:
        """On the monitor with this number, or on all."""
        names = [glfw.get_monitor_name(monitor) for monitor in glfw.get_monitors()]
        if number is not None and number >= len(names):
            known = ", ".join(f"{n} ({os.fsdecode(name)})" for n, name in enumerate(names))
            raise PassageError(f"there is no monitor {number}: choose from {known or 'none'}")

        def cover() -> None:
            self._replugged, self._armed_at = False, math.inf
            self._remove_all()
            places = range(len(glfw.get_monitors()))
            # With no window left, no input could end it: a lost monitor's ride moves to another.
            for place in places if number is None else places[: number + 1][-1:]:
                self._cover(place)

        def on_plug(*_: object) -> None:
            if not self._replugged:
                self._replugged = True
                self._chores.append(cover)

        glfw.set_monitor_callback(on_plug)
        cover()

    def _cover(self, place: int) -> None:
        # Opening a window handles events, and so may free a monitor: no handle is kept across that.
        for monitor in glfw.get_monitors()[place : place + 1]:
            mode = glfw.get_video_mode(monitor)
            hints = {glfw.DECORATED: 0, glfw.FLOATING: 1, glfw.REFRESH_RATE: mode.refresh_rate}
            pane = self._add(mode.size, hints, monitor)
            glfw.set_input_mode(pane.window, glfw.CURSOR, glfw.CURSOR_HIDDEN)
            inputs.wake_on_input(pane.window, lambda: time.monotonic() > self._armed_at, self._end)

    def poll(self, timeout: float) -> bool:
        toolkit.wait(0 if self._chores else timeout)
        while self._chores:
            self._chores.pop(0)()
        if closed := [p for p in self._panes.values() if glfw.window_should_close(p.window)]:
            closed[0].is_hidden()  # raises if it is closed because the compositor has gone
        return not (self._over or closed)

    def views(self) -> Sequence[View]:
        views = []
        for context, pane in self._panes.items():
            # Asked each time: on macOS it changes unannounced on the way to another monitor.
            size = glfw.get_framebuffer_size(pane.window)
            if not pane.is_hidden() and all(size):
                views.append(View(context, *size, glfw.get_window_content_scale(pane.window)[0]))
        self._pacer = views[0].context if views else -1
        return views

    def select(self, view: View) -> None:
        if view.context != self._current:
            self._current = view.context
            glfw.make_context_current(self._panes[view.context].window)

    def present(self, view: View) -> None:
        self._panes[view.context].swap(view.context == self._pacer)
        self._armed_at = min(self._armed_at, time.monotonic() + GRACE)

    def close(self) -> None:
        self._remove_all()
        glfw.terminate()
