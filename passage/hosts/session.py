"""What is installed and running around us."""

import os
import shutil
import sys

HOSTS = ("xscreensaver", "xsecurelock", "mate-screensaver", "xfce4-screensaver", "swayidle")
SETTINGS_PROGRAMS = ("xscreensaver-settings", "xscreensaver-demo")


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
    import psutil

    return any(
        each.info["name"] in SETTINGS_PROGRAMS
        and each.info["status"] != psutil.STATUS_ZOMBIE
        and each.info["uids"].real == os.getuid()
        for each in psutil.process_iter(["name", "status", "uids"])
    )
