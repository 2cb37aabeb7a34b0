"""Makes one saver the only one that xscreensaver shows, and undoes that.

The line that we override stays above ours as a comment, so that undoing it restores every byte.
The settings window drops comments when it saves, so the values are also kept in a file of our own.
"""

from pathlib import Path

from passage.install import launcher
from passage.install.xscreensaver import prefs

NOTE = b"# before Passage: "
UNSET = b"not set"


def record_file() -> Path:
    return launcher.user_script().with_name("before-select")


def _note(data: bytes, line: prefs.Line) -> prefs.Line | None:
    notes = (each for each in prefs.lines(data) if each.raw.startswith(NOTE))
    return next((n for n in notes if data[n.end : line.start] in (b"\n", b"\r\n")), None)


def _override(data: bytes, key: bytes, value: bytes) -> bytes:
    line = prefs.find(data, key)
    ours = key + b":\t" + value
    if not line:
        return NOTE + UNSET + b"\n" + ours + b"\n" + data
    if prefs.get(data, key).lower() == value:
        return data
    if _note(data, line):
        return prefs.with_value(data, key, value)
    return data[: line.start] + NOTE + line.raw + b"\n" + ours + data[line.end :]


def _drop_override(data: bytes, key: bytes, revert: bool) -> bytes:
    line = prefs.find(data, key)
    note = _note(data, line) if line else None
    if not line or not note:
        return data
    if not revert:
        return data[: note.start] + data[line.start :]
    old = note.raw.removeprefix(NOTE)
    rest = data[line.end :].partition(b"\n")[2] if old == UNSET else old + data[line.end :]
    return data[: note.start] + rest


def select(data: bytes, index: int) -> bytes:
    return _override(_override(data, b"selected", b"%d" % index), b"mode", b"one")


def unselect(data: bytes, indexes: list[int]) -> bytes:
    """Undo `select`, except where the user has since chosen something other than these savers."""
    chosen = prefs.selected(data) in indexes
    data = _drop_override(data, b"mode", revert=chosen and prefs.mode(data) == "one")
    return _drop_override(data, b"selected", revert=chosen)
