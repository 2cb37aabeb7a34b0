"""Receives all input on X11, and keeps keys from other programs without blocking a lock screen.

A lock grabs the *master* keyboard, and fails if another has it. We grab the physical keyboards that
feed the master. That unhooks them from it, so no key goes to the focus, to an open menu or to a
shortcut; yet the master is free, and the focus is never touched. The server hooks them up again
when we let go or die.

    keyboard --x
    keyboard --x   master ---> the focus, or whoever has grabbed it
       |
       +---> us, as raw events
"""

import struct
from contextlib import suppress
from typing import Any

from Xlib import X, error
from Xlib.ext import ge, xinput, xtest

from passage.errors import PassageError
from passage.platforms.waking import Waking
from passage.platforms.x11.connection import Connection, Event

# From XInput 2.2, raw events include touches, and come even while another program has a grab.
VERSION = (2, 2)
RAW_TOUCH_BEGIN = 22
PRESS_EVENTS = (xinput.RawButtonPress, RAW_TOUCH_BEGIN)
KEY_EVENTS = (xinput.RawKeyPress, xinput.RawKeyRelease)
INPUT_EVENTS = (*PRESS_EVENTS, *KEY_EVENTS, xinput.RawMotion, xinput.HierarchyChanged)
RAW_EVENT = struct.Struct("=HII")  # device, time, key or button


def _mask(kinds: tuple[int, ...]) -> int:
    return sum(1 << kind for kind in kinds)


def _version(display: Connection) -> tuple[int, int]:
    if not display.has_extension(xinput.extname):
        return (0, 0)
    agreed = xinput.XIQueryVersion(  # python-xlib's own method asks for 2.0
        display=display.display,
        opcode=display.display.get_extension_major(xinput.extname),
        major_version=VERSION[0],
        minor_version=VERSION[1],
    )
    return agreed.major_version, agreed.minor_version


def keys_down(display: Connection) -> set[int]:
    keymap = int.from_bytes(bytes(display.query_keymap()), "little")
    return {code for code in range(256) if keymap >> code & 1}


class Input:
    """Receives all input from the start, and keeps keys from other programs after `grab`."""

    def __init__(self, display: Connection, waking: Waking) -> None:
        if _version(display) < VERSION:
            raise PassageError("--fullscreen needs an X server with XInput 2.2: use a window and F")
        self._display, self._root, self._waking = display, display.screen().root, waking
        self._root.xinput_select_events([(xinput.AllDevices, _mask(INPUT_EVENTS))])
        self._grabbed: set[int] = set()
        self._masters = {each.deviceid for each in self._devices(xinput.MasterKeyboard)}
        self._down_at_start = keys_down(display)  # for example, the key that started us
        self._faked_presses: set[int] = set()  # XTEST presses of ours that have not come back yet
        self._modifiers = {code for codes in display.get_modifier_mapping() for code in codes}
        self._moved = True

    def _devices(self, use: int) -> list[Any]:
        devices = self._display.xinput_query_device(xinput.AllDevices).devices
        return [device for device in devices if device.use == use]

    def grab(self) -> None:
        modes, mask = (xinput.GrabModeAsync, xinput.GrabModeAsync), _mask(KEY_EVENTS)
        self._masters |= {each.deviceid for each in self._devices(xinput.MasterKeyboard)}
        for device in self._devices(xinput.SlaveKeyboard):
            with suppress(error.XError):  # it has just been unplugged
                grab = self._root.xinput_grab_device(
                    device.deviceid, X.CurrentTime, *modes, False, mask
                )
                self._grabbed.add(device.deviceid)
                # This keyboard's keys would go to a window under the ride.
                if grab.status != X.GrabSuccess:
                    self._waking.dismiss()

    def release(self) -> None:
        while self._grabbed:
            self._display.xinput_ungrab_device(self._grabbed.pop(), X.CurrentTime)

    def _pass_on_release(self, code: int) -> None:
        """Send the master keyboard the release of a key that went down before our grab.

        Otherwise the master would think that the key is stuck. XTEST can only release a key that it
        has pressed, so we press it first, and the master ignores that second press.
        """
        if self._grabbed and self._display.has_extension(xtest.extname):
            self.release()
            for kind in (X.KeyPress, X.KeyRelease):
                self._display.xtest_fake_input(kind, code)
            self._faked_presses.add(code)
            self.grab()

    def handle(self, event: Event) -> None:
        if event.type != ge.GenericEventCode:
            return
        if event.evtype in KEY_EVENTS:
            device, _, code = RAW_EVENT.unpack_from(event.data)
            # A master only repeats the events of its physical keyboards.
            if device not in self._masters:
                self._on_key(code, event.evtype == xinput.RawKeyPress)
        elif event.evtype in PRESS_EVENTS:
            self._waking.on_input()
        elif event.evtype == xinput.RawMotion:
            self._moved = True
        elif event.evtype == xinput.HierarchyChanged and self._grabbed:
            self.grab()

    def _on_key(self, code: int, down: bool) -> None:
        # A further press of such a key is only the server's auto-repeat.
        if code in self._down_at_start:
            if not down:
                self._down_at_start.remove(code)
                self._pass_on_release(code)
        elif code in self._faked_presses and down:
            self._faked_presses.remove(code)
        else:
            self._waking.on_key(code, down, repeats=code not in self._modifiers)

    def follow_pointer(self, anyway: bool = False) -> None:
        if self._moved or anyway:
            self._moved = False
            pointer = self._root.query_pointer()
            self._waking.on_pointer(pointer.root_x, pointer.root_y)
