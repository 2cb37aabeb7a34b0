"""What GLFW has no call for on Windows."""

import atexit
import ctypes
import sys
from contextlib import suppress
from ctypes import byref, c_ulong, c_void_p
from functools import cache
from uuid import UUID

assert sys.platform == "win32"

CONSOLE_DISPLAY_STATE = UUID("6fe69556-704a-47a0-8f24-c28d936fda47")
BY_CALLBACK = 2
DATA = 20  # bytes into a POWERBROADCAST_SETTING
OFF = 0
PER_MONITOR_AWARE_V2 = -4  # the same DPI awareness that GLFW asks for when it starts

Callback = ctypes.WINFUNCTYPE(c_ulong, c_void_p, c_ulong, c_void_p)


class Display:
    """Whether the display is off. Windows calls us back from a thread of its own."""

    def __init__(self) -> None:
        self.is_off = False
        self._callback = Callback(self._on_change)
        self._recipient = (c_void_p * 2)(ctypes.cast(self._callback, c_void_p), None)
        power, handle = ctypes.WinDLL("powrprof"), c_void_p()
        setting = CONSOLE_DISPLAY_STATE.bytes_le
        if not power.PowerSettingRegisterNotification(
            setting, BY_CALLBACK, self._recipient, byref(handle)
        ):
            atexit.register(power.PowerSettingUnregisterNotification, handle)

    def _on_change(self, context: int | None, kind: int, setting: int) -> int:
        self.is_off = c_ulong.from_address(setting + DATA).value == OFF
        return 0


display = cache(Display)


@cache
def sharpen_timers() -> None:
    """Windows ends a wait only on a tick, and its ticks are 15.6 ms apart unless we ask."""
    timers = ctypes.WinDLL("winmm")
    if not timers.timeBeginPeriod(1):
        atexit.register(timers.timeEndPeriod, 1)


def use_true_pixels() -> None:
    """Python declares no DPI awareness, so Windows would give us sizes scaled to 96 DPI."""
    with suppress(AttributeError):  # before Windows 10 1703
        ctypes.WinDLL("user32").SetProcessDpiAwarenessContext(c_void_p(PER_MONITOR_AWARE_V2))
