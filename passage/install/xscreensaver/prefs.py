r"""Reads ~/.xscreensaver as xscreensaver does, but keeps track of where each part lies.

A line is `key: value`, and a backslash at its end joins it to the next. The value of `programs` is
a list of pieces with the two characters \n between them. The file has no fixed encoding, so all of
this works on bytes.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from passage.errors import PassageError
from passage.files import failing_to

MAX_BYTES = 2**20
JOIN = b"\\\n"
SEPARATOR = b"\\n"
# The stock list, on Debian, on Fedora and Arch, and where a build from source puts it.
APP_DEFAULTS = tuple(
    Path(folder, "X11/app-defaults/XScreenSaver") for folder in ("/etc", "/usr/share", "/usr/lib")
)

# A backslash that ends the file is left out: it would escape whatever we put after it.
_LINE = re.compile(rb"(?:[^\\\n]++|\\\n|\\(?!\Z))++")
_ESCAPE = re.compile(rb"\\(?!\\\n)(.)", re.DOTALL)
# This matches a line that is a comment or a setting. A saver's line may also begin with a word and
# a colon, but then the word names an X visual.
_NO_SAVER = re.compile(
    rb"[#!;]|(?!(gl|default|best|mono|\w*(color|gr[ae]y|scale))\s*:)[a-z*.]+\s*:", re.IGNORECASE
)
_CONTROLS = {b"n": b"\n", b"r": b"\r", b"t": b"\t"}


@dataclass(frozen=True)
class Line:
    """A line as it is written, without its final newline, and its offset in the file."""

    start: int
    raw: bytes

    @property
    def end(self) -> int:
        return self.start + len(self.raw)

    @property
    def key(self) -> bytes:
        key, colon, _ = self.raw.partition(b":")
        return key.replace(JOIN, b"").strip().lower() if colon else b""

    @property
    def value(self) -> bytes:
        return self.raw.partition(b":")[2]


def user_file() -> Path:
    return Path.home() / ".xscreensaver"


def load(path: Path) -> bytes:
    """The file's bytes, or none if it is missing. Refuses what cannot be edited safely."""
    with failing_to("read", path):
        if not path.exists():
            return b""
        if not path.is_file():
            raise PassageError(f"{path} is not a regular file; move it away")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    if fault := _fault(data):
        raise PassageError(f"{path} {fault}")
    return data


def _fault(data: bytes) -> str | None:
    if len(data) > MAX_BYTES:
        return "is over 1 MB, too large to edit; a normal one is about 10 kB"
    if b"\0" in unpadded(data):
        return "holds NUL bytes, as UTF-16 does, which xscreensaver cannot read; save it as UTF-8"
    if b"\r" in data.strip() and b"\n" not in data:
        return "has CR line ends, which xscreensaver cannot read; save it with LF ones"
    line = find(data, b"programs")
    if line and (blanks := _cutting_short(line, data)):
        if blanks == b"\r":
            return "has CRLF line ends, which break xscreensaver's list; save it with LF ones"
        number = data.count(b"\n", 0, line.end) + 1
        return f"has a space after the backslash that ends line {number}; remove the space"
    return None


def _cutting_short(line: Line, data: bytes) -> bytes:
    """Return any blanks after the backslash that ends this line, if a saver is on the next line.

    Such blanks keep the lines from joining, which cuts the list short.
    """
    tail, _, rest = unpadded(data)[line.end :].partition(b"\n")
    whole, following = line.raw + tail, rest.partition(b"\n")[0].strip()
    is_saver = following and not _NO_SAVER.match(following)
    return whole[len(whole.rstrip()) :] if whole.rstrip().endswith(b"\\") and is_saver else b""


def unpadded(data: bytes) -> bytes:
    """Strip the NULs that a crash can leave at the end of a file, which xscreensaver ignores."""
    text = data.rstrip(b"\0\r\n")
    return text + data[len(text) :].partition(b"\0")[0]


def lines(data: bytes) -> Iterator[Line]:
    """Yield the file's logical lines.

    A CR at the end of one is left out, since xscreensaver drops it there, although it keeps one in
    the middle of the list.
    """
    for found in _LINE.finditer(unpadded(data)):
        raw = found[0].rstrip(b"\r")
        yield Line(found.start(), raw if raw == found[0] else raw.removesuffix(b"\\"))


@lru_cache(maxsize=1)
def _by_key(data: bytes) -> dict[bytes, Line]:
    return {line.key: line for line in lines(data)}


def find(data: bytes, key: bytes) -> Line | None:
    """Return the last line that sets this key."""
    return _by_key(data).get(key)


def unescape(raw: bytes) -> bytes:
    joined = raw.replace(JOIN, b"")
    return _ESCAPE.sub(lambda found: _CONTROLS.get(found[1], found[1]), joined).strip()


def escape(text: bytes) -> bytes:
    return text.replace(b"\\", b"\\\\")


def get(data: bytes, key: bytes) -> bytes:
    line = find(data, key)
    return unescape(line.value) if line else b""


def mode(data: bytes) -> str:
    return get(data, b"mode").decode("latin-1").lower() or "random"


def selected(data: bytes) -> int:
    """The index of the chosen saver, or -1."""
    found = re.fullmatch(rb"\+?\d{1,9}", get(data, b"selected"))
    return int(found[0]) if found else -1


def _with_raw_value(data: bytes, line: Line, raw: bytes) -> bytes:
    return data[: line.end - len(line.value)] + raw + data[line.end :]


def with_value(data: bytes, key: bytes, value: bytes) -> bytes:
    """Replace the value of an existing key, and keep the blanks around it."""
    line = find(data, key)
    assert line
    old = line.value.strip(b" \t")
    return _with_raw_value(data, line, line.value.replace(old, value, 1))


def pieces(data: bytes, key: bytes = b"programs") -> list[bytes]:
    """Return the list's pieces as they are written, including blank ones.

    The result is empty only if the key is missing.
    """
    line = find(data, key)
    if not line:
        return []
    raw = line.value
    cuts = [found.span() for found in _ESCAPE.finditer(raw) if found[0] == SEPARATOR]
    starts = [0, *(end for _, end in cuts)]
    ends = [*(start for start, _ in cuts), len(raw)]
    return [raw[start:end] for start, end in zip(starts, ends, strict=True)]


def with_pieces(data: bytes, new: Sequence[bytes]) -> bytes:
    line = find(data, b"programs")
    assert line
    return _with_raw_value(data, line, SEPARATOR.join(new))


def stock_pieces() -> list[bytes]:
    """The list that xscreensaver uses when the user's file has none."""
    path = next((path for path in APP_DEFAULTS if path.exists()), None)
    return pieces(load(path), b"*programs") if path else []
