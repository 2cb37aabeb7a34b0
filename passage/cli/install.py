"""`passage install`: make Passage a screensaver."""

import argparse
import os
import shlex
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from passage.cli import editing
from passage.cli.arguments import Parser, given
from passage.cli.editing import say
from passage.errors import UsageError
from passage.files import File
from passage.hosts import menu, session
from passage.hosts.xscreensaver import choice, launcher, listing, prefs, system, trust
from passage.hosts.xscreensaver.entry import Entry
from passage.settings import saved
from passage.settings.look import Look, overruled
from passage.settings.options import arguments_for

DESCRIPTION = """\
Add Passage to the list in ~/.xscreensaver, or update its entry.
Ride options given here replace those in the entry, and join your saved look."""


def run(words: Sequence[str]) -> int:
    parser = Parser("passage install", DESCRIPTION)
    parser.add_argument("--select", action="store_true", help="also make it the only saver")
    parser.add_ride_options()
    arguments = editing.read_arguments(parser, words)
    named = given(arguments)
    options = arguments_for(named)
    if not arguments.system:
        if named:  # a fault in the saved look is told of before anything is changed
            saved.load(ignoring={*named, *overruled(named)})
        _install_for_user(options, arguments.select, arguments.dry_run)
        _add_look_and_menu(named, arguments.dry_run)
    elif options or arguments.select:
        raise UsageError("--select and ride options are per user: give them without --system")
    else:
        _install_for_all(arguments)
    return 0


def _entry(old: Entry | None, options: list[str]) -> Entry:
    arguments = shlex.join(["--root", *options])
    if not old:
        return Entry(launcher.program(), arguments)
    if not options:
        arguments = old.arguments if old.draws_on_root else f"--root {old.arguments}".rstrip()
    wrapper = f"env {old.wrapper}" if old.opens_with_variable else old.wrapper
    return Entry(launcher.program(), arguments, old.label, wrapper=wrapper)


def _install_for_user(options: list[str], select: bool, dry_run: bool) -> None:
    path = prefs.user_file()
    before = prefs.load(path)
    old = listed.entry if (listed := listing.find(before)) else None
    new = _entry(old, options)
    after = listing.add(before, new, select)
    if launcher.needs_user_script():  # first, so that the entry never names a missing file
        script = launcher.script(launcher.start_words())
        editing.place(File(launcher.user_script(), script, 0o755), dry_run)
    if (displaced := listing.displaced(after)) and not dry_run:
        editing.write(File(choice.record_file(), displaced))
    editing.save(before, after, dry_run)
    if dry_run:
        say("Nothing was changed." if after != before else f"{path} is up to date.")
        return
    if not old:
        say(f"Added to {path}:\n  {new}")
    elif old == new:
        say(f"Already in {path}:\n  {new}")
    else:
        say(f"Updated in {path}:\n  was {old}\n  now {new}")
    say(listing.when_shown(after))
    for step in _left_to_do(new):
        say(step)
    editing.warn_of_open_settings("install")


def _add_look_and_menu(named: Look, dry_run: bool) -> None:
    if dry_run:
        return
    if named:
        saved.save(named, overruled(named))
        say(f"The options are also your saved look, in {saved.path()}.")
    for file in menu.entry_files(launcher.start_words()):
        editing.write(file)
    say("To choose the look by eye, run `passage settings`, or Passage in your menu.")


def _left_to_do(entry: Entry) -> Iterator[str]:
    panel = system.panel_file()
    if ".cache" in Path(sys.prefix).parts:
        yield "This copy lies in a cache and may vanish: install it with pipx or `uv tool install`."
    if not launcher.is_plain(entry.program):
        yield "xscreensaver cannot name your home folder, so its panel has no sliders for Passage."
    elif not launcher.is_current(panel.path, panel.content):
        yield f"For the settings panel and the man page, run:\n  {launcher.sudo_line('install')}"
    if "xscreensaver" not in session.hosts():
        yield "xscreensaver is not installed: get it from your distribution."
    if session.kind() == "Wayland":
        yield "This is a Wayland session: there, have swayidle start `passage --fullscreen`."


def _install_for_all(arguments: argparse.Namespace) -> None:
    destdir = arguments.destdir
    os.umask(0o022)  # sudo keeps the user's, which may close new folders to everyone else
    files = [system.panel_file(destdir), system.manual_file(destdir, arguments.prefix)]
    private = trust.objection(destdir)
    with editing.needing_root("install", destdir):
        for file in files if private else files + system.launch_files(destdir):
            editing.place(file, arguments.dry_run)
        script, menu_entry = system.launch_files(destdir)
        if private and launcher.is_current(script.path, script.content):  # made while it was safe
            for path in filter(Path.exists, (script.path, menu_entry.path)):
                editing.delete(path, arguments.dry_run)
    if private:
        say(
            f"Left out the launcher and menu entry for MATE and Xfce, since {private}. "
            f"xscreensaver needs neither. To get them, {launcher.SYSTEM_WIDE_COPY}."
        )
    say("Each user adds it to xscreensaver's list with `passage install`, without sudo.")
