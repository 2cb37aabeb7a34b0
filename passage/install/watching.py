"""Installing on a desktop with no screensaver of its own, where the watcher starts the ride."""

import shlex
from collections.abc import Iterator

from passage import watcher
from passage.errors import PassageError
from passage.files import remove
from passage.install import SEE_IT, SELECT, Finding, autostart, changes, hosts, launcher
from passage.install.changes import say
from passage.locks import lock_holder
from passage.platforms import power
from passage.settings.times import SECOND


def install(idle: int | None, select: bool, dry_run: bool) -> None:
    """Start the watcher now and at each login.

    If `idle` is None, an earlier install's time stays.
    """
    command, here = autostart.command(idle), hosts.has_display()
    idle, own_config = autostart.idle_in(command), autostart.own_config(command)
    blanking = watcher.open_source().blanking_time() if here else None
    seconds = idle / SECOND if idle else watcher.usual_time(blanking)
    if dry_run:
        say(f"Would run {shlex.join(command)}")
        say("Nothing was changed." if own_config else f"Would write {autostart.path()}")
        return
    if not own_config:
        changes.write(autostart.file(command, switch_on=select))
        if autostart.is_switched_off():
            say(f"Updated {autostart.path()}, which stays switched off. To use it: {SELECT}")
            return
    if here:
        autostart.start(command)

    done = f"Passage comes on after {watcher.spoken(seconds)} of idleness"
    if own_config:
        say(f"{done}. For each login, add this line to {own_config[0]}:")
        say(f"  {own_config[1]}")
    elif here and not autostart.is_supported():
        unless = f"if your session skips XDG autostart, have it run `{shlex.join(command)} &`"
        say(f"{done}, now and at each login; {unless}.")
    else:
        say(f"{done}, {'now and at each' if here else 'from your next'} login.")
    say(SEE_IT)
    if fault := watcher.too_late(seconds, blanking):
        say(f"But {fault}: give a shorter --idle.")
    elif dimming := power.dimming():
        after = watcher.spoken(dimming.seconds)
        say(f"The screen dims after {after}. For a bright ride, turn off {dimming.switch}.")


def uninstall(dry_run: bool) -> bool:
    """Returns whether there was anything to undo."""
    if had_file := autostart.path().exists():
        say(f"{'Would remove' if dry_run else 'Removed'} {autostart.path()}")
    if dry_run:
        if running := any(map(lock_holder, watcher.pid_files())):
            say("Would stop the watcher.")
        return had_file or running
    stopped = [autostart.stop(path) for path in {watcher.pid_file(), *watcher.pid_files()}]
    if had_file:
        remove(autostart.path())
    if any(stopped):
        own_config = autostart.own_config()
        say(
            "Stopped the watcher."
            + (f" Take its line out of {own_config[0]}." if own_config else "")
        )
    return had_file or any(stopped)


def findings() -> Iterator[Finding]:
    command, path = autostart.command(), autostart.path()
    idle = autostart.idle_in(command)
    if not autostart.own_config():
        if autostart.is_switched_off():
            yield Finding("Login", f"{path} is switched off", SELECT)
        elif launcher.is_current(path, autostart.file(command).content):
            yield Finding("Login", f"{path} starts the watcher")
        else:
            state = "starts another copy" if path.exists() else "is missing"
            yield Finding("Login", f"{path} {state}", SELECT)
    if not hosts.has_display():
        return
    try:
        source = watcher.open_source()
    except PassageError as error:
        yield Finding("Idleness", str(error), "start `passage --fullscreen` by other means")
        return
    yield Finding("Idleness", f"is told by {source.name}")
    if not autostart.is_running():
        yield Finding("Watcher", "is not running", SELECT)
    elif idle and (fault := watcher.too_late(idle / SECOND, source.blanking_time())):
        yield Finding("Watcher", fault, "passage install --idle TIME, with a shorter time")
    else:
        yield Finding("Watcher", "is running")
