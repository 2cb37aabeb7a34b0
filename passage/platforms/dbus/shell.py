"""What GNOME's and KDE's shells do that the window system does not tell of."""

from passage.errors import Declined
from passage.platforms.dbus.bus import LOCKS, MUTTER, Bus, service
from passage.platforms.waking import DELIVERY_TIME, Waking

GNOME = service("org.gnome.Shell")
LOCKED = "the screen is locked"


class Shell:
    """Follows the shell's lock screen and input. Without GNOME or KDE it does nothing."""

    def __init__(self, waking: Waking) -> None:
        self._waking, self._bus = waking, Bus()
        for lock in LOCKS:
            self._bus.listen(lock.interface, "ActiveChanged")
        if self._bus.is_locked():
            raise Declined(LOCKED)

    def leave_overview(self) -> None:
        """Close GNOME's overview, in which our window would only be a thumbnail."""
        self._bus.set(GNOME, "OverviewActive", "b", False)

    def watch_input(self) -> None:
        """Ask Mutter to report the next input.

        Our window can miss it, because Mutter keeps some keys to itself, and sends a window no
        input from another monitor.
        """
        self._bus.call(MUTTER, "AddUserActiveWatch")  # this watch fires only once

    def poll(self) -> None:
        for signal in self._bus.signals():
            if signal == ("ActiveChanged", (True,)):
                self._waking.dismiss()
            elif signal[0] == "WatchFired":
                self._waking.on_report(DELIVERY_TIME)
                self.watch_input()

    def close(self) -> None:
        self._bus.close()
