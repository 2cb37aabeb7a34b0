"""Idleness from X11's screen saver extension."""

from contextlib import suppress

from Xlib import X, error
from Xlib.ext import dpms, res, screensaver

from passage.errors import PassageError
from passage.platforms import power
from passage.platforms.dbus.desktop import Desktop
from passage.platforms.idleness import Counter
from passage.platforms.x11 import screen
from passage.platforms.x11.connection import connect, events, watching_server
from passage.platforms.x11.keyboard import keys_down
from passage.platforms.x11.manager import is_fullscreen_focused

BUTTONS = X.Button1Mask | X.Button2Mask | X.Button3Mask


class X11Idleness(Counter):
    name = "X11's screen saver extension"

    def __init__(self) -> None:
        self._display = connect()
        self._root = self._display.screen().root
        if not self._display.has_extension(screensaver.extname):
            raise PassageError(
                f"the X server cannot tell of idleness: it lacks {screensaver.extname}"
            )
        self._desktop = Desktop()
        super().__init__(self._read_idle_seconds, self._sleep_on_connection)

    def _read_idle_seconds(self) -> float:
        with watching_server():
            return float(self._root.screensaver_query_info().idle) / 1000

    def _sleep_on_connection(self, seconds: float) -> None:
        """Sleep on the connection, so as to notice at once if the server goes."""
        with watching_server():
            list(events(self._display, seconds))

    def _is_suspended(self) -> bool:
        """Whether a video player has called XScreenSaverSuspend.

        That leaves the idle time counting, and shows only as a resource that the player holds.
        """
        display = self._display
        kind = display.intern_atom("SaverSuspend")
        for client in (
            display.res_query_clients().clients if display.has_extension(res.extname) else ()
        ):
            with suppress(error.XError):  # the client has just disconnected
                held = display.res_query_client_resources(client.resource_base).types
                if any(each.resource_type == kind for each in held):
                    return True
        return False

    def is_inhibited(self) -> bool:
        """Whether the screen is off, or idling is inhibited.

        A lock screen that is only a window is not noticed here: the ride checks for that itself.
        """
        with watching_server():
            dark = screen.is_dark(self._display, self._root)
            return dark or self._is_suspended() or self._desktop.is_inhibited()

    def is_in_use(self) -> bool:
        with watching_server():
            is_held = keys_down(self._display) or self._root.query_pointer().mask & BUTTONS
            return bool(is_held) or is_fullscreen_focused(self._display)

    def blanking_time(self) -> float | None:
        display = self._display
        with watching_server():
            times = [display.get_screen_saver().timeout, power.blanking_time()]
            if display.has_extension(dpms.extname) and display.dpms_info().state:
                off = display.dpms_get_timeouts()
                times += [off.standby_timeout, off.suspend_timeout, off.off_timeout]
        return power.soonest(times)
