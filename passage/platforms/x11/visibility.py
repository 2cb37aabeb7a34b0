"""Whether anyone can see an X window, and on what monitor."""

import time
from contextlib import suppress

from Xlib import X, error

from passage.platforms.monitors import Area, holding, is_covered
from passage.platforms.x11 import screen
from passage.platforms.x11.connection import Connection, Event, Window, events, watching_server
from passage.platforms.x11.stack import LOCK_MARGIN, Stack

REVIEW = 0.25  # s between checks on what covers the window, and on whether the screen is off


class Visibility:
    """Follows a window, which counts as hidden if no more than the fraction `slack` of it shows.

    Raises XError if there is no such window.
    """

    def __init__(self, display: Connection, window: Window, slack: float = 0.0) -> None:
        self._display, self._window, self._slack = display, window, slack
        # Listen first and ask second, so that no change falls between the two.
        window.change_attributes(event_mask=X.StructureNotifyMask | X.VisibilityChangeMask)
        geometry = window.get_geometry()
        self._root = self._top = geometry.root
        self._stack = Stack(display, self._root)
        self._area = Area(0, 0, 0, 0)
        self.is_mapped = self._obscured = self._hidden = False
        self._moved, self._review_at = True, 0.0
        self.size = (geometry.width, geometry.height)
        self.refresh = 0.0
        self.destroyed = False

    @property
    def is_visible(self) -> bool:
        return self.is_mapped and not self._obscured and not self._hidden

    def poll(self, timeout: float) -> None:
        with watching_server():
            for event in events(self._display, 0 if self.destroyed else timeout):
                self._handle(event)
            if (now := time.monotonic()) >= self._review_at and not self.destroyed:
                self._review_at = now + REVIEW
                with suppress(error.BadWindow):  # it or a frame has gone, and an event will follow
                    self._review()

    def _handle(self, event: Event) -> None:
        self._stack.handle(event)
        if event.type == X.VisibilityNotify:
            self._obscured = event.state == X.VisibilityFullyObscured
        elif event.type in (X.MapNotify, X.UnmapNotify, X.ReparentNotify):
            self._moved, self._review_at = True, 0.0
        elif event.type == X.ConfigureNotify:
            self._moved = True
            if event.window == self._window:
                self.size = (event.width, event.height)
        elif event.type == X.DestroyNotify and event.window == self._window:
            self.destroyed = True

    def _locate(self) -> None:
        """Find the window's position and its top-level ancestor.

        A window gets no event when an ancestor is moved or unmapped, so we subscribe to the events
        of every ancestor.
        """
        self._top = self._window
        while (parent := self._top.query_tree().parent) and parent != self._root:
            parent.change_attributes(event_mask=X.StructureNotifyMask)
            self._top = parent
        self.is_mapped = self._window.get_attributes().map_state == X.IsViewable
        corner = self._root.translate_coords(self._window, 0, 0)
        self._area = Area(corner.x, corner.y, *self.size)
        self._moved = False

    def _review(self) -> None:
        if self._moved:
            self._locate()
        stack = self._stack
        above = stack.above(self._top)
        covers = [top.area for top in above if top.opaque]
        locks = [top.area.grown(LOCK_MARGIN) for top in above if top.like_a_lock]
        if locks and stack.is_keyboard_held():
            covers += locks
        shown = (self._area.within(monitor.area) for monitor in stack.monitors())
        self._hidden = is_covered(shown, covers, self._slack) or screen.is_dark(
            self._display, self._root
        )
        self.refresh = holding(stack.monitors(), self._area).refresh
