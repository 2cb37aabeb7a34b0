"""The kinds of value that options take. Each reads its text, writes it, and says what it takes."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

SECOND = 10**9  # all times are whole nanoseconds
UNITS = {"y": 31_557_600, "d": 86_400, "h": 3_600, "m": 60, "s": 1}  # seconds; a year is 365.25 d
MAX_COLORS = 32
MAX_SIDE = 8192  # pixels


@dataclass(frozen=True)
class Kind:
    """`read` raises ValueError on text that `accepts` does not describe."""

    metavar: str
    accepts: str
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    span: tuple[int, int] | None = None
    choices: tuple[str, ...] = ()


class Geometry(NamedTuple):
    width: int
    height: int
    position: tuple[int, int] | None = None


def _match(pattern: str, text: str) -> re.Match[str]:
    found = re.fullmatch(pattern, text.strip(), re.ASCII | re.IGNORECASE)
    if not found:
        raise ValueError(text)
    return found


def _within(low: int, value: int, high: int) -> int:
    if not low <= value <= high:
        raise ValueError(value)
    return value


def whole(low: int, high: int, metavar: str = "N") -> Kind:
    def read(text: str) -> int:
        return _within(low, int(text), high)

    return Kind(metavar, f"a whole number from {low} to {high}", read, span=(low, high))


def percent(low: int, high: int) -> Kind:
    def read(text: str) -> int:
        return _within(low, int(text.removesuffix("%")), high)

    return Kind("PERCENT", f"a whole percentage from {low} to {high}", read, span=(low, high))


def one_of(*choices: str) -> Kind:
    def read(text: str) -> str:
        return _match("|".join(choices), text)[0].lower()

    return Kind("NAME", "one of " + ", ".join(choices), read, choices=choices)


def _read_time(text: str) -> int:
    number = r"(\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})"
    pattern = "(?=.)" + "".join(f"(?:{number}{unit} ?)?" for unit in "ydhm") + f"(?:{number}s?)?"
    parts = zip(_match(pattern, text).groups("0"), UNITS.values(), strict=True)
    return round(sum(Fraction(amount) * seconds for amount, seconds in parts) * SECOND)


def write_time(time: int) -> str:
    """The exact time, as in 12h30m0.25s."""
    seconds, nanoseconds = divmod(time, SECOND)
    text = ""
    for unit in "ydhm":
        amount, seconds = divmod(seconds, UNITS[unit])
        text += f"{amount}{unit}" if amount else ""
    if seconds or nanoseconds or not text:
        text += f"{seconds}.{nanoseconds:09}".rstrip("0").rstrip(".") + "s"
    return text


def time_span(low: str, high: str) -> Kind:
    def read(text: str) -> int:
        return _within(_read_time(low), _read_time(text), _read_time(high))

    accepts = f"a time such as 90, 90s, 1.5h or 12h30m, from {low} to {high}"
    return Kind("TIME", accepts, read, write_time)


def _read_colors(text: str) -> tuple[str, ...]:
    words = text.replace(",", " ").split()
    _within(1, len(words), MAX_COLORS)
    return tuple(_match("#?(?!000000)([0-9a-f]{6})", word)[1].lower() for word in words)


def _read_size(text: str) -> tuple[int, int]:
    width, height = _match(r"(\d+)x(\d+)", text).groups()
    return _within(1, int(width), MAX_SIDE), _within(1, int(height), MAX_SIDE)


def _read_geometry(text: str) -> Geometry:
    size, x, y = _match(r"(\w+)(?:\+(-?\d{1,5})\+(-?\d{1,5}))?", text).groups()
    return Geometry(*_read_size(size), (int(x), int(y)) if x else None)


def _read_window_id(text: str) -> int:
    hexadecimal, decimal = _match(r"0x([0-9a-f]+)|(\d+)", text).groups()
    return _within(1, int(hexadecimal, 16) if hexadecimal else int(decimal), 2**32 - 1)


COLORS = Kind(
    "HEX,...",
    f"1 to {MAX_COLORS} six-digit hex colours other than black, such as ff2a6d,05d9e8",
    _read_colors,
    ",".join,
)
SIZE = Kind("WxH", f"a size such as 1920x1080, each side from 1 to {MAX_SIDE}", _read_size)
GEOMETRY = Kind(
    "WxH[+X+Y]", f"WxH or WxH+X+Y, such as 1280x720, each side from 1 to {MAX_SIDE}", _read_geometry
)
WINDOW_ID = Kind("ID", "an X window id in hex (0x1a00007) or decimal", _read_window_id, hex)
