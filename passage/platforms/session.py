"""Which window system and desktop this session has."""

import os
import socket
import sys
from pathlib import Path
from typing import Literal

NO_DISPLAY = (
    "there is no display: set DISPLAY or WAYLAND_DISPLAY, "
    "or save a picture with `passage render OUT.png`"
)
NO_WALLPAPER = "this desktop cannot show a live wallpaper: give it a film from `passage render`"
# These compositors may not set XDG_CURRENT_DESKTOP, so each is known by a variable of its own.
OWN_VARIABLES = {"SWAYSOCK": "sway", "HYPRLAND_INSTANCE_SIGNATURE": "hyprland"}


def _compositor_answers() -> bool:
    """The variables outlive their session, as in tmux, so only the socket can tell."""
    usual = "wayland-0" if os.environ.get("XDG_SESSION_TYPE") == "wayland" else ""
    if not (name := os.environ.get("WAYLAND_DISPLAY") or usual):
        return False
    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", "/"), name)))
        except OSError:
            return False
    os.environ["WAYLAND_DISPLAY"] = name  # libwayland would take an empty one at its word
    return True


def window_system() -> Literal["x11", "wayland", "macos", "windows"]:
    if sys.platform in ("darwin", "win32"):
        return "macos" if sys.platform == "darwin" else "windows"
    return "wayland" if _compositor_answers() else "x11"


def desktops() -> list[str]:
    """The names that this desktop goes by, in lower case."""
    named = os.environ.get("XDG_CURRENT_DESKTOP", "").lower().split(":")
    told = (name for sign, name in OWN_VARIABLES.items() if os.environ.get(sign))
    return [*filter(None, named), *told]


def display_name() -> str:
    """What tells this session from the user's others."""
    variable = "WAYLAND_DISPLAY" if window_system() == "wayland" else "DISPLAY"
    return os.environ.get(variable, "").removesuffix(".0")
