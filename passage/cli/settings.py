"""`passage settings`: choose the saved look, by eye or by options."""

import shlex
import sys
from collections.abc import Sequence

from passage.cli import ride
from passage.cli.arguments import Parser, given
from passage.cli.destination import add_window_options
from passage.cli.saving import save_options
from passage.install.changes import say
from passage.install.xscreensaver import overrides
from passage.settings import saved
from passage.settings.look import overruled
from passage.settings.options import OPTIONS

DESCRIPTION = """\
Open the ride with a panel over it. What you save there is the look of every live ride.
With options, save those and keep the rest, with no window."""
EXAMPLES = """examples:
  passage settings
  passage settings --style tunnel --speed 80"""


def _show() -> None:
    look = saved.load()
    say(f"{saved.path()}:" if look else f"No look is saved in {saved.path()}.")
    for option in OPTIONS:
        if option.name in look:
            say(f"  {shlex.join(option.arguments(look[option.name]))}")
    if note := overrides.describe():
        say(note)


def run(words: Sequence[str]) -> int:
    parser = Parser("passage settings", DESCRIPTION, EXAMPLES)
    parser.add_argument("--show", action="store_true", help="print the look and the file's path")
    parser.add_argument("--reset", action="store_true", help="clear it, before saving any options")
    add_window_options(parser.add_argument_group("the window"), parser)
    parser.add_ride_options()
    parser.set_defaults(saved=True, fullscreen=False, wallpaper=False, monitor=None)
    arguments = parser.read(words)
    named = given(arguments)

    if not (named or arguments.show or arguments.reset):
        arguments.hosted = False
        # When started from a menu, nobody would see an error message. So open the panel despite any
        # fault in the saved look, since the panel is the way to mend it.
        return ride.ride(arguments, None if sys.stderr.isatty() else [], with_panel=True)
    if arguments.reset:
        cleared = saved.readable()
        saved.clear()
        overrides.remove({}, cleared)
    if named:
        save_options(named)
        overrides.remove(named, overruled(named))
    _show()
    return 0
