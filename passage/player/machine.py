"""What the governor needs to know of the machine."""

import sys
from contextlib import suppress
from pathlib import Path

CROWDED = 85  # percent of all cores


def on_battery(supplies: Path = Path("/sys/class/power_supply")) -> bool:
    if sys.platform == "linux":  # where psutil would take a wireless mouse's battery for ours
        with suppress(OSError):
            facts = (path.read_bytes().split() for path in supplies.glob("*/uevent"))
            draining = (each for each in facts if b"POWER_SUPPLY_STATUS=Discharging" in each)
            return any(b"POWER_SUPPLY_SCOPE=Device" not in each for each in draining)
        return False
    import psutil

    battery = psutil.sensors_battery()
    return battery is not None and battery.power_plugged is False


def is_crowded() -> bool:
    """Whether nearly every core has been busy since this was last asked."""
    import psutil

    return psutil.cpu_percent() > CROWDED
