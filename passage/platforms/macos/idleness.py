"""Idleness from macOS's event source."""

import re
import subprocess
import time

import Quartz

from passage.platforms.idleness import Counter

CAPS_LOCK = 57  # macOS reports this key as down for as long as Caps Lock is on
KEYS = [key for key in range(128) if key != CAPS_LOCK]


def _seconds_idle() -> float:
    source, anything = Quartz.kCGEventSourceStateCombinedSessionState, Quartz.kCGAnyInputEventType
    return float(Quartz.CGEventSourceSecondsSinceLastEventType(source, anything))


def _power(name: str, *words: str) -> int:
    """The number beside this name in a report of pmset's, or 0."""
    report = subprocess.run(["/usr/bin/pmset", "-g", *words], capture_output=True).stdout
    found = re.search(rf"^\s*{name}\s+(\d+)".encode(), report, re.MULTILINE)
    return int(found[1]) if found else 0


def _is_front_window_fullscreen() -> bool:
    wanted = Quartz.kCGWindowListOptionOnScreenOnly | Quartz.kCGWindowListExcludeDesktopElements
    for window in Quartz.CGWindowListCopyWindowInfo(wanted, Quartz.kCGNullWindowID) or ():
        if window[Quartz.kCGWindowLayer] == 0:  # this is the frontmost ordinary window
            _, bounds = Quartz.CGRectMakeWithDictionaryRepresentation(
                window[Quartz.kCGWindowBounds], None
            )
            _, displays, _ = Quartz.CGGetDisplaysWithRect(bounds, 1, None, None)
            return any(Quartz.CGDisplayBounds(each) == bounds for each in displays)
    return False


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

    def is_in_use(self) -> bool:
        state = Quartz.kCGEventSourceStateCombinedSessionState
        return (
            any(Quartz.CGEventSourceKeyState(state, key) for key in KEYS)
            or any(Quartz.CGEventSourceButtonState(state, button) for button in range(3))
            or _is_front_window_fullscreen()
        )

    def blanking_time(self) -> float | None:
        return 60 * _power("displaysleep") or None
