"""Draws in a window of our own, with keys to play with."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import count
from typing import Any

from passage.backends import View
from passage.backends.listener import Listener
from passage.backends.window import inputs, toolkit
from passage.backends.window.library import SYSTEM, glfw
from passage.backends.window.toolkit import Pane
from passage.settings.values import Geometry

USUAL_SIZE = (1280, 720)  # points
LARGEST_SHARE = 0.8  # of the monitor, for a window whose size was not given


def _usual_geometry() -> Geometry:
    shrink = 1.0
    for primary in toolkit.monitors()[:1]:
        sides = zip(primary.area[2:], USUAL_SIZE, strict=True)
        shrink = min(1.0, *(LARGEST_SHARE * room / side for room, side in sides))
    width, height = (max(round(side * shrink), 1) for side in USUAL_SIZE)
    return Geometry(width, height)


def _corner(geometry: Geometry, pane: Pane) -> tuple[int, int]:
    """Of the window's inside. As in X, -0 puts its frame against the desktop's right or bottom."""
    assert geometry.position
    (x, y), areas = geometry.position, [monitor.area for monitor in toolkit.monitors()]
    if any(geometry.from_far_side) and areas:
        _, _, right, bottom = glfw.get_window_frame_size(pane.window)
        if geometry.from_far_side[0]:
            x = max(area.right for area in areas) - right - geometry.width - x
        if geometry.from_far_side[1]:
            y = max(area.bottom for area in areas) - bottom - geometry.height - y
    return x, y


class Window:
    def __init__(self, geometry: Geometry | None, listener: Listener) -> None:
        toolkit.start()
        self._listener = listener
        self._panes: dict[int, Pane] = {}  # by context: the window, and any twin that it has made
        self._contexts = count()
        # On Wayland events also arrive in mid-frame, and GLFW forbids much inside its callbacks.
        self._chores: list[Callable[[], None]] = []
        self._over = False

        wanted = geometry or _usual_geometry()
        module = import_module(f"passage.backends.window.pane_{SYSTEM}")
        self._pane: Pane = module.Pane(wanted[:2], {glfw.SCALE_TO_MONITOR: not geometry})
        self._add(self._pane)
        listener.clipboard(partial(glfw.set_clipboard_string, self._pane.window))
        if wanted.position:
            glfw.set_window_pos(self._pane.window, *_corner(wanted, self._pane))
        glfw.show_window(self._pane.window)

    def _later(self, chore: Any) -> Any:
        def put_off(*arguments: Any) -> None:
            self._chores.append(partial(chore, *arguments))

        return put_off

    def _add(self, pane: Pane) -> None:
        self._current = next(self._contexts)
        self._panes[self._current] = pane
        listener = self._listener
        glfw.set_window_refresh_callback(pane.window, self._later(lambda _: listener.redraw()))
        heard = self._on_key, listener.text, listener.point, listener.button
        inputs.listen(pane.window, Listener(*(self._later(each) for each in heard)))

    def _remove(self, context: int) -> None:
        self._panes.pop(context).close()
        self._listener.gone(context)
        self._current = -1

    def _on_key(self, name: str) -> None:
        if self._listener.key(name):
            return
        if name in ("escape", "q"):
            self._over = True
        elif name in ("f", "f11"):
            self._toggle_fullscreen()

    def _toggle_fullscreen(self) -> None:
        if len(self._panes) > 1:
            self._remove(max(self._panes))
        elif twin := self._pane.toggle_fullscreen():
            self._add(twin)

    def poll(self, timeout: float) -> bool:
        toolkit.wait(0 if self._chores else timeout)
        for context, pane in list(self._panes.items()):
            if not pane.poll():
                self._remove(context)
        while self._chores and self._panes:
            self._chores.pop(0)()
        closed = any(glfw.window_should_close(pane.window) for pane in self._panes.values())
        return bool(self._panes) and not (self._over or closed)

    def views(self) -> Sequence[View]:
        panes = reversed(self._panes.items())
        return [view for context, pane in panes if (view := toolkit.view(pane, context))]

    def select(self, view: View) -> None:
        if view.context != self._current:
            self._current = view.context
            glfw.make_context_current(self._panes[view.context].window)

    def present(self, view: View, refreshes: int) -> None:
        self._panes[view.context].swap(refreshes)

    def close(self) -> None:
        for context in reversed(list(self._panes)):
            self._remove(context)
        glfw.terminate()
