"""Installing with --system: the files that need root."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from passage.cli import editing
from passage.cli.editing import say
from passage.errors import PassageError
from passage.files import is_root
from passage.hosts import launcher
from passage.hosts.xscreensaver import system, trust


@contextmanager
def _needing_root(command: str, destdir: Path) -> Iterator[None]:
    """Add the sudo line to a failure that it would mend."""
    try:
        yield
    except PassageError as error:
        if is_root() or destdir != system.ROOT:
            raise
        raise PassageError(f"{error}; run: {launcher.sudo_line(command)}") from None


def install(arguments: argparse.Namespace) -> None:
    destdir = arguments.destdir
    os.umask(0o022)  # sudo keeps the user's, which may close new folders to everyone else
    files = [system.panel_file(destdir), system.manual_file(destdir, arguments.prefix)]
    script, menu_entry = system.launch_files(destdir)
    private = trust.objection(destdir)
    with _needing_root("install", destdir):
        for file in files if private else [*files, script, menu_entry]:
            editing.place(file, arguments.dry_run)
        if private and launcher.is_current(script.path, script.content):  # made while it was safe
            for path in filter(Path.exists, (script.path, menu_entry.path)):
                editing.delete(path, arguments.dry_run)
    if private:
        say(
            f"Left out the launcher and menu entry for MATE and Xfce, since {private}. "
            f"xscreensaver needs neither. To get them, {launcher.SYSTEM_WIDE_COPY}."
        )
    say("Each user adds it to xscreensaver's list with `passage install`, without sudo.")


def uninstall(arguments: argparse.Namespace) -> None:
    paths = system.placed(arguments.destdir, arguments.prefix)
    with _needing_root("uninstall", arguments.destdir):
        for path in paths:
            editing.delete(path, arguments.dry_run)
    if not paths:
        say("Passage has no system-wide files here.")
