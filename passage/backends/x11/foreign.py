"""Draws in an X window that is not ours: a screensaver host's, or the root."""

import os
import select
import socket
import struct
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

from Xlib import X, error
from Xlib.display import Display
from Xlib.support import unix_connect

from passage.backends import View
from passage.backends.x11 import authority, glx
from passage.errors import PassageError

unix_connect.get_auth = authority.cookie

MIN_DEPTH = 15  # bits a pixel; below it there is only a colour map
LOST = "the X server has gone"


@contextmanager
def _watching_server() -> Iterator[None]:
    try:
        yield
    except error.ConnectionClosedError:
        raise PassageError(LOST) from None


def _connect() -> Any:
    name = os.environ.get("DISPLAY")
    if not name:
        raise PassageError("there is no X display: set DISPLAY or give --display")
    try:
        return Display(name)
    except (error.DisplayError, error.ConnectionClosedError, OSError, OverflowError):
        raise PassageError(
            f"cannot open X display {name!r}: check DISPLAY and XAUTHORITY"
        ) from None


def server_pid() -> int | None:
    """The process of the X server, if it is on this machine and we may know of it."""
    with _watching_server(), closing(_connect()) as display:
        layout = struct.Struct("iII")  # struct ucred: pid, uid, gid
        peer = display.display.socket.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, layout.size)
        return layout.unpack(peer)[0] or None


class ForeignWindow:
    """With no id, the root window."""

    def __init__(self, window_id: int | None) -> None:
        self._display = _connect()
        self._display.set_error_handler(lambda *_: None)  # its own prints; replies still raise
        root = self._display.screen().root
        self._window = self._display.create_resource_object("window", window_id or root.id)
        name = f"window {self._window.id:#x}"
        with _watching_server():
            try:
                # Listen first and ask second, so that no change falls between the two.
                events = X.StructureNotifyMask | X.VisibilityChangeMask
                self._window.change_attributes(event_mask=events)
                attributes, geometry = self._window.get_attributes(), self._window.get_geometry()
                self._listen_to_ancestors()
            except error.XError:
                raise PassageError(f"there is no {name}: check the id with xwininfo") from None
        if attributes.win_class == X.InputOnly:
            raise PassageError(f"{name} is InputOnly and has no pixels: name a visible window")
        if geometry.depth < MIN_DEPTH:
            raise PassageError(f"{name} has {geometry.depth} bits a pixel: use a 24-bit screen")

        self._view = View(0, geometry.width, geometry.height)
        self._viewable = attributes.map_state == X.IsViewable
        self._covered = False
        self._destroyed = False
        self._context: Any = None
        try:
            self._context = self._open(geometry, attributes.visual)
        except PassageError:
            with _watching_server():
                self._display.sync()
            if self.poll(0):  # else OpenGL failed only because the window went meanwhile
                raise

    def _listen_to_ancestors(self) -> None:
        """A window is told nothing when one that holds it is unmapped, as on minimising."""
        window = self._window
        with suppress(error.BadWindow):  # a frame may go while ours stays; an event will follow
            while window := window.query_tree().parent:
                window.change_attributes(event_mask=X.StructureNotifyMask)

    def _open(self, geometry: Any, visual: int) -> Any:
        screens = range(self._display.screen_count())
        screen = next(n for n in screens if self._display.screen(n).root == geometry.root)
        try:
            return glx.Context(screen, self._window.id, visual)
        except glx.Unavailable:
            from passage.backends import egl

            return egl.Context(self._window.id, visual, geometry.depth)

    def poll(self, timeout: float) -> bool:
        with _watching_server():
            # Events that came with a reply wait in python-xlib's queue, where select sees nothing.
            if timeout and not self._destroyed and not self._display.pending_events():
                select.select([self._display], [], [], timeout)
            while not self._destroyed and self._display.pending_events():
                self._handle(self._display.next_event())
        return not self._destroyed

    def _handle(self, event: Any) -> None:
        if event.type == X.ConfigureNotify and event.window == self._window:
            self._view = View(0, event.width, event.height)
        elif event.type == X.VisibilityNotify:
            self._covered = event.state == X.VisibilityFullyObscured
        elif event.type in (X.MapNotify, X.UnmapNotify, X.ReparentNotify):
            self._listen_to_ancestors()
            with suppress(error.BadWindow):  # its DestroyNotify is next
                self._viewable = self._window.get_attributes().map_state == X.IsViewable
        elif event.type == X.DestroyNotify and event.window == self._window:
            self._destroyed = True

    def views(self) -> Sequence[View]:
        return (self._view,) if self._viewable and not self._covered else ()

    def select(self, view: View) -> None:
        pass

    def present(self, view: View) -> None:
        self._context.swap()

    def close(self) -> None:
        if self._context:
            self._context.close()
