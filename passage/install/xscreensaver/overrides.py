"""The options in Passage's entry in ~/.xscreensaver, which override the saved look."""

import shlex
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from passage.errors import PassageError
from passage.files import editing
from passage.install import changes
from passage.install.xscreensaver import listing, prefs
from passage.settings import saved
from passage.settings.look import Look
from passage.settings.options import CALM, OPTIONS, arguments_for
from passage.settings.spelling import grouped, plain


def _entry_options() -> tuple[bytes, listing.Listed | None, list[list[str]]]:
    """Return the file's bytes, Passage's entry, and the entry's arguments grouped by flag."""
    with suppress(PassageError, ValueError):
        data = prefs.load(prefs.user_file())
        if listed := listing.find(data):
            return data, listed, grouped(shlex.split(listed.entry.arguments))
    return b"", None, []


def _name(group: list[str]) -> str:
    flag = plain(group[0].partition("=")[0]).removeprefix("no-")
    return "max_fps" if flag == "delay" else flag.replace("-", "_")


def describe() -> str:
    """Return a sentence that lists the entry's options that override the saved look, or ""."""
    names = {option.name for option in OPTIONS}
    words = [word for group in _entry_options()[2] if _name(group) in names for word in group]
    return f"Under xscreensaver, its own {shlex.join(words)} wins." if words else ""


def _remove(look: Look, dropped: Iterable[str]) -> None:
    before, listed, groups = _entry_options()
    if (
        not listed
        or len(listing.find_all(before)) > 1
        or listed.entry.needs_shell
        or "soak" in listed.entry.arguments.lower().split()
    ):
        return
    names = {*look, *dropped, *(("palette",) if look.get("colors") else ())}
    kept = [group for group in groups if _name(group) not in names]
    calm = [group for group in kept if list(map(plain, group)) == ["calm"]]
    if calm and names & CALM.keys():  # replace --calm with the other options that it implies
        kept = [group for group in kept if group not in calm]
        already_set = {*names, *map(_name, kept)}
        if not saved.readable().get("calm"):
            kept.append(arguments_for({n: v for n, v in CALM.items() if n not in already_set}))
    if kept != groups:
        entry = replace(listed.entry, arguments=shlex.join(word for each in kept for word in each))
        with suppress(PassageError):  # if this fails, `describe` reports the options that remain
            changes.save_prefs(before, listing.add(before, entry), dry_run=False)


def remove(look: Look, dropped: Iterable[str] = ()) -> None:
    """Take out of xscreensaver's entry whatever would keep a change to the saved look from showing.

    Nothing is changed if there are several entries, or if the entry runs a soak or needs a shell,
    because the user has written those by hand.
    """
    with editing(prefs.user_file()):
        _remove(look, dropped)
