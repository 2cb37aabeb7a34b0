"""The top-level windows of an X screen, in the order that they are stacked.

Under a compositor the server reports every window as visible, and it always reports the root as
visible. So we work out for ourselves which windows hide which.
"""

from contextlib import suppress
from typing import Any, NamedTuple

from Xlib import X, Xatom, error
from Xlib.ext import shape

from passage.platforms.monitors import Area, Monitor, is_covered
from passage.platforms.x11 import screen
from passage.platforms.x11.connection import Connection, Event, Window, read_property

STACK_EVENTS = (
    *(X.MapNotify, X.UnmapNotify, X.DestroyNotify),
    *(X.ConfigureNotify, X.CirculateNotify, X.ReparentNotify),
)
FULL_OPACITY = 0xFFFFFFFF
ARGB_DEPTH = 32
LOCK_MARGIN = 1  # pixels by which xsecurelock's backdrop falls short of the screen


class TopLevel(NamedTuple):
    """A top-level window that is showing."""

    id: int
    area: Area
    opaque: bool
    like_a_lock: bool  # it fills a monitor, and bypasses the window manager
    is_desktop: bool  # it is a wallpaper or holds the desktop's icons, or is such a window's frame


class Stack:
    """Caches the stack, and asks the server only about windows that have changed."""

    def __init__(self, display: Connection, root: Window) -> None:
        self._display, self._root = display, root
        root.change_attributes(event_mask=X.StructureNotifyMask | X.SubstructureNotifyMask)
        self._probe = root.create_window(0, 0, 1, 1, 0, 0, X.InputOnly)  # never mapped
        self._known: dict[int, TopLevel | None] = {}
        self._top_levels: list[TopLevel] | None = None
        self._monitors: list[Monitor] = []

    def handle(self, event: Event) -> None:
        if event.type in STACK_EVENTS:
            self._top_levels = None
            self._known.pop(event.window.id, None)
        resized = event.type == X.ConfigureNotify and event.window == self._root
        if resized or type(event).__name__ in screen.CHANGE_EVENTS:
            self._monitors, self._known, self._top_levels = [], {}, None

    def monitors(self) -> list[Monitor]:
        self._monitors = self._monitors or screen.monitors(self._display, self._root)
        return self._monitors

    def top_levels(self) -> list[TopLevel]:
        """Return the top-level windows that are showing, from the bottom up."""
        if self._top_levels is None:
            known, windows = self._known, self._root.query_tree().children
            self._known = {w.id: known[w.id] if w.id in known else self._read(w) for w in windows}
            self._top_levels = [top for top in self._known.values() if top]
        return self._top_levels

    def above(self, window: Window) -> list[TopLevel]:
        """The windows above this one. An unlisted one, such as a compositor's overlay, has none."""
        ids = [self._root.id, *(top.id for top in self.top_levels())]
        return self.top_levels()[ids.index(window.id) :] if window.id in ids else []

    def is_keyboard_held(self) -> bool:
        """Whether another program has grabbed the keyboard.

        We try to grab it for an unmapped window. That always fails, so it disturbs nobody, but the
        server reports an existing grab in preference to the window's being unmapped.
        """
        status = self._probe.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)
        return bool(status == X.AlreadyGrabbed)

    def _read(self, window: Window) -> TopLevel | None:
        with suppress(error.BadWindow, error.BadDrawable):  # it may go while we ask
            attributes = window.get_attributes()
            if attributes.map_state == X.IsViewable and attributes.win_class == X.InputOutput:
                at = window.get_geometry()
                area = Area(
                    at.x, at.y, *(side + 2 * at.border_width for side in (at.width, at.height))
                )
                reach = [area.grown(LOCK_MARGIN)]
                fills = any(is_covered([monitor.area], reach) for monitor in self.monitors())
                opaque = self._is_opaque(window, at)
                children = window.query_tree().children
                is_desktop = any(map(self._is_desktop, (window, *children)))
                # i3's frames are override-redirect, as a lock screen is.
                is_frame = any(each.get_wm_state() for each in children)
                like_a_lock = (
                    fills and attributes.override_redirect and not (is_desktop or is_frame)
                )
                return TopLevel(window.id, area, opaque, bool(like_a_lock), is_desktop)
        return None

    def _is_desktop(self, window: Window) -> bool:
        kinds = read_property(self._display, window, "_NET_WM_WINDOW_TYPE", Xatom.ATOM)
        return self._display.get_atom("_NET_WM_WINDOW_TYPE_DESKTOP") in kinds

    def _numbers(self, window: Window, name: str) -> list[int]:
        found = window.get_property(self._display.get_atom(name), Xatom.CARDINAL, 0, 4)
        return list(found.value) if found else []

    def _is_opaque(self, window: Window, at: Any) -> bool:
        display = self._display
        if display.has_extension(shape.extname):  # some managers shape even a plain frame
            parts = window.shape_get_rectangles(shape.SK.Bounding).rectangles
            if sum(part.width * part.height for part in parts) < at.width * at.height:
                return False
        if not display.get_selection_owner(
            display.get_atom(f"_NET_WM_CM_S{display.get_default_screen()}")
        ):
            return True  # with no compositor nothing is blended
        if self._numbers(window, "_NET_WM_WINDOW_OPACITY") not in ([], [FULL_OPACITY]):
            return False
        if at.depth != ARGB_DEPTH:
            return True
        family = (window, *window.query_tree().children)  # a frame, and the program's own window
        whole = [0, 0, at.width, at.height]
        return any(self._numbers(each, "_NET_WM_OPAQUE_REGION") == whole for each in family)
