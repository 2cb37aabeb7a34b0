"""The connection to the X server."""

import io
import os
import select
import socket
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout, suppress
from typing import Any

from Xlib import X, error, xauth
from Xlib.display import Display
from Xlib.ext import xinput
from Xlib.support import unix_connect

from passage.errors import PassageError

COOKIE = b"MIT-MAGIC-COOKIE-1"
FAMILY_WILD = 0xFFFF

type Connection = Any  # python-xlib's objects
type Window = Any
type Event = Any


def _cookie(
    connection: socket.socket, name: str, protocol: str | None, host: str, number: int
) -> tuple[bytes, bytes]:
    """Find the cookie for an X server as libXau does. This replaces python-xlib's `get_auth`.

    That one passes over wildcard entries, which containers and some XWayland sessions write, and
    prints to stdout when the file is empty.
    """
    try:
        with redirect_stdout(io.StringIO()):
            entries = xauth.Xauthority().entries
    except error.XauthError:
        entries = []
    server = (xauth.FamilyLocal, socket.gethostname().encode())
    if connection.family == socket.AF_INET and connection.getpeername()[0] != "127.0.0.1":
        server = (X.FamilyInternet, socket.inet_aton(connection.getpeername()[0]))
    for family, address, display, scheme, secret in entries:
        ours = family == FAMILY_WILD or (family, address) == server
        if ours and display in (b"", b"%d" % number) and scheme == COOKIE:
            return scheme, secret
    return b"", b""


unix_connect.get_auth = _cookie


def refusal() -> PassageError:
    if name := os.environ.get("DISPLAY"):
        return PassageError(f"cannot open X display {name!r}: check DISPLAY and XAUTHORITY")
    return PassageError("there is no X display: set DISPLAY or give --display")


def connect() -> Connection:
    try:
        display = Display(os.environ.get("DISPLAY", ""))
    except error.DisplayError, error.ConnectionClosedError, OSError, OverflowError:
        raise refusal() from None
    # The default handler prints; a request that has a reply still raises.
    display.set_error_handler(lambda *_: None)
    # python-xlib 0.33 registers RandR's errors under the codes of the first core errors, and then
    # crashes when one of those arrives. So register the core ones again.
    for code in (X.BadRequest, X.BadValue):
        display.extension_add_error(code, error.xerror_class[code])
    return display


def disconnect(display: Connection) -> None:
    with suppress(error.ConnectionClosedError):  # the server has gone first
        display.close()


@contextmanager
def watching_server() -> Iterator[None]:
    try:
        yield
    except error.ConnectionClosedError:
        raise PassageError("the X server has gone") from None


def events(display: Connection, timeout: float) -> Iterator[Event]:
    """The events that have come, after waiting up to `timeout` seconds for the first."""
    # Events that came with a reply wait in python-xlib's queue, where select sees nothing.
    if timeout and not display.pending_events():
        display.flush()
        select.select([display], [], [], timeout)
    while display.pending_events():
        yield display.next_event()


def read_property(display: Connection, window: Window, name: str, kind: int) -> list[int]:
    """Return the atoms or window ids in a property. The list is empty if it is not set."""
    found = window.get_full_property(display.get_atom(name), kind)
    return list(found.value) if found else []


def server_pid() -> int | None:
    """The process of the X server, if it is on this machine and we may know of it."""
    with watching_server(), closing(connect()) as display:
        layout = struct.Struct("iII")  # struct ucred: pid, uid, gid
        peer = display.display.socket.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, layout.size)
        return layout.unpack(peer)[0] or None


def is_xwayland() -> bool:
    """Whether the X server is Xwayland.

    We go by the names of its input devices, since the extension that identifies it came only in
    version 23.1.
    """
    with watching_server(), closing(connect()) as display:
        if not display.has_extension(xinput.extname):
            return False
        devices = display.xinput_query_device(xinput.AllDevices).devices
        return any(device.name.startswith("xwayland-") for device in devices)
