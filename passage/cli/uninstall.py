"""`passage uninstall`: undo `passage install`. The saved look stays."""

import sys
from collections.abc import Sequence

from passage.cli.arguments import Parser
from passage.cli.install import read_arguments
from passage.files import remove
from passage.install import hosts, menu, watching
from passage.install.changes import say
from passage.install.xscreensaver import per_user, system


def run(words: Sequence[str]) -> int:
    parser = Parser("passage uninstall", "Undo `passage install`. The saved look stays.")
    arguments = read_arguments(parser, words)
    dry_run = arguments.dry_run
    if arguments.system:
        system.uninstall(arguments.destdir, arguments.prefix, dry_run)
        return 0

    if sys.platform == "win32":
        from passage.install import windows

        undone = windows.uninstall(dry_run)
    else:
        undone = watching.uninstall(dry_run)
    if hosts.is_linux():
        if not dry_run:
            remove(*menu.paths())
        undone |= per_user.uninstall(dry_run)
    if not undone:
        say("Passage was not your screensaver, nor in xscreensaver's list.")
    return 0
