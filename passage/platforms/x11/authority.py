"""Finds the cookie for an X server as libXau does.

python-xlib passes over wildcard entries, which containers and some XWayland sessions write, and
prints to stdout when the file is empty.
"""

import contextlib
import io
import socket

from Xlib import X, error, xauth

COOKIE = b"MIT-MAGIC-COOKIE-1"
FAMILY_WILD = 0xFFFF


def cookie(
    connection: socket.socket, name: str, protocol: str | None, host: str, number: int
) -> tuple[bytes, bytes]:
    """Takes the place of Xlib.support.unix_connect.get_auth."""
    try:
        with contextlib.redirect_stdout(io.StringIO()):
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
