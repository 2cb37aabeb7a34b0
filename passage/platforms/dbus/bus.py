"""D-Bus, for asking things of a desktop that may not be there to answer."""

import os
from collections import deque
from collections.abc import Iterator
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
    new_method_return,
)
from jeepney.io.blocking import open_dbus_connection

PATIENCE = 1.0  # s to wait for an answer; it is short because a frame may be waiting
MOST_SIGNALS = 64  # older ones are dropped if more than this are unread


def service(name: str, path: str = "", interface: str = "") -> DBusAddress:
    """The address of a service. Most have a path and an interface that follow from the name."""
    return DBusAddress(path or "/" + name.replace(".", "/"), name, interface or name)


LOCKS = (
    service("org.gnome.Shell.ScreenShield", "/org/gnome/ScreenSaver", "org.gnome.ScreenSaver"),
    service("org.freedesktop.ScreenSaver", "/ScreenSaver"),
)
MUTTER = service("org.gnome.Mutter.IdleMonitor", "/org/gnome/Mutter/IdleMonitor/Core")


class Bus:
    """Where there is no such bus, or no such service on it, every answer is None."""

    def __init__(self, kind: str = "SESSION", patience: float = PATIENCE) -> None:
        self._patience = patience
        self._connection: Any = None
        self._signals: deque[Message] = deque(maxlen=MOST_SIGNALS)
        self.is_lost = False
        if kind != "SESSION" or os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
            with suppress(OSError, ValueError, RuntimeError):  # no such bus, or no access
                self._connection = open_dbus_connection(kind)
                self._connection.filter(MatchRule(type="signal"), queue=self._signals)
                self._connection.filter(MatchRule(type="method_call"), queue=self._signals)

    @property
    def name(self) -> str:
        return self._connection.unique_name if self._connection else ""

    def _send(self, message: Message) -> Any:
        if self._connection:
            message.header.flags |= MessageFlag.no_auto_start
            with suppress(OSError):
                reply = self._connection.send_and_get_reply(message, timeout=self._patience)
                if reply.header.message_type == MessageType.method_return and reply.body:
                    return reply.body[0]
        return None

    def call(self, to: DBusAddress, method: str, signature: str = "", *arguments: object) -> Any:
        return self._send(new_method_call(to, method, signature or None, arguments))

    def get(self, of: DBusAddress, name: str) -> Any:
        variant = self._send(Properties(of).get(name))
        return variant[1] if variant else None

    def set(self, of: DBusAddress, name: str, signature: str, value: object) -> None:
        self._send(Properties(of).set(name, signature, value))

    def listen(self, interface: str, member: str, first_argument: str = "") -> None:
        rule = MatchRule(type="signal", interface=interface, member=member)
        if first_argument:
            rule.add_arg_condition(0, first_argument)
        self._send(message_bus.AddMatch(rule))

    def signals(self, timeout: float = 0) -> Iterator[tuple[str, tuple[Any, ...]]]:
        """Yield the name and arguments of each signal, waiting up to `timeout` for the first.

        A method call to us is treated as a signal, and gets an empty reply.
        """
        try:
            while self._connection:
                self._connection.recv_messages(timeout=0 if self._signals else timeout)
                timeout = 0
        except TimeoutError:
            pass
        except OSError:
            self.close()
            self.is_lost = True
        while self._signals:
            signal = self._signals.popleft()
            if self._connection and signal.header.message_type == MessageType.method_call:
                self._connection.send(new_method_return(signal))
            yield signal.header.fields[HeaderFields.member], signal.body

    def is_locked(self) -> bool:
        return any(self.call(lock, "GetActive") for lock in LOCKS)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
