"""Installing where xscreensaver runs the screensavers."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from passage.files import File, editing, remove
from passage.install import autostart, changes, hosts, launcher
from passage.install.changes import say
from passage.install.xscreensaver import choice, listing, prefs, system
from passage.install.xscreensaver.entry import Entry
from passage.platforms.session import is_running


def is_in_use(select: bool) -> bool:
    """Whether xscreensaver is in use, or is set up and could work here."""
    if not hosts.is_linux():
        return False
    if is_running("xscreensaver"):
        return True
    if autostart.path().exists() or hosts.kind() == "Wayland":
        return False
    installed, set_up = "xscreensaver" in hosts.hosts(), prefs.user_file().exists()
    # Without a display, as over ssh, we cannot tell which desktop is used.
    if not hosts.has_display():
        return installed or set_up or not select
    return installed and (set_up or not select)


def _entry(old: Entry | None, options: list[str], select: bool) -> Entry:
    arguments = shlex.join(["--root", *options])
    if not old:
        return Entry(launcher.program(), arguments)
    if not options:
        arguments = old.arguments if old.draws_on_root else f"--root {old.arguments}".rstrip()
    wrapper = f"env {old.wrapper}" if old.opens_with_variable else old.wrapper
    return Entry(launcher.program(), arguments, old.label, "GL", old.enabled or select, wrapper)


def install(options: list[str], select: bool, dry_run: bool) -> None:
    path = prefs.user_file()
    with editing(path):
        before = prefs.load(path)
        old = listed.entry if (listed := listing.find(before)) else None
        new = _entry(old, options, select)
        after = listing.add(before, new, select)
        if launcher.needs_user_script():  # first, so that the entry never names a missing file
            script = launcher.script(launcher.start_words())
            changes.write_and_say(File(launcher.user_script(), script, 0o755), dry_run)
        if (displaced := listing.displaced(after)) and not dry_run:
            changes.write(File(choice.record_file(), displaced))
        changes.save_prefs(before, after, dry_run)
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
    changes.warn_of_open_settings("install")


def _left_to_do(entry: Entry) -> Iterator[str]:
    panel = system.panel_file()
    if ".cache" in Path(sys.prefix).parts:
        yield "This copy lies in a cache and may vanish: install it with pipx or `uv tool install`."
    if not launcher.is_plain(entry.program):
        yield "xscreensaver cannot name your home folder, so its panel has no sliders for Passage."
    elif not launcher.is_current(panel.path, panel.content):
        yield f"For the settings panel and the man page, run:\n  {launcher.sudo_line('install')}"
    if "xscreensaver" not in hosts.hosts():
        yield "xscreensaver is not installed: get it from your distribution."


def uninstall(dry_run: bool) -> bool:
    """Take Passage out of xscreensaver's list, and return whether it was there."""
    path = prefs.user_file()
    with editing(path):
        before = prefs.load(path)
        after = listing.remove(before, prefs.load(choice.record_file()))
        changes.save_prefs(before, after, dry_run)
    if launcher.user_script().exists():
        changes.delete(launcher.user_script(), dry_run)
    if dry_run:
        say("Nothing was changed.")
        return after != before
    remove(choice.record_file())
    if after != before:
        say(f"Removed from {path}:")
        for listed in listing.find_all(before):
            say(f"  {listed.entry}")
        if prefs.mode(after) != prefs.mode(before):
            say(f"It was the only saver; the mode is now {prefs.mode(after)}.")
        changes.warn_of_open_settings("uninstall")
    if system.installed():
        say(f"To remove the system-wide files too, run:\n  {launcher.sudo_line('uninstall')}")
    return after != before
