"""A small binding of libwayland-client: objects whose requests and events go by name."""

import ctypes
import errno
import select
from collections.abc import Callable
from ctypes import CFUNCTYPE, POINTER, byref, c_char_p, c_int, c_size_t, c_uint, c_void_p
from functools import cache
from typing import Any

from passage.errors import PassageError
from passage.platforms.wayland.protocols import PROTOCOLS

library = ctypes.CDLL("libwayland-client.so.0")
library.wl_display_connect.restype = c_void_p
library.wl_proxy_marshal_array_constructor_versioned.restype = c_void_p

SILENCE = CFUNCTYPE(None)(lambda: None)
library.wl_log_set_handler_client(SILENCE)  # we report a failed connection ourselves

MAX_ARGUMENTS = 20
NO_TYPES = (c_void_p * MAX_ARGUMENTS)()  # with null types, libwayland checks no object's interface
FIXED_ONE = 256  # 1.0 as a fixed-point argument


class Message(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("signature", c_char_p), ("types", POINTER(c_void_p)))


class Interface(ctypes.Structure):
    _fields_ = (
        *(("name", c_char_p), ("version", c_int)),
        *(("request_count", c_int), ("requests", POINTER(Message))),
        *(("event_count", c_int), ("events", POINTER(Message))),
    )


class Array(ctypes.Structure):
    _fields_ = (("size", c_size_t), ("room", c_size_t), ("data", c_void_p))


class Argument(ctypes.Union):
    """Each field is named by its letter in a signature."""

    _fields_ = (
        *(("i", c_int), ("u", c_uint), ("f", c_int), ("h", c_int)),
        *(("s", c_char_p), ("o", c_void_p), ("n", c_void_p), ("a", POINTER(Array))),
    )


def _message(name: str, signature: str, creates: str = "") -> Message:
    types = (c_void_p * 1)(ctypes.addressof(_interface(creates))) if creates else NO_TYPES
    return Message(name.encode(), signature.encode(), types)


def _messages(declared: str) -> tuple[int, ctypes.Array[Message]]:
    messages = [_message(*each.split(":")) for each in declared.split()]
    return len(messages), (Message * len(messages))(*messages)


@cache
def _interface(name: str) -> Interface:
    if name not in PROTOCOLS:
        return Interface.in_dll(library, f"{name}_interface")
    requests, events = map(_messages, PROTOCOLS[name])
    return Interface(name.encode(), 1, *requests, *events)


def _letters(message: Message) -> str:
    return "".join(filter(str.isalpha, message.signature.decode()))


@cache
def _request(interface: str, name: str) -> tuple[int, str]:
    """Return a request's opcode, and a type letter for each of its arguments."""
    declared = _interface(interface)
    requests = declared.requests[: declared.request_count]
    return next((n, _letters(r)) for n, r in enumerate(requests) if r.name == name.encode())


def _unpacked(letter: str, argument: Argument) -> Any:
    value = getattr(argument, letter)
    if letter == "a":
        return memoryview(ctypes.string_at(value[0].data, value[0].size)).cast("I").tolist()
    if letter == "s":
        return (value or b"").decode(errors="replace")
    return value / FIXED_ONE if letter == "f" else value


_handlers: dict[int, dict[str, Callable[..., object]]] = {}  # by the address of an object


def _dispatch(_: int, address: int, opcode: int, message: Any, arguments: Any) -> int:
    if handler := _handlers[address].get(message[0].name.decode()):
        handler(*(_unpacked(letter, arguments[n]) for n, letter in enumerate(_letters(message[0]))))
    return 0


DISPATCH = CFUNCTYPE(c_int, c_void_p, c_void_p, c_uint, POINTER(Message), POINTER(Argument))(
    _dispatch
)


class Proxy:
    """An object in the compositor. When an event refers to another object, it gives its address."""

    def __init__(self, interface: str, address: int) -> None:
        self.interface, self.address = interface, address

    def send(self, request: str, *values: Any, makes: str = "", version: int = 0) -> Proxy:
        """Send a request.

        If it creates an object, name that object's interface in `makes`, and the new object is
        returned.
        """
        opcode, letters = _request(self.interface, request)
        arguments, given = (Argument * MAX_ARGUMENTS)(), iter(values)
        for argument, letter in zip(arguments, letters, strict=False):
            value = None if letter == "n" else next(given)
            setattr(argument, letter, value.address if isinstance(value, Proxy) else value)
        this = c_void_p(self.address)
        made = library.wl_proxy_marshal_array_constructor_versioned(
            *(this, opcode, arguments, byref(_interface(makes)) if makes else None),
            version or library.wl_proxy_get_version(this),
        )
        return Proxy(makes, made)

    def on(self, **handlers: Callable[..., object]) -> Proxy:
        """Set the handlers of this object's events.

        They are called from C, where an exception would be lost, so they should do no more than
        record the event.
        """
        _handlers[self.address] = handlers
        library.wl_proxy_add_dispatcher(c_void_p(self.address), DISPATCH, None, None)
        return self

    def forget(self) -> None:
        _handlers.pop(self.address, None)
        library.wl_proxy_destroy(c_void_p(self.address))

    def destroy(self) -> None:
        self.send("destroy")
        self.forget()


class Display:
    """A connection to the compositor: a new one, or the existing wl_display at `address`."""

    def __init__(self, address: int | None = None) -> None:
        self.address: int = address or library.wl_display_connect(None)
        self._handle = c_void_p(self.address)
        self.check()
        self._offers: dict[int, tuple[str, int]] = {}  # an interface and its version, by number
        registry = Proxy("wl_display", self.address).send("get_registry", makes="wl_registry")
        offer, withdraw = self._offers.__setitem__, self._offers.pop
        self._registry = registry.on(
            **{"global": lambda number, *offered: offer(number, offered)}, global_remove=withdraw
        )
        self.sync()

    def offered(self, interface: str) -> list[int]:
        return [number for number, (name, _) in self._offers.items() if name == interface]

    def bind(self, interface: str, version: int = 1, number: int = 0) -> Proxy:
        """Bind the global with this number, or else the first, at no later than this version."""
        if not (number := number or next(iter(self.offered(interface)), 0)):
            raise PassageError(f"the Wayland compositor lacks {interface}: update it")
        version = min(version, self._offers[number][1])
        name = interface.encode()
        return self._registry.send("bind", number, name, version, makes=interface, version=version)

    def close(self) -> None:
        self._registry.forget()
        library.wl_display_disconnect(self._handle)

    @property
    def was_refused(self) -> bool:
        """Whether the compositor ended the connection over a request of ours."""
        return bool(library.wl_display_get_error(self._handle) == errno.EPROTO)

    def check(self) -> None:
        if not self.address or library.wl_display_get_error(self._handle):
            raise PassageError("the Wayland compositor has gone")

    def sync(self) -> None:
        """Wait until the compositor has answered every request so far, and handle its events."""
        library.wl_display_roundtrip(self._handle)
        self.check()

    def wait(self, timeout: float) -> None:
        """Handle events, waiting up to `timeout` seconds for one."""
        # This fails if events are already queued.
        if not library.wl_display_prepare_read(self._handle):
            library.wl_display_flush(self._handle)
            if select.select([library.wl_display_get_fd(self._handle)], [], [], timeout)[0]:
                library.wl_display_read_events(self._handle)
            else:
                library.wl_display_cancel_read(self._handle)
        library.wl_display_dispatch_pending(self._handle)
        self.check()
