"""The kinds of value that options take. Each reads its text, writes it, and says what it takes."""

import math
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from passage.settings.spelling import quoted, suggestion
from passage.settings.times import read_time, write_time

MAX_COLORS = 32
MAX_SIDE = 8192  # pixels
NAMED_SIZES = {"4k": "2160p", "5k": "2880p", "8k": "4320p", "uhd": "2160p", "fhd": "1080p"}


@dataclass(frozen=True)
class Kind:
    """`read` raises ValueError on text that `accepts` does not describe."""

    metavar: str
    accepts: str
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    span: tuple[int, int] | None = None
    choices: tuple[str, ...] = ()
    unit: str = ""

    def take(self, name: str, text: str) -> Any:
        """Like `read`, but its ValueError is a full message for the user that names the option."""
        try:
            return self.read(text)
        except ValueError as error:
            hint = error.hint if isinstance(error, NearMiss) else suggestion(text, self.choices)
            raise ValueError(f"{name} takes {self.accepts}, not {quoted(text)}{hint}") from None


class NearMiss(ValueError):
    def __init__(self, word: str, known: Iterable[str]) -> None:
        self.hint = suggestion(word, known)


class Geometry(NamedTuple):
    width: int
    height: int
    position: tuple[int, int] | None = None
    # Whether x counts from the right, and whether y counts from the bottom.
    from_far_side: tuple[bool, bool] = (False, False)


def _match(pattern: str, text: str) -> re.Match[str]:
    found = re.fullmatch(pattern, text.strip(), re.ASCII | re.IGNORECASE)
    if not found:
        raise ValueError(text)
    return found


def _within(low: int, value: int, high: int) -> int:
    if not low <= value <= high:
        raise ValueError(value)
    return value


def whole(low: int, high: int, metavar: str = "N", unit: str = "") -> Kind:
    def read(text: str) -> int:
        return _within(low, int(text.strip().removesuffix(unit)), high)

    return Kind(metavar, f"a whole number from {low} to {high}", read, span=(low, high), unit=unit)


def percent(low: int, high: int) -> Kind:
    return replace(
        whole(low, high, "PERCENT", "%"), accepts=f"a whole percentage from {low} to {high}"
    )


def one_of(*choices: str) -> Kind:
    def read(text: str) -> str:
        return _match("|".join(choices), text)[0].lower()

    return Kind("NAME", "one of " + ", ".join(choices), read, choices=choices)


def some_of(*names: str) -> Kind:
    """A list of any of these names. The result has no repeats, and is in the order given here."""

    def read(text: str) -> tuple[str, ...]:
        words = text.lower().replace(",", " ").split()
        for word in words or [text]:
            if word not in names:
                raise NearMiss(word, names)
        return tuple(name for name in names if name in words)

    return Kind("NAME,...", "any of " + ", ".join(names), read, ",".join)


def time_span(low: str, high: str) -> Kind:
    def read(text: str) -> int:
        return _within(read_time(low), read_time(text), read_time(high))

    accepts = f"a time such as 90s, 5min, 1:30 or 12h30m, from {low} to {high}"
    return Kind("TIME", accepts, read, write_time)


def _read_color(word: str) -> str:
    if found := re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", word):
        return found[1] if len(found[1]) == 6 else "".join(2 * digit for digit in found[1])
    from PIL import ImageColor

    if word not in ImageColor.colormap:
        raise NearMiss(word, ImageColor.colormap)
    return bytes(ImageColor.getrgb(word)).hex()


def _read_phrase(words: list[str]) -> list[str]:
    """Read the colours between two commas: "sky blue" is one colour, and "red blue" is two."""
    name = "".join(words)
    if name.isalpha() and set(name) - set("abcdef"):
        with suppress(NearMiss):
            return [_read_color(name)]
    return list(map(_read_color, words))


def _read_colors(text: str) -> tuple[str, ...]:
    colours: list[str] = []
    parts = [words for part in text.lower().split(",") if (words := part.split())]
    _within(1, sum(map(len, parts)), 3 * MAX_COLORS)
    for words in parts:
        colours += _read_phrase(words)
    if "000000" in colours:
        raise ValueError(text)
    return tuple(colours[: _within(1, len(colours), MAX_COLORS)])


def _read_size(text: str) -> tuple[int, int]:
    text = NAMED_SIZES.get(text.strip().lower(), text.replace("\N{MULTIPLICATION SIGN}", "x"))
    width, height, lines = _match(r"(\d+) ?x ?(\d+)|(\d{1,4})p", text).groups()
    size = (2 * math.ceil(int(lines) * 8 / 9), int(lines)) if lines else (int(width), int(height))
    return _within(1, size[0], MAX_SIDE), _within(1, size[1], MAX_SIDE)


def _read_geometry(text: str) -> Geometry:
    offset = r"([+-])([+-]?\d{1,5})"
    size, across, x, down, y = _match(f"=?([^+-]+)(?:{offset}{offset})?", text).groups()
    return Geometry(
        *_read_size(size), (int(x), int(y)) if x else None, (across == "-", down == "-")
    )


def _read_window_id(text: str) -> int:
    hexadecimal, decimal = _match(r"0x([0-9a-f]+)|(\d+)", text).groups()
    return _within(1, int(hexadecimal, 16) if hexadecimal else int(decimal), 2**32 - 1)


COLORS = Kind(
    "COLOR,...",
    f"1 to {MAX_COLORS} colours other than black, such as ff2a6d,#0de,orange",
    _read_colors,
    ",".join,
)
SIZE = Kind(
    "WxH", f"a size such as 1920x1080, 1080p or 4k, each side from 1 to {MAX_SIDE}", _read_size
)
GEOMETRY = Kind(
    "WxH[+X+Y]", f"WxH or WxH+X+Y, such as 1280x720, each side from 1 to {MAX_SIDE}", _read_geometry
)
WINDOW_ID = Kind("ID", "an X window id in hex (0x1a00007) or decimal", _read_window_id, hex)
