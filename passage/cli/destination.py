"""The options that say where to draw, and the backend that they select."""

import argparse
import os
import sys
from typing import Any

from passage.backends import Backend
from passage.backends.embedded import open_embedded
from passage.cli.arguments import Parser
from passage.cli.hosting import HOST_VARIABLE
from passage.errors import PassageError, note
from passage.platforms.listener import Listener
from passage.settings.values import GEOMETRY, WINDOW_ID, Kind, whole

DISPLAY = Kind("NAME", "an X display such as :0", str)


def add_destination(parser: Parser) -> None:
    group = parser.add_argument_group("where to draw")
    group.add_argument("--window", action="store_true", help="a window of its own")
    group.add_argument("--fullscreen", action="store_true", help="every monitor, until any input")
    group.add_argument("--wallpaper", action="store_true", help="behind the windows, and calm")
    parser.add_value(group, "--monitor", whole(0, 63), "fill only this monitor; the first is 0")
    group.add_argument("--root", action="store_true", help=f"${HOST_VARIABLE}, or the root window")
    parser.add_value(group, "--window-id", WINDOW_ID, "this X window; wins over the others")
    add_window_options(group, parser)
    # The watcher gives the first of these, and the .scr the second. With either, a bad value is
    # left out and the ride goes on.
    for flag in ("--watched", "--unattended"):
        group.add_argument(flag, action="store_true", help=argparse.SUPPRESS)
    # Every saver that comes with xscreensaver takes these, so hosts and old entries may give them.
    parser.add_value(group, "--visual", Kind("NAME", "any visual", str), argparse.SUPPRESS)
    stock = "--install", "--noinstall", "--no-install"
    group.add_argument(*stock, action="store_true", help=argparse.SUPPRESS)


def add_window_options(group: Any, parser: Parser) -> None:
    parser.add_value(group, "--display", DISPLAY, "the X display, in place of $DISPLAY")
    parser.add_value(
        group, "--geometry", GEOMETRY, "the size and position of the window", vital=False
    )


def _wants_fullscreen(arguments: argparse.Namespace) -> bool:
    return not arguments.wallpaper and bool(arguments.fullscreen or arguments.monitor is not None)


def wants_own_window(arguments: argparse.Namespace) -> bool:
    return bool(arguments.window or arguments.wallpaper or _wants_fullscreen(arguments))


def takes_keys(arguments: argparse.Namespace) -> bool:
    return not (arguments.hosted or arguments.wallpaper or _wants_fullscreen(arguments))


def choose_display(arguments: argparse.Namespace) -> None:
    """Apply --display by setting the environment, which Xlib, EGL and GLFW all read."""
    if arguments.display is None:
        return
    os.environ["DISPLAY"] = arguments.display
    if (_wants_fullscreen(arguments) or arguments.wallpaper) and sys.platform == "linux":
        from passage.platforms.x11.connection import is_xwayland

        if is_xwayland():  # fullscreen and wallpaper must talk to the Wayland compositor itself
            return
    for variable in ("WAYLAND_DISPLAY", "XDG_SESSION_TYPE"):
        os.environ.pop(variable, None)


def _host_window() -> int | None:
    if not (named := os.environ.get(HOST_VARIABLE)):
        return None
    try:
        return int(WINDOW_ID.read(named))
    except ValueError:
        remedy = f"it takes {WINDOW_ID.accepts}; on Wayland use --fullscreen"
        raise PassageError(f"{HOST_VARIABLE} is {named[:40]!r}, but {remedy}") from None


def open_backend(arguments: argparse.Namespace, listener: Listener | None = None) -> Backend:
    """The host's window, every monitor or a window of our own, as the options say."""
    choose_display(arguments)
    if arguments.hosted:
        return open_embedded(arguments.window_id or _host_window())
    if arguments.wallpaper:
        from passage.backends.wallpaper import open_wallpaper

        return open_wallpaper(arguments.monitor)
    if _wants_fullscreen(arguments):
        from passage.backends.fullscreen import Fullscreen

        if arguments.geometry:
            note("--geometry does nothing for --fullscreen: to choose a monitor, use --monitor")
        return Fullscreen(arguments.monitor, arguments.watched)

    from passage.backends.window import Window

    return Window(arguments.geometry, listener or Listener())
