"""Puts Passage into xscreensaver's list and takes it out, leaving every other byte as it was."""

import re
from bisect import bisect_left
from dataclasses import dataclass

from passage.errors import PassageError
from passage.install.xscreensaver import choice, entry, prefs
from passage.install.xscreensaver.entry import Entry

EMPTY_LIST = b"\n# xscreensaver adds its own savers to this list.\nprograms:\\\n\n"


@dataclass(frozen=True)
class Listed:
    """An entry and its position in the list.

    `index` counts only savers, as xscreensaver's `selected` setting does. `piece` also counts the
    blank pieces of the list.
    """

    entry: Entry
    index: int
    piece: int


def _filled(pieces: list[bytes]) -> list[int]:
    return [number for number, piece in enumerate(pieces) if prefs.unescape(piece)]


def find_all(data: bytes) -> list[Listed]:
    pieces = prefs.pieces(data)
    return [
        Listed(found, index, number)
        for index, number in enumerate(_filled(pieces))
        if (found := entry.read(pieces[number]))
    ]


def find(data: bytes) -> Listed | None:
    """Passage's entry. If the user keeps several: the selected one, or else the first."""
    selected = prefs.selected(data)
    return min(find_all(data), key=lambda each: each.index != selected, default=None)


def is_only_saver(data: bytes) -> bool:
    listed = find(data)
    return bool(listed and listed.index == prefs.selected(data) and prefs.mode(data) == "one")


def when_shown(data: bytes) -> str:
    """Return a sentence that tells the user when xscreensaver will show Passage."""
    if is_only_saver(data):
        return "Passage is the only saver. See it now: xscreensaver-command -activate"
    if (listed := find(data)) and not listed.entry.enabled:
        return "It is switched off in xscreensaver's list. To use it: passage install --select"
    other = {"one": "shows one other saver", "blank": "only blanks", "off": "is switched off"}
    state = other.get(prefs.mode(data), "picks it at random among the others")
    return f"xscreensaver {state}. To make Passage the only saver: passage install --select"


def _with_list(data: bytes, select: bool) -> bytes:
    """Add a `programs` list to a file that has none."""
    text = prefs.unpadded(data)
    started = text + (b"\n" if text.endswith(b"\\") else b"") + EMPTY_LIST + data[len(text) :]
    if select or prefs.selected(data) < 0:
        return started
    # Until now `selected` was an index into the stock list. From now on it is an index into this
    # one, so copy the stock list to keep the same saver selected.
    if stock := prefs.stock_pieces():
        return prefs.with_pieces(started, stock)
    if prefs.mode(data) == "one":
        raise PassageError(
            "~/.xscreensaver selects a saver from a stock list that was not found; "
            "choose it again in xscreensaver-settings first, or use --select"
        )
    return started


def _appended(data: bytes, new: Entry) -> bytes:
    pieces = prefs.pieces(data)
    filled = _filled(pieces)
    pieces.insert(filled[-1] + 1 if filled else 0, prefs.JOIN + entry.write(new))
    data = prefs.with_pieces(data, pieces)
    # Keep an index past the end from selecting Passage.
    if (selected := prefs.selected(data)) >= len(filled):
        data = prefs.with_value(data, b"selected", b"%d" % (selected + 1))
    return data


def _updated(data: bytes, old: Listed, new: Entry) -> bytes:
    if old.entry == new:
        return data
    pieces = prefs.pieces(data)
    line_breaks = re.match(rb"(?:[ \t]*+\\\n)*+", pieces[old.piece])
    assert line_breaks
    pieces[old.piece] = line_breaks[0] + entry.write(new)
    return prefs.with_pieces(data, pieces)


def add(data: bytes, new: Entry, select: bool = False) -> bytes:
    if not prefs.pieces(data):
        data = _with_list(data, select)
    old = find(data)
    data = _updated(data, old, new) if old else _appended(data, new)
    if select:
        listed = find(data)
        assert listed
        data = choice.select(data, listed.index)
    return data


def displaced(data: bytes) -> bytes:
    """Return the `mode` and `selected` lines that selecting Passage replaced.

    The result is empty if the file no longer records them.
    """
    earlier = choice.unselect(data, [each.index for each in find_all(data)])
    if not is_only_saver(data) or earlier == data:
        return b""
    return b"mode:\t%s\nselected:\t%d\n" % (prefs.mode(earlier).encode(), prefs.selected(earlier))


def remove(data: bytes, earlier: bytes = b"") -> bytes:
    """Take Passage out of the list. `earlier` is what `displaced` returned at installation."""
    ours = find_all(data)
    if not ours:
        return data
    indexes = [each.index for each in ours]
    data = choice.unselect(data, indexes)
    if earlier and is_only_saver(data):
        for key in (b"mode", b"selected"):
            data = prefs.with_value(data, key, prefs.get(earlier, key) or prefs.get(data, key))
    gone = {each.piece for each in ours}
    kept = [piece for number, piece in enumerate(prefs.pieces(data)) if number not in gone]
    data = prefs.with_pieces(data, kept).replace(EMPTY_LIST, b"", 1)
    selected = prefs.selected(data)
    if selected in indexes:
        data = prefs.with_value(data, b"selected", b"-1")
        if prefs.mode(data) == "one":
            data = prefs.with_value(data, b"mode", b"random")
    elif before := bisect_left(indexes, selected):
        data = prefs.with_value(data, b"selected", b"%d" % (selected - before))
    return data
