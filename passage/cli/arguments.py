"""An argument parser with a stock hack's manners: one dash or two, and one-line complaints."""

import argparse
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from passage.cli.hosting import is_hosted
from passage.errors import UsageError
from passage.settings.options import OPTIONS
from passage.settings.values import Kind, whole

_DELAY = whole(0, 1_000_000, "MICROSECONDS")
DELAY_AS_FPS = Kind(
    _DELAY.metavar,
    _DELAY.accepts,
    lambda text: min(round(1e6 / delay), 1000) if (delay := _DELAY.read(text)) else 0,
)


def given(arguments: argparse.Namespace) -> dict[str, Any]:
    """The ride's options that were named on the command line."""
    values = ((option.name, getattr(arguments, option.name)) for option in OPTIONS)
    return {name: value for name, value in values if value is not None}


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str = "", usage: str = "") -> None:
        super().__init__(
            prog=prog,
            usage=f"{prog} {usage or '[options]'}",
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        self._kinds: dict[str, Kind] = {}

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see {self.prog} --help")

    def add_value(self, group: Any, flag: str, kind: Kind, help: str, **more: Any) -> None:
        """Add an option that takes a value of this kind to the parser or one of its groups."""

        def read(text: str) -> Any:
            try:
                return kind.read(text)
            except ValueError:
                shown = text if len(text) <= 40 else text[:40] + "..."
                raise UsageError(f"{flag} takes {kind.accepts}, not {shown!r}") from None

        self._kinds[flag] = kind
        group.add_argument(flag, type=read, metavar=kind.metavar, help=help, **more)

    def add_ride_options(self) -> None:
        titles = dict.fromkeys(option.group for option in OPTIONS)
        groups = {title: self.add_argument_group(title.lower()) for title in titles}
        for option in OPTIONS:
            group = groups[option.group]
            if option.kind:
                self.add_value(group, option.flag, option.kind, option.description)
            else:
                group.add_argument(
                    option.flag, action=argparse.BooleanOptionalAction, help=option.description
                )
            if option.name == "max_fps":
                help = "time from one frame to the next: the stock way to say --max-fps"
                self.add_value(group, "--delay", DELAY_AS_FPS, help, dest=option.name)

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        # A value is joined to its flag, or argparse would take one like -inf for an option.
        spelled = []
        rest = iter(words)
        for word in rest:
            if re.match(r"-[a-z][a-z-]+(=|$)", word):
                word = "-" + word
            spelled.append(f"{word}={next(rest, '')}" if word in self._kinds else word)
        return self.parse_args(spelled, argparse.Namespace(hosted=is_hosted(spelled)))
