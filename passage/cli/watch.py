"""`passage watch`: be the screensaver of a desktop that has none."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from passage import watcher
from passage.cli.arguments import Parser, given
from passage.errors import Declined, PassageError, note
from passage.install import launcher
from passage.settings.options import arguments_for
from passage.settings.times import SECOND
from passage.settings.values import time_span

DESCRIPTION = """\
Wait until you are away, run the fullscreen ride with the saved look, and wait again.
`passage install --select` starts this at each login."""
IDLE = time_span("1", "24h")


def add_idle(parser: Parser) -> None:
    help = "of idleness before it comes on (default: well before the desktop blanks, or else 3m)"
    parser.add_value(parser, "--idle", IDLE, help)


def run(words: Sequence[str]) -> int:
    parser = Parser("passage watch", DESCRIPTION)
    add_idle(parser)
    parser.add_ride_options()
    arguments = parser.read(words)
    seconds = arguments.idle / SECOND if arguments.idle else None
    source = watcher.open_source()
    if not watcher.claim():
        raise Declined("a watcher already runs in this session")
    if seconds and (fault := watcher.too_late(seconds, source.blanking_time())):
        note(fault)
    options = arguments_for(given(arguments))
    ride = [*launcher.start_words(), "--fullscreen", "--watched", *options]
    with suppress(PassageError):  # the session has ended
        watcher.Watcher(source, seconds, partial(watcher.RideProcess, ride)).run()
    return 0
