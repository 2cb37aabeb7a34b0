"""Saves a look so that it shows everywhere."""

import shlex
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace

from passage.cli import commands, editing
from passage.errors import PassageError
from passage.hosts.xscreensaver import listing, prefs
from passage.settings import saved
from passage.settings.look import Look, look_of, overruled
from passage.settings.options import CALM, OPTIONS, Settings, arguments_for, settings_from
from passage.settings.spelling import plain


def _grouped(words: list[str]) -> list[list[str]]:
    groups: list[list[str]] = []
    for word in words:
        if word.startswith("-") or not groups:
            groups.append([])
        groups[-1].append(word)
    return groups


def _entry_options() -> tuple[bytes, listing.Listed | None, list[list[str]]]:
    """The file, the entry that plays, and its words in groups that each begin with a flag."""
    with suppress(PassageError, ValueError):
        data = prefs.load(prefs.user_file())
        if listed := listing.find(data):
            return data, listed, _grouped(shlex.split(listed.entry.arguments))
    return b"", None, []


def _name(group: list[str]) -> str:
    flag = plain(group[0].partition("=")[0]).removeprefix("no-")
    return "max_fps" if flag == "delay" else flag.replace("-", "_")


def overriding() -> str:
    """What to say of the options that still win under xscreensaver, if any do."""
    names = {option.name for option in OPTIONS}
    words = [word for group in _entry_options()[2] if _name(group) in names for word in group]
    return f"Under xscreensaver, its own {shlex.join(words)} wins." if words else ""


def release(look: Look, dropped: Iterable[str] = ()) -> None:
    """Take out of xscreensaver's entry whatever would keep a change to the saved look from showing.

    Several entries, a soak, or one that needs a shell, are the user's own work and are left.
    """
    before, listed, groups = _entry_options()
    if (
        not listed
        or len(listing.find_all(before)) > 1
        or listed.entry.needs_shell
        or commands.split(listed.entry.arguments.split())[0] == "soak"
    ):
        return
    names = {*look, *dropped, *(("palette",) if look.get("colors") else ())}
    kept = [group for group in groups if _name(group) not in names]
    calm = [group for group in kept if list(map(plain, group)) == ["calm"]]
    if calm and names & CALM.keys():  # what else it implies is to stay as it is
        kept = [group for group in kept if group not in calm]
        spoken_for = {*names, *map(_name, kept)}
        if not saved.readable().get("calm"):
            kept.append(arguments_for({n: v for n, v in CALM.items() if n not in spoken_for}))
    if kept != groups:
        entry = replace(listed.entry, arguments=shlex.join(word for each in kept for word in each))
        with suppress(PassageError):  # `overriding` then tells of it
            editing.save(before, listing.add(before, entry), dry_run=False)


def keep(named: Look) -> None:
    """Save these options, and keep the rest."""
    saved.load(ignoring={*named, *overruled(named)})  # any other fault is told of first
    saved.save(named, overruled(named))


def keep_whole(settings: Settings) -> str:
    """Make these the saved look. Returns what to say."""
    old, new = saved.readable(), asdict(settings)
    unchanged = {name: value for name, value in old.items() if value == new[name]}
    look = {**unchanged, **look_of(settings)}
    saved.save(look, new.keys() - look.keys(), mend=True)
    before = asdict(settings_from(old))
    release({name: value for name, value in new.items() if value != before[name]})
    return f"Saved. {overriding() or 'Every ride now has this look.'}"
