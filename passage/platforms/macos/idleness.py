"""Idleness from macOS's event source."""

import re
import subprocess
import time

import Quartz

from passage.platforms.idleness import Counter


def _seconds_idle() -> float:
    source, anything = Quartz.kCGEventSourceStateCombinedSessionState, Quartz.kCGAnyInputEventType
    return float(Quartz.CGEventSourceSecondsSinceLastEventType(source, anything))


def _power(name: str, *words: str) -> int:
    """The number beside this name in a report of pmset's, or 0."""
    report = subprocess.run(["/usr/bin/pmset", "-g", *words], capture_output=True).stdout
    found = re.search(rf"^\s*{name}\s+(\d+)".encode(), report, re.MULTILINE)
    return int(found[1]) if found else 0


class MacIdleness(Counter):
    name = "macOS's event source"

    def __init__(self) -> None:
        super().__init__(_seconds_idle, time.sleep)

    def is_inhibited(self) -> bool:
        session = Quartz.CGSessionCopyCurrentDictionary() or {}
        return bool(
            not session.get("kCGSSessionOnConsoleKey")
            or session.get("CGSSessionScreenIsLocked")  # not in Apple's documentation
            or Quartz.CGDisplayIsAsleep(Quartz.CGMainDisplayID())
            or _power("PreventUserIdleDisplaySleep", "assertions")
        )

    def blanking_time(self) -> float | None:
        return 60 * _power("displaysleep") or None
