"""`passage uninstall`: undo `passage install`."""

from collections.abc import Sequence
from contextlib import suppress

from passage.cli import editing
from passage.cli.arguments import Parser
from passage.cli.editing import say
from passage.files import failing_to
from passage.hosts import menu
from passage.hosts.xscreensaver import choice, launcher, listing, prefs, system


def run(words: Sequence[str]) -> int:
    parser = Parser("passage uninstall", "Take Passage out of the list in ~/.xscreensaver.")
    arguments = editing.read_arguments(parser, words)
    if not arguments.system:
        _uninstall_for_user(arguments.dry_run)
        return 0
    paths = system.placed(arguments.destdir, arguments.prefix)
    with editing.needing_root("uninstall", arguments.destdir):
        for path in paths:
            editing.delete(path, arguments.dry_run)
    if not paths:
        say("Passage has no system-wide files here.")
    return 0


def _uninstall_for_user(dry_run: bool) -> None:
    path = prefs.user_file()
    before = prefs.load(path)
    after = listing.remove(before, prefs.load(choice.record_file()))
    editing.save(before, after, dry_run)
    if launcher.user_script().exists():
        editing.delete(launcher.user_script(), dry_run)
    if not dry_run:
        for ours in (*menu.paths(), choice.record_file()):
            with failing_to("remove", ours):
                ours.unlink(missing_ok=True)
            with suppress(OSError):  # unless there is more in it
                ours.parent.rmdir()
    if after == before:
        say(f"Passage is not in {path}.")
    elif dry_run:
        say("Nothing was changed.")
    else:
        say(f"Removed from {path}:")
        for listed in listing.find_all(before):
            say(f"  {listed.entry}")
        if prefs.mode(after) != prefs.mode(before):
            say(f"It was the only saver; the mode is now {prefs.mode(after)}.")
        editing.warn_of_open_settings("uninstall")
    if system.placed():
        say(f"To remove the system-wide files too, run:\n  {launcher.sudo_line('uninstall')}")
