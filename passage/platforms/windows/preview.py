"""Draws in the little monitor of Windows' screensaver dialog.

The picture is drawn offscreen and copied in through GDI. It is tiny, and a child window with OpenGL
of its own depends on how the dialog and the driver get along.
"""

import ctypes
import struct
import sys
from collections.abc import Callable, Sequence
from ctypes import byref, wintypes

from passage.errors import PassageError
from passage.gl.context import read_pixels
from passage.platforms.surface import Surface, View, views_of
from passage.platforms.windows import win32

assert sys.platform == "win32"

CHILD, VISIBLE, DISABLED, BLACK = 0x40000000, 0x10000000, 0x08000000, 0x4  # styles
ALL_INPUT, REMOVE = 0x4FF, 1
BITMAP_HEADER = struct.Struct("IiiHH24x")  # its size, width, height, planes, bits; uncompressed

user, gdi = ctypes.WinDLL("user32"), ctypes.WinDLL("gdi32")
user.CreateWindowExW.restype = user.GetDC.restype = wintypes.HANDLE


class Preview:
    def __init__(self, parent: int, offscreen: Callable[[tuple[int, int]], Surface]) -> None:
        win32.use_true_pixels()
        win32.sharpen_timers()
        self._parent, room = wintypes.HWND(parent), wintypes.RECT()
        if not user.GetClientRect(self._parent, byref(room)):
            raise PassageError(f"there is no window {parent} to show a preview in")
        size = max(room.right, 1), max(room.bottom, 1)
        style = CHILD | VISIBLE | DISABLED | BLACK
        made = user.CreateWindowExW(
            0, "STATIC", "Passage", style, 0, 0, *size, self._parent, None, None, None
        )
        self._window = wintypes.HWND(made)
        self._size, self._offscreen = size, offscreen(size)
        self.select, self.close = self._offscreen.select, self._offscreen.close

    def poll(self, timeout: float) -> bool:
        """Wait for messages, and dispatch them.

        The dialog shares our message queue, and would hang if we only slept.
        """
        user.MsgWaitForMultipleObjects(0, None, False, round(timeout * 1000), ALL_INPUT)
        message = wintypes.MSG()
        while user.PeekMessageW(byref(message), None, 0, 0, REMOVE):
            user.DispatchMessageW(byref(message))
        return bool(user.IsWindow(self._parent) and user.IsWindow(self._window))

    def views(self) -> Sequence[View]:
        return views_of([self])

    def view(self) -> View | None:
        return View(self, *self._size) if user.IsWindowVisible(self._window) else None

    def present(self, refreshes: int) -> None:
        width, height = self._size
        pixels = read_pixels(width, height)[..., [2, 1, 0, 3]].tobytes()
        # A negative height means that the rows run from the top down.
        header = BITMAP_HEADER.pack(BITMAP_HEADER.size, width, -height, 1, 32)
        if device := wintypes.HDC(user.GetDC(self._window)):
            gdi.SetDIBitsToDevice(device, 0, 0, width, height, 0, 0, 0, height, pixels, header, 0)
            user.ReleaseDC(self._window, device)
