"""`passage uninstall`: undo `passage install`. The saved look stays."""

import sys
from collections.abc import Sequence

from passage.cli import editing, on_system, on_watcher, on_xscreensaver
from passage.cli.arguments import Parser
from passage.cli.editing import say
from passage.hosts import home, menu, session


def run(words: Sequence[str]) -> int:
    parser = Parser("passage uninstall", "Undo `passage install`. The saved look stays.")
    arguments = editing.read_arguments(parser, words)
    dry_run = arguments.dry_run
    if arguments.system:
        on_system.uninstall(arguments)
        return 0

    if sys.platform == "win32":
        from passage.cli import on_windows

        undone = on_windows.uninstall(dry_run)
    else:
        undone = on_watcher.uninstall(dry_run)
    if session.is_linux():
        if not dry_run:
            home.remove(*menu.paths())
        undone |= on_xscreensaver.uninstall(dry_run)
    if not undone:
        say("Passage was not your screensaver, nor in xscreensaver's list.")
    return 0
