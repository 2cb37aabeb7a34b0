"""Makes one saver the only one, and takes that back.

The line that we override stays above ours as a comment, so that undoing it needs no other record.
"""

from passage.hosts.xscreensaver import prefs

NOTE = b"# before Passage: "
UNSET = b"not set"


def _note(data: bytes, line: prefs.Line) -> prefs.Line | None:
    above = next((each for each in prefs.lines(data) if each.end + 1 == line.start), None)
    return above if above and above.raw.startswith(NOTE) else None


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


def _settle(data: bytes, key: bytes, revert: bool) -> bytes:
    line = prefs.find(data, key)
    note = _note(data, line) if line else None
    if not line or not note:
        return data
    if not revert:
        return data[: note.start] + data[line.start :]
    old = note.raw.removeprefix(NOTE)
    rest = data[line.end + 1 :] if old == UNSET else old + data[line.end :]
    return data[: note.start] + rest


def select(data: bytes, index: int) -> bytes:
    return _override(_override(data, b"selected", b"%d" % index), b"mode", b"one")


def unselect(data: bytes, indexes: list[int]) -> bytes:
    """Undo `select`, except where the user has since chosen something other than these savers."""
    chosen = prefs.selected(data) in indexes
    data = _settle(data, b"mode", revert=chosen and prefs.mode(data) == "one")
    return _settle(data, b"selected", revert=chosen)
