"""Asks a Linux desktop whether a film inhibits idling, or the screen is locked or off."""

from passage.platforms.dbus.bus import Bus, service

GNOME_IDLE, KDE_SCREEN = 8, 4  # kinds of inhibition
# Each is a service, and the call that asks it about films. MATE and Cinnamon answer as GNOME does.
INHIBITORS = (
    (service("org.gnome.SessionManager"), "IsInhibited", "u", GNOME_IDLE),
    (service("org.kde.Solid.PowerManagement.PolicyAgent"), "HasInhibition", "u", KDE_SCREEN),
    (
        service(
            "org.xfce.PowerManager",
            "/org/freedesktop/PowerManagement/Inhibit",
            "org.freedesktop.PowerManagement.Inhibit",
        ),
        "HasInhibit",
    ),
)
MONITORS = service("org.gnome.Mutter.DisplayConfig")
LOGIND = service("org.freedesktop.login1", interface="org.freedesktop.login1.Manager")


class Desktop:
    def __init__(self) -> None:
        self._session, self._system = Bus(), Bus("SYSTEM")

    def is_inhibited(self) -> bool:
        bus = self._session
        return (
            bus.is_locked()
            or (bus.get(MONITORS, "PowerSaveMode") or 0) > 0
            or any(bus.call(*question) for question in INHIBITORS)
            or "idle" in (self._system.get(LOGIND, "BlockInhibited") or "").split(":")
        )
