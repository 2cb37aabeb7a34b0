"""Installing on Windows, which starts a screensaver itself."""

import filecmp
import sys
from collections.abc import Iterator

from passage.cli.editing import say
from passage.cli.finding import SELECT, Finding
from passage.cli.on_watcher import SEE_IT
from passage.hosts import scr
from passage.hosts.watcher import USUAL_TIME, spoken
from passage.settings.times import SECOND

assert sys.platform == "win32"


def install(idle: int | None, dry_run: bool) -> None:
    """The time stays if it is one that the user chose, for a saver or for the lock."""
    now = scr.current()
    chosen = now.seconds if now.saver or scr.locks() else 0
    seconds = round(idle / SECOND) if idle else chosen or round(USUAL_TIME)
    if dry_run:
        say(f"Would write {scr.path()}, and make it the screensaver after {spoken(seconds)}.")
        return
    scr.place()
    scr.select(seconds)
    locking = ", and Windows then locks" if scr.locks() else ""
    say(f"{scr.path()} is your screensaver. It comes on after {spoken(seconds)}{locking}.")
    say(SEE_IT)


def uninstall(dry_run: bool) -> bool:
    if not (scr.path().exists() or scr.is_selected()):
        return False
    if not dry_run:
        scr.remove()
    say(f"{'Would remove' if dry_run else 'Removed'} {scr.path()}")
    return True


def findings() -> Iterator[Finding]:
    now = scr.current()
    if not scr.path().exists() or not filecmp.cmp(scr.path(), scr.launcher(), shallow=False):
        yield Finding("Saver", f"{scr.path()} is missing, or starts another copy", SELECT)
    elif not (scr.is_selected() and now.active):
        yield Finding("Saver", f"Windows shows {(now.active and now.saver) or 'no saver'}", SELECT)
    else:
        yield Finding("Saver", f"{scr.path()} comes on after {spoken(now.seconds)}")
