"""`--wallpaper`: a ride behind the windows, which takes no input and rests when it is covered."""

from passage.backends import Backend
from passage.errors import PassageError
from passage.platforms.session import NO_WALLPAPER, window_system


def open_wallpaper(number: int | None) -> Backend:
    """On the monitor with this number, or on all."""
    match window_system():
        case "x11":
            from passage.platforms.x11.wallpaper import X11Wallpaper

            return X11Wallpaper(number)
        case "wayland":
            from passage.platforms.wayland.wallpaper import WaylandWallpaper

            return WaylandWallpaper(number)
    raise PassageError(NO_WALLPAPER)
