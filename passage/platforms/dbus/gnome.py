"""Idleness from Mutter, GNOME's compositor."""

from contextlib import closing, suppress

from passage.errors import PassageError
from passage.platforms import power
from passage.platforms.dbus.bus import MUTTER, Bus
from passage.platforms.dbus.desktop import Desktop
from passage.platforms.session import is_running

PATIENCE = 120.0  # s; at login the shell is at its busiest


class GnomeIdleness:
    name = "Mutter's idle monitor"

    def __init__(self) -> None:
        self._bus, self._desktop = Bus(patience=PATIENCE), Desktop()
        self._bus.listen("org.freedesktop.DBus", "NameOwnerChanged", MUTTER.bus_name)
        if self._bus.call(MUTTER, "GetIdletime") is None:
            raise PassageError(
                "this compositor cannot tell of idleness: use `passage --fullscreen`"
            )
        self._watch = 0
        self.is_idle, self.input_count = False, 0

    def set_time(self, seconds: float) -> None:
        if self._watch:
            self._bus.call(MUTTER, "RemoveWatch", "u", self._watch)
        self._watch = self._bus.call(MUTTER, "AddIdleWatch", "t", round(seconds * 1000))
        self._bus.is_lost |= self._watch is None

    def wait(self, timeout: float) -> None:
        for name, arguments in self._bus.signals(timeout):
            if name == "NameOwnerChanged":
                self._bus.is_lost = True
            elif name == "WatchFired" and arguments == (self._watch,):
                if not self.is_idle:
                    self._bus.call(MUTTER, "AddUserActiveWatch")  # this watch fires only once
                self.is_idle = True
            elif name == "WatchFired":
                self.is_idle, self.input_count = False, self.input_count + 1
        if self._bus.is_lost:
            raise PassageError("GNOME Shell has gone")

    def is_inhibited(self) -> bool:
        return self._desktop.is_inhibited()

    def is_in_use(self) -> bool:
        """Whether a fullscreen X program, as most games are, has the focus.

        GNOME does not tell us about Wayland programs. Connecting would start Xwayland, so we first
        check that it is running.
        """
        if not is_running("Xwayland"):
            return False
        from passage.platforms.x11.connection import connect, watching_server
        from passage.platforms.x11.manager import is_fullscreen_focused

        with suppress(PassageError), watching_server(), closing(connect()) as display:
            return is_fullscreen_focused(display)
        return False

    def blanking_time(self) -> float | None:
        return power.blanking_time()
