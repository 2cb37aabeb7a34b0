"""What is installed and running around us."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

HOSTS = ("xscreensaver", "xsecurelock", "mate-screensaver", "xfce4-screensaver", "swayidle")
SETTINGS_PROGRAMS = ("xscreensaver-settings", "xscreensaver-demo")
NAME_LENGTH = 15  # of a process, in /proc


def has_no_hosts() -> bool:
    return sys.platform in ("darwin", "win32")


def hosts() -> list[str]:
    return [host for host in HOSTS if shutil.which(host)]


def kind() -> str:
    if has_no_hosts():
        return "macOS" if sys.platform == "darwin" else "Windows"
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        return "Wayland"
    return "X11" if os.environ.get("DISPLAY") else "no display"


def settings_are_open() -> bool:
    """Whether this user has xscreensaver's settings window open."""
    names = tuple(f"({name[:NAME_LENGTH]}) ".encode() for name in SETTINGS_PROGRAMS)
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it ended while we looked
            status = (path / "stat").read_bytes().partition(b" ")[2]
            alive = b") Z " not in status
            if status.startswith(names) and alive and path.stat().st_uid == os.getuid():
                return True
    return False
