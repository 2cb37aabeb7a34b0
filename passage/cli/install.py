"""`passage install`: make Passage a screensaver, in the way that this desktop has."""

import argparse
import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from passage.cli.arguments import Parser, given
from passage.cli.saving import save_options
from passage.cli.watch import add_idle
from passage.errors import UsageError
from passage.files import is_root, refuse_anothers_home
from passage.install import autostart, changes, hosts, launcher, menu, watching
from passage.install.changes import say
from passage.install.xscreensaver import per_user, system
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
    arguments = read_arguments(parser, words)
    named, idle, dry_run = given(arguments), arguments.idle, arguments.dry_run
    select = bool(arguments.select or idle)
    if arguments.system:
        if named or select:
            raise UsageError("--select and ride options are per user: give them without --system")
        system.install(arguments.destdir, arguments.prefix, dry_run)
        return 0

    if named and dry_run:
        say(f"Would add the options to the saved look in {saved.path()}")
    elif named:
        save_options(named)
    if sys.platform == "win32" and select:
        from passage.install import windows

        windows.install(idle, dry_run)
    elif not idle and per_user.is_in_use(select):
        per_user.install(arguments_for(named), select, dry_run)
        if look := shlex.join(arguments_for(saved.readable())):
            say(f"Your saved look, which `passage settings` changes: {look}")
        if select:
            watching.uninstall(dry_run)
    elif select or autostart.path().exists() or autostart.is_running():
        watching.install(idle, select, dry_run)
    else:
        say("To make Passage your screensaver: passage install --select")

    if hosts.is_linux() and not dry_run:
        for file in menu.entry_files(launcher.start_words()):
            changes.write(file)
    return 0


def read_arguments(parser: Parser, words: Sequence[str]) -> argparse.Namespace:
    add = parser.add_argument
    add("--dry-run", action="store_true", help="print the change without making it")
    add("--system", action="store_true", help="the files that need root, for xscreensaver and MATE")
    add("--prefix", metavar="DIR", help=f"with --system: the man page's prefix ({system.PREFIX})")
    add("--destdir", metavar="DIR", help="with --system: a staging folder that stands for /")
    arguments = parser.read(words)
    if arguments.system and not hosts.is_linux():
        raise UsageError("--system is for xscreensaver, MATE and Xfce on Linux: leave it out")
    if not arguments.system:
        if arguments.prefix or arguments.destdir:
            raise UsageError("--prefix and --destdir go with --system")
        if is_root() and os.environ.get("SUDO_USER", "root") != "root":
            raise UsageError("a screensaver is your own: leave out sudo, or add --system")
        refuse_anothers_home()
    arguments.prefix = Path(arguments.prefix or system.PREFIX).resolve()
    arguments.destdir = Path(arguments.destdir or system.ROOT).resolve()
    return arguments
