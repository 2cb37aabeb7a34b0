"""What GNOME's and KDE's shells do that the window system does not tell of. It goes by D-Bus."""

import os
import time
from collections import deque
from contextlib import suppress
from typing import Any

from jeepney import (
    DBusAddress,
    HeaderFields,
    MatchRule,
    Message,
    MessageFlag,
    MessageType,
    Properties,
    message_bus,
    new_method_call,
)
from jeepney.io.blocking import open_dbus_connection

from passage.backends.saver.waking import Waking
from passage.errors import Declined

LOCKS = (
    DBusAddress("/org/gnome/ScreenSaver", "org.gnome.Shell.ScreenShield", "org.gnome.ScreenSaver"),
    DBusAddress("/ScreenSaver", "org.freedesktop.ScreenSaver", "org.freedesktop.ScreenSaver"),
)
GNOME = DBusAddress("/org/gnome/Shell", "org.gnome.Shell", "org.gnome.Shell")
MUTTER = DBusAddress(
    "/org/gnome/Mutter/IdleMonitor/Core",
    "org.gnome.Mutter.IdleMonitor",
    "org.gnome.Mutter.IdleMonitor",
)
LOCKED = "the screen is locked"
PATIENCE = 1.0  # s for an answer
ECHO = 0.15  # s within which input that Mutter reports reaches us too, if it is going to


class Shell:
    """Where there is no session bus, or no such shell on it, it does nothing."""

    def __init__(self, waking: Waking) -> None:
        self._waking = waking
        self._bus: Any = None
        self._signals: deque[Message] = deque()
        self._stirred_at = 0.0
        if os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
            with suppress(OSError, ValueError, RuntimeError):  # not there, or not for us
                self._bus = open_dbus_connection()
                self._bus.filter(MatchRule(type="signal"), queue=self._signals)
        for lock in LOCKS:
            rule = MatchRule(type="signal", interface=lock.interface, member="ActiveChanged")
            self._call(message_bus.AddMatch(rule))
        if any(self._call(new_method_call(lock, "GetActive")) == (True,) for lock in LOCKS):
            raise Declined(LOCKED)

    def _call(self, message: Message) -> object:
        if self._bus:
            message.header.flags |= MessageFlag.no_auto_start
            with suppress(OSError):
                reply = self._bus.send_and_get_reply(message, timeout=PATIENCE)
                return reply.header.message_type == MessageType.method_return and reply.body
        return None

    def leave_overview(self) -> None:
        """In GNOME's overview a window is only a thumbnail."""
        self._call(Properties(GNOME).set("OverviewActive", "b", False))

    def watch_input(self) -> None:
        """Mutter keeps some keys to itself, and sends a window no input from another monitor."""
        self._call(new_method_call(MUTTER, "AddUserActiveWatch"))  # which fires once

    def poll(self) -> None:
        if self._bus:
            with suppress(OSError):  # a TimeoutError, once all is read
                while True:
                    self._bus.recv_messages(timeout=0)
        now = time.monotonic()
        while self._signals:
            signal = self._signals.popleft()
            name = signal.header.fields[HeaderFields.member]
            if name == "ActiveChanged" and signal.body == (True,):
                self._waking.dismiss()
            elif name == "WatchFired":
                self._stirred_at = self._stirred_at or now * self._waking.is_armed
                self.watch_input()
        if self._stirred_at and now > self._stirred_at + ECHO:
            if self._waking.heard_at < self._stirred_at - ECHO:
                self._waking.stir()
            self._stirred_at = 0.0
