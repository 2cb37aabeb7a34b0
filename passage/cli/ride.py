"""`passage`: the ride, live."""

import argparse
import signal
import sys
from collections.abc import Sequence
from contextlib import closing

from passage import __version__
from passage.cli.arguments import Parser, given
from passage.cli.destination import add_destination, open_backend, takes_keys
from passage.settings.options import settings_from

DESCRIPTION = """An endless roller coaster of glowing hoops. Options take one dash or two.

commands, each with its own --help:
  passage render OUT    save a picture or a video
  passage install       make it your screensaver; uninstall undoes that
  passage doctor        check the graphics driver and the set-up
  passage soak          test that it lasts"""
EXAMPLES = """examples:
  passage                                   a window; H shows the keys
  passage --fullscreen --style tunnel
  passage --calm --palette glacier
  passage --seed 7 --start 12h30m           the same ride, half a day in
  passage render clip.mp4 --duration 10s"""


def read(words: Sequence[str]) -> argparse.Namespace:
    parser = Parser("passage", DESCRIPTION, EXAMPLES, "[command] [options]")
    parser.add_argument("--version", action="version", version=f"passage {__version__}")
    add_destination(parser)
    parser.add_ride_options()
    return parser.read(words)


def run(words: Sequence[str]) -> int:
    arguments = read(words)

    # Imported late, so that --help and a mistyped option need not wait for numpy and OpenGL.
    from passage.player.captions import Captions
    from passage.player.controls import Controls
    from passage.player.loop import play
    from passage.player.painter import Painter
    from passage.player.show import Show

    show = Show(settings_from(given(arguments)))
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, lambda *_: show.new_ride())
    captions = Captions(show, hint=takes_keys(arguments))
    painter = Painter(show)
    controls = Controls(painter, captions)
    with closing(open_backend(arguments, controls.listener())) as backend:
        for view in play(backend, painter):
            controls.capture(view)
            captions.draw(view)
    return 0
