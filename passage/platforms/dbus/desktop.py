"""What Linux desktops tell of films, locks and blanking, whichever window system they use."""

import configparser
import subprocess
from collections.abc import Iterable
from contextlib import suppress

from platformdirs import user_config_path

from passage.platforms.dbus.bus import Bus, service
from passage.platforms.session import desktops

GNOME_IDLE, KDE_SCREEN = 8, 4  # kinds of inhibition
# Whom to ask, and how. MATE and Cinnamon answer as GNOME does, and Xfce answers the last.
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

# By desktop: the schema that has its idle-delay, and the seconds in that number's unit.
DELAYS = {
    "gnome": ("org.gnome.desktop.session", 1),
    "x-cinnamon": ("org.cinnamon.desktop.session", 1),
    "mate": ("org.mate.session", 60),
}
KDE_LOCK_MINUTES, KDE_OFF_SECONDS = 5, 600  # unless the user has said otherwise


def soonest(times: Iterable[float | None]) -> float | None:
    """Zero or less stands for never."""
    return min((time for time in times if time and time > 0), default=None)


def _gsetting(schema: str, unit: int) -> float | None:
    with suppress(OSError, ValueError, IndexError, subprocess.SubprocessError):
        command = ["gsettings", "get", schema, "idle-delay"]
        said = subprocess.run(command, capture_output=True, check=True, timeout=5).stdout
        return int(said.split()[-1]) * unit
    return None


def _kde() -> float | None:
    config = configparser.ConfigParser(strict=False, interpolation=None)
    with suppress(configparser.Error, ValueError):
        config.read(
            [user_config_path() / name for name in ("kscreenlockerrc", "powerdevilrc")], "utf-8"
        )
        lock = 60 * config.getfloat("Daemon", "Timeout", fallback=KDE_LOCK_MINUTES)
        off = config.getfloat(
            "AC][Display", "TurnOffDisplayIdleTimeoutSec", fallback=KDE_OFF_SECONDS
        )
        return soonest([lock * config.getboolean("Daemon", "Autolock", fallback=True), off])
    return None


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

    def blanking_time(self) -> float | None:
        names = desktops()
        delays = (_gsetting(*DELAYS[name]) for name in names if name in DELAYS)
        return soonest([*delays, _kde() if "kde" in names else None])
