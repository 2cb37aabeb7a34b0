"""Saves a look so that it shows everywhere."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import replace

from passage.cli import editing
from passage.cli.arguments import Parser, given
from passage.errors import PassageError
from passage.hosts.xscreensaver import listing, prefs
from passage.settings import saved
from passage.settings.look import Look, look_of
from passage.settings.options import OPTIONS, Settings, arguments_for


def release(names: Iterable[str]) -> str:
    """Take these options out of xscreensaver's entry, where they would win. Returns what to say.

    Several entries, or one with more in it than options, are the user's own work and are left.
    """
    parser = Parser("passage", "")
    parser.add_argument("--root", action="store_true")
    parser.add_ride_options()
    try:
        before = prefs.load(prefs.user_file())
        [listed] = listing.find_all(before)
        if re.search(r"[$`<>|;&]|-h\b|-help", listed.entry.arguments):
            return ""
        own = given(parser.read(shlex.split(listed.entry.arguments)))
    except (PassageError, ValueError):
        return ""
    if not (gone := {name: own.pop(name) for name in names if name in own}):
        return ""
    words = shlex.join(arguments_for(gone))
    entry = replace(listed.entry, arguments=shlex.join(["--root", *arguments_for(own)]))
    try:
        editing.save(before, listing.add(before, entry), dry_run=False)
    except PassageError as error:
        return f"Under xscreensaver, {words} still wins: {error}."
    return f"Took {words} out of {prefs.user_file()}, where it would have won."


def keep(look: Look, dropping: Iterable[str]) -> str:
    saved.save(look, dropping)
    return release([*look, *dropping])


def keep_whole(settings: Settings) -> None:
    """Make these the saved look. An option that the file names stays there, even at its default."""
    named = {*saved.load(lambda _: None), *look_of(settings)}
    values = {name: getattr(settings, name) for name in named}
    look = {name: value for name, value in values.items() if value not in (None, ())}
    keep(look, [option.name for option in OPTIONS if option.name not in look])
