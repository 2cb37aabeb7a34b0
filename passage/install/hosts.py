"""What is installed and running around us."""

import os
import shutil
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from passage.platforms.session import window_system

if TYPE_CHECKING:
    import psutil

MENU_HOSTS = ("mate-screensaver", "xfce4-screensaver")  # which list savers by their menu entries
HOSTS = ("xscreensaver", "xsecurelock", *MENU_HOSTS)
SETTINGS_PROGRAMS = ("xscreensaver-settings", "xscreensaver-demo")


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


def _shares_our_home(process: "psutil.Process") -> bool:
    import psutil

    try:
        return process.environ().get("HOME") in (None, os.environ.get("HOME"))
    except psutil.AccessDenied:  # as a lock screen is, to guard the password
        return True


def is_running(*programs: str) -> bool:
    """Whether one of them is, for this user and this home."""
    import psutil

    for each in psutil.process_iter(["name"]):
        with suppress(psutil.Error):  # it ended while we looked
            ours = each.info["name"] in programs and each.uids().real == os.getuid()
            if ours and each.status() != psutil.STATUS_ZOMBIE and _shares_our_home(each):
                return True
    return False


def settings_are_open() -> bool:
    return is_running(*SETTINGS_PROGRAMS)
