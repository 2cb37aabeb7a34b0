"""Receives input from a Wayland seat's keyboard, pointer and touch screen."""

import os

from passage.platforms.waking import Waking
from passage.platforms.wayland.client import Display, Proxy

VERSION = 3  # the first version of wl_seat whose devices can be released
POINTER, KEYBOARD, TOUCH = 1, 2, 4  # a seat's capabilities
MODIFIERS = (29, 97, 42, 54, 56, 100, 125, 126)  # Linux's codes for Ctrl, Shift, Alt and Super


class Seat:
    def __init__(self, display: Display, number: int, waking: Waking) -> None:
        self._waking = waking
        self._devices: dict[int, Proxy] = {}
        self._focused = False
        self._seat = display.bind("wl_seat", VERSION, number).on(capabilities=self._on_capabilities)

    @property
    def keys_go_elsewhere(self) -> bool:
        return KEYBOARD in self._devices and not self._focused

    def _on_capabilities(self, capabilities: int) -> None:
        openers = {POINTER: self._pointer, KEYBOARD: self._keyboard, TOUCH: self._touch}
        for kind, opener in openers.items():
            if capabilities & kind and kind not in self._devices:
                self._devices[kind] = opener()
            elif kind in self._devices and not capabilities & kind:
                self._devices[kind].send("release")
                self._devices.pop(kind).forget()

    def _keyboard(self) -> Proxy:
        def focus(focused: bool) -> None:
            self._focused = focused

        def enter(serial: int, surface: int, keys_down: list[int]) -> None:
            focus(True)
            if keys_down:
                self._waking.on_keys_already_down()

        def key(serial: int, time: int, code: int, down: int) -> None:
            self._waking.on_key(code, bool(down), repeats=code not in MODIFIERS)

        focus(False)
        return self._seat.send("get_keyboard", makes="wl_keyboard").on(
            keymap=lambda kind, descriptor, size: os.close(descriptor),
            enter=enter,
            leave=lambda *_: focus(False),
            key=key,
        )

    def _pointer(self) -> Proxy:
        def enter(serial: int, surface: int, x: float, y: float) -> None:
            pointer.send("set_cursor", serial, None, 0, 0)
            self._waking.on_pointer(x, y)

        pointer = self._seat.send("get_pointer", makes="wl_pointer")
        return pointer.on(
            enter=enter,
            motion=lambda time, x, y: self._waking.on_pointer(x, y),
            button=lambda serial, time, button, down: self._waking.on_input() if down else None,
            axis=self._waking.on_input,
        )

    def _touch(self) -> Proxy:
        return self._seat.send("get_touch", makes="wl_touch").on(down=self._waking.on_input)
