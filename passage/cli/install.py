"""`passage install`: make Passage a screensaver, in the way that this desktop has."""

import shlex
import sys
from collections.abc import Sequence

from passage.cli import editing, on_system, on_watcher, on_xscreensaver
from passage.cli.arguments import Parser, given
from passage.cli.editing import say
from passage.cli.keeping import keep
from passage.cli.watch import add_idle
from passage.errors import UsageError
from passage.hosts import autostart, launcher, menu, session
from passage.settings import saved
from passage.settings.options import arguments_for

DESCRIPTION = """\
Set Passage up on this desktop: in xscreensaver's list where that is in use, as a .scr on Windows,
and elsewhere through `passage watch`. Ride options given here join your saved look, and replace
those in xscreensaver's entry."""


def run(words: Sequence[str]) -> int:
    parser = Parser("passage install", DESCRIPTION)
    parser.add_argument("--select", action="store_true", help="make it your screensaver")
    add_idle(parser)
    parser.add_ride_options()
    arguments = editing.read_arguments(parser, words)
    named, idle, dry_run = given(arguments), arguments.idle, arguments.dry_run
    select = bool(arguments.select or idle)
    if arguments.system:
        if named or select:
            raise UsageError("--select and ride options are per user: give them without --system")
        on_system.install(arguments)
        return 0

    if named and dry_run:
        say(f"Would add the options to the saved look in {saved.path()}")
    elif named:
        keep(named)
    if sys.platform == "win32" and select:
        from passage.cli import on_windows

        on_windows.install(idle, dry_run)
    elif not idle and on_xscreensaver.is_the_way(select):
        on_xscreensaver.install(arguments_for(named), select, dry_run)
        if look := shlex.join(arguments_for(saved.readable())):
            say(f"Your saved look, which `passage settings` changes: {look}")
        if select:
            on_watcher.uninstall(dry_run)
    elif select or autostart.path().exists() or autostart.is_running():
        on_watcher.install(idle, dry_run)
    else:
        say("To make Passage your screensaver: passage install --select")

    if session.is_linux() and not dry_run:
        for file in menu.entry_files(launcher.start_words()):
            editing.write(file)
    return 0
