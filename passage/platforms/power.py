"""The power supply, and the times after which a Linux desktop dims, blanks or locks the screen."""

import configparser
import os
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from passage.platforms.session import desktops

BACKLIGHTS = Path("/sys/class/backlight")
# For each desktop: the gsettings schema that has its idle-delay, and that setting's unit in
# seconds.
DELAYS = {
    "gnome": ("org.gnome.desktop.session", 1),
    "x-cinnamon": ("org.cinnamon.desktop.session", 1),
    "mate": ("org.mate.session", 60),
}
# GNOME dims at half of idle-delay, but not at all if that is sooner than the first of these times.
# If idle-delay is "never", it dims after the second.
GNOME_SOONEST_DIM, GNOME_DIM_IF_NEVER_IDLE = 10, 60  # s
# Plasma's defaults. The lock's time is in minutes. The times to dim and to switch off are in
# seconds, for each power profile.
KDE_LOCK = 5
KDE_DIM, KDE_OFF = {"AC": 300, "Battery": 120}, {"AC": 600, "Battery": 300}


class Dimming(NamedTuple):
    seconds: float
    switch: str  # where the user turns it off


def on_battery(supplies: Path = Path("/sys/class/power_supply")) -> bool:
    if sys.platform == "linux":  # on Linux, psutil would take a wireless mouse's battery for ours
        with suppress(OSError):
            facts = (path.read_bytes().split() for path in supplies.glob("*/uevent"))
            draining = (each for each in facts if b"POWER_SUPPLY_STATUS=Discharging" in each)
            return any(b"POWER_SUPPLY_SCOPE=Device" not in each for each in draining)
        return False
    import psutil

    battery = psutil.sensors_battery()
    return battery is not None and battery.power_plugged is False


def soonest(times: Iterable[float | None]) -> float | None:
    """The least of these. Zero or less stands for never."""
    return min((time for time in times if time and time > 0), default=None)


def _gsetting(schema: str, key: str) -> str:
    with suppress(OSError, IndexError, subprocess.SubprocessError):
        command = ["gsettings", "get", schema, key]
        return subprocess.check_output(
            command, stderr=subprocess.DEVNULL, text=True, timeout=5
        ).split()[-1]
    return ""


def _idle_delay(desktop: str) -> float | None:
    schema, unit = DELAYS[desktop]
    return int(said) * unit if (said := _gsetting(schema, "idle-delay")).isdigit() else None


def _kde_times() -> tuple[float | None, float | None]:
    """The seconds to dimming, and to the lock or a dark screen, on the present power supply."""
    from platformdirs import user_config_path

    profile = "Battery" if on_battery() else "AC"
    config = configparser.ConfigParser(strict=False, interpolation=None)

    def plasma6(action: str, default: int) -> float:
        group = f"{profile}][Display"
        is_on = config.getboolean(group, f"{action}WhenIdle", fallback=True)
        return is_on * config.getfloat(group, f"{action}IdleTimeoutSec", fallback=default)

    with suppress(configparser.Error, ValueError):
        files = "kscreenlockerrc", "powerdevilrc", "powermanagementprofilesrc"
        config.read([user_config_path() / name for name in files], "utf-8")
        lock = 60 * config.getfloat("Daemon", "Timeout", fallback=KDE_LOCK)
        lock *= config.getboolean("Daemon", "Autolock", fallback=True)
        # Plasma 5 stores milliseconds, and starts to dim at half of the time.
        if os.environ.get("KDE_SESSION_VERSION") == "5":
            dim = config.getfloat(f"{profile}][DimDisplay", "idleTime", fallback=0) / 2000
            off = config.getfloat(f"{profile}][DPMSControl", "idleTime", fallback=0)
        else:
            dim = plasma6("DimDisplay", KDE_DIM[profile])
            off = plasma6("TurnOffDisplay", KDE_OFF[profile])
        return soonest([dim]), soonest([lock, off])
    return None, None


def blanking_time() -> float | None:
    names = desktops()
    delays = (_idle_delay(name) for name in names if name in DELAYS)
    return soonest([*delays, _kde_times()[1] if "kde" in names else None])


def dimming() -> Dimming | None:
    """Return when the desktop dims the screen, if it does.

    GNOME and Plasma dim any screen that has a backlight, even on mains power.
    """
    if not any(BACKLIGHTS.glob("*")):
        return None
    if "kde" in desktops() and (seconds := _kde_times()[0]):
        return Dimming(seconds, "dimming under System Settings, Power Management")
    schema = "org.gnome.settings-daemon.plugins.power"
    if "gnome" in desktops() and _gsetting(schema, "idle-dim") == "true":
        seconds = (_idle_delay("gnome") or 0) / 2 or GNOME_DIM_IF_NEVER_IDLE
        if seconds >= GNOME_SOONEST_DIM:
            return Dimming(seconds, "Dim Screen under Settings, Power")
    return None
