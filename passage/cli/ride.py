"""`passage`: the ride, live."""

import argparse
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import closing, suppress

from passage import __version__
from passage.cli.arguments import Parser, chosen_settings
from passage.cli.commands import COMMANDS
from passage.cli.destination import add_destination, open_backend, takes_keys
from passage.cli.hosting import is_unattended
from passage.errors import UsageError
from passage.settings import saved
from passage.settings.options import Settings

DESCRIPTION = """An endless roller coaster of glowing hoops. Options take one dash or two.

commands, each with its own --help:
  passage settings      choose the look by eye, and save it
  passage render OUT    save a picture or a video
  passage install       with --select, make it your screensaver; uninstall undoes that
  passage watch         start the ride whenever you are away
  passage doctor        check the graphics driver and the set-up
  passage soak          test that it lasts"""
EXAMPLES = """examples:
  passage                                   a window; H shows the keys
  passage --fullscreen --style tunnel
  passage --calm --palette glacier
  passage --seed 7 --start 12h30m           the same ride, half a day in
  passage render clip.mp4 --duration 10s"""
LOOK_CHECK = 1.0  # s between checks on the saved look's file
INSTEAD = {
    "--size": "use --geometry",
    "--rate": "use --max-fps",
    "--duration": "it is for `passage render` and `passage soak`",
    **dict.fromkeys(("--select", "--idle"), "it is for `passage install`"),
    **dict.fromkeys(("--show", "--reset"), "it is for `passage settings`"),
}


def read(words: Sequence[str], complain: saved.Complain = saved.refuse) -> argparse.Namespace:
    parser = Parser("passage", DESCRIPTION, EXAMPLES, "[command] [options]", INSTEAD)
    parser.add_argument("--version", action="version", version=f"passage {__version__}")
    parser.add_saved(default=True)
    add_destination(parser)
    parser.add_ride_options()
    return parser.read(words, complain, COMMANDS)


def _save(settings: Settings) -> str:
    from passage.cli.saving import save_settings

    return save_settings(settings)


class LookFollower:
    """Watches the saved look for changes, on behalf of a ride that has no keyboard controls."""

    def __init__(self, arguments: argparse.Namespace, settings: Settings) -> None:
        self._arguments, self._settings = arguments, settings
        self._stamp: object = None
        self._check_at = 0.0

    def change(self) -> Settings | None:
        if (now := time.monotonic()) < self._check_at:
            return None
        self._check_at = now + LOOK_CHECK
        stamp, self._stamp = self._stamp, saved.stamp()
        with suppress(UsageError):  # a file with a typo changes nothing
            if stamp != self._stamp and (new := chosen_settings(self._arguments)) != self._settings:
                self._settings = new
                return new
        return None


def ride(arguments: argparse.Namespace, faults: list[str] | None, with_panel: bool = False) -> int:
    """Play the ride until it ends.

    If `faults` is None, a fault in the saved look is fatal. Otherwise it is added to that list,
    which is shown over the ride.
    """
    settings = chosen_settings(arguments, saved.refuse if faults is None else faults.append)

    # Imported late, so that --help and a mistyped option need not wait for numpy and OpenGL.
    from passage.player.loop import play
    from passage.player.painter import Painter
    from passage.player.playback import Playback
    from passage.ui.captions import Captions
    from passage.ui.controls import Controls

    playback = Playback(settings)
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, lambda *_: playback.new_ride())
    painter = Painter(playback)
    captions = Captions(playback, takes_keys(arguments) and not with_panel, faults or ())
    controls = Controls(painter, captions, _save)
    if with_panel:
        controls.toggle_panel()
    follower = None if takes_keys(arguments) else LookFollower(arguments, settings)
    with closing(open_backend(arguments, controls.listener())) as backend:
        for view in play(backend, painter):
            controls.capture(view)
            captions.draw(view)
            if follower and (changed := follower.change()):
                playback.adopt(changed)
    return 0


def run(words: Sequence[str]) -> int:
    faults: list[str] | None = [] if is_unattended(words) else None
    return ride(read(words, saved.refuse if faults is None else faults.append), faults)
