"""Which screensaver hosts are installed and running, and in what kind of session."""

import os
import shutil
import sys

from passage.platforms.session import is_running, window_system

MENU_HOSTS = ("mate-screensaver", "xfce4-screensaver")  # these list savers by their menu entries
HOSTS = ("xscreensaver", "xsecurelock", *MENU_HOSTS)


def is_linux() -> bool:
    return sys.platform not in ("darwin", "win32")


def hosts() -> list[str]:
    return [host for host in HOSTS if shutil.which(host)]


def kind() -> str:
    if not is_linux():
        return "macOS" if sys.platform == "darwin" else "Windows"
    if window_system() == "wayland":
        return "Wayland"
    return "X11" if os.environ.get("DISPLAY") else "no display"


def has_display() -> bool:
    return kind() != "no display"


def settings_are_open() -> bool:
    return is_running("xscreensaver-settings", "xscreensaver-demo")
