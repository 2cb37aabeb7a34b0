"""Which window system and desktop this session has, and what is running in it."""

import os
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote

if TYPE_CHECKING:
    import psutil

NO_DISPLAY = (
    "there is no display: set DISPLAY or WAYLAND_DISPLAY, "
    "or save a picture with `passage render OUT.png`"
)
NO_WALLPAPER = "this desktop cannot show a live wallpaper: give it a film from `passage render`"
# These compositors may not set XDG_CURRENT_DESKTOP, so each is known by a variable of its own.
OWN_VARIABLES = {"SWAYSOCK": "sway", "HYPRLAND_INSTANCE_SIGNATURE": "hyprland"}


def _compositor_answers() -> bool:
    """Whether a Wayland compositor accepts a connection.

    The environment variables can outlive their session, as in tmux, so only the socket can tell.
    """
    usual = "wayland-0" if os.environ.get("XDG_SESSION_TYPE") == "wayland" else ""
    if not (name := os.environ.get("WAYLAND_DISPLAY") or usual):
        return False
    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", "/"), name)))
        except OSError:
            return False
    os.environ["WAYLAND_DISPLAY"] = name  # libwayland would use an empty value as the socket's name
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


def lock_file(suffix: str = "") -> Path:
    """Return the path of a lock file that belongs to this user and this display."""
    folder = os.environ.get("XDG_RUNTIME_DIR", "")
    if not os.access(folder, os.W_OK):
        import tempfile

        folder = tempfile.gettempdir()
    return Path(folder, f"passage-{os.getuid()}-{quote(display_name(), safe='')}{suffix}.lock")


def display_name() -> str:
    """Return the display's name, which tells this session apart from the user's others."""
    variable = "WAYLAND_DISPLAY" if window_system() == "wayland" else "DISPLAY"
    return os.environ.get(variable, "").removesuffix(".0")


def _shares_our_home(process: psutil.Process) -> bool:
    import psutil

    try:
        return process.environ().get("HOME") in (None, os.environ.get("HOME"))
    except psutil.AccessDenied:  # a lock screen hides its environment, to guard the password
        return True


def is_running(*programs: str) -> bool:
    """Whether one of these programs is running for this user and this home."""
    import psutil

    for each in psutil.process_iter(["name"]):
        with suppress(psutil.Error):  # the process has just ended
            ours = each.info["name"] in programs and each.uids().real == os.getuid()
            if ours and each.status() != psutil.STATUS_ZOMBIE and _shares_our_home(each):
                return True
    return False
