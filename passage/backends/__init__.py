"""The five roles: embedded in a host's window, a window, fullscreen, wallpaper and offscreen.

Each is a `Backend`. It holds what is the same on every desktop, and leaves the rest to a platform.
"""

from collections.abc import Sequence
from typing import Protocol

from passage.platforms.surface import View


class Backend(Protocol):
    def poll(self, timeout: float) -> bool:
        """Handle events, waiting up to `timeout` seconds for one. Return False to end the ride."""

    def views(self) -> Sequence[View]:
        """What to draw before the next poll."""

    def close(self) -> None: ...
