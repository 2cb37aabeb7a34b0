"""`--root` and `--window-id`: a ride in a window that belongs to a screensaver host."""

import sys

from passage.backends import Backend
from passage.errors import UsageError
from passage.platforms.session import window_system


def open_embedded(window_id: int | None) -> Backend:
    """Open the window with this id, or X11's root window if there is no id."""
    if sys.platform == "win32" and window_id:
        from passage.backends.offscreen import Offscreen
        from passage.platforms.windows.preview import Preview

        return Preview(window_id, Offscreen)
    if window_system() in ("macos", "windows"):
        raise UsageError("--root and --window-id are for X11 on Linux: use --fullscreen")
    from passage.platforms.x11.foreign import ForeignWindow

    return ForeignWindow(window_id)
