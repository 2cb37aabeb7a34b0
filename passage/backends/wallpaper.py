"""`--wallpaper`: a ride behind the windows, which takes no input and rests when it is covered."""

import glob

from passage.backends import Backend
from passage.errors import Declined, PassageError
from passage.locks import end_holder, hold_lock
from passage.platforms.session import NO_WALLPAPER, lock_file, window_system


def _open(number: int | None) -> Backend:
    match window_system():
        case "x11":
            from passage.platforms.x11.wallpaper import X11Wallpaper

            return X11Wallpaper(number)
        case "wayland":
            from passage.platforms.wayland.wallpaper import WaylandWallpaper

            return WaylandWallpaper(number)
    raise PassageError(NO_WALLPAPER)


def _replace_earlier(number: int | None) -> None:
    """End any wallpaper on the same monitor. Those for two different monitors can run together."""
    everywhere = lock_file("-wallpaper")
    ours = everywhere if number is None else lock_file(f"-wallpaper-{number}")
    single = everywhere.parent.glob(f"{glob.escape(everywhere.stem)}-*.lock")
    for path in single if number is None else [everywhere]:
        end_holder(path)
    end_holder(ours)
    if not hold_lock(ours):
        raise Declined("another wallpaper has just started")


def open_wallpaper(number: int | None) -> Backend:
    """Open a wallpaper on the monitor with this number, or on all monitors if it is None."""
    # Open ours first, so that the earlier wallpaper stays if ours cannot start.
    wallpaper = _open(number)
    _replace_earlier(number)
    return wallpaper
