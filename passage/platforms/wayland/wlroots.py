"""Asks sway, and other compositors with wlroots' protocols, about their windows."""

import json
import os
import re
import socket
import struct
from contextlib import closing, suppress

from passage.platforms.wayland.client import Display, Proxy

TOPLEVELS, TOPLEVEL = "zwlr_foreign_toplevel_manager_v1", "zwlr_foreign_toplevel_handle_v1"
ACTIVATED, FULLSCREEN = 2, 3  # among a toplevel's states
FULLSCREEN_VERSION = 2  # the first version of the protocol that has the fullscreen state

SWAY_HEADER = struct.Struct("=6sII")  # a magic word, the length of what follows, and its type
GET_WORKSPACES = 1
PATIENCE = 1.0  # s for sway to answer


def is_fullscreen_focused() -> bool:
    states: list[list[int]] = []
    proxies: list[Proxy] = []

    def add(address: int) -> None:
        proxies.append(Proxy(TOPLEVEL, address).on(state=states.append))

    with closing(Display()) as display:
        if display.offered(TOPLEVELS):
            proxies.append(display.bind(TOPLEVELS, FULLSCREEN_VERSION).on(toplevel=add))
            display.sync()
        for proxy in proxies:
            proxy.forget()
    return any(ACTIVATED in each and FULLSCREEN in each for each in states)


def tiled_outputs() -> set[str]:
    """Return the names of the outputs on which sway shows a tiled window.

    Under any other compositor the set is empty.
    """
    with suppress(KeyError, OSError, struct.error), socket.socket(socket.AF_UNIX) as sway:
        sway.settimeout(PATIENCE)
        sway.connect(os.environ["SWAYSOCK"])
        sway.sendall(SWAY_HEADER.pack(b"i3-ipc", 0, GET_WORKSPACES))
        with sway.makefile("rb") as answer:
            _, length, _ = SWAY_HEADER.unpack(answer.read(SWAY_HEADER.size))
            workspaces = json.loads(answer.read(length).decode(errors="replace"))
        # A layout is written as in H[firefox V[foot foot]], and an empty one as H[].
        return {
            each["output"]
            for each in workspaces
            if each["visible"] and re.sub(r"\w\[|[\] ]", "", each.get("representation") or "")
        }
    return set()
