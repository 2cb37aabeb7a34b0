"""An argument parser that takes one dash or two, as xscreensaver's own savers do.

Each error is one line.
"""

import argparse
import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NoReturn

from passage.cli.hosting import is_hosted
from passage.errors import UsageError
from passage.settings import saved
from passage.settings.look import Look, layered
from passage.settings.options import OPTIONS, Settings, settings_from
from passage.settings.spelling import SWITCH_WORDS, plain, quoted, suggestion
from passage.settings.times import UNIT
from passage.settings.values import Kind, whole

_DELAY = whole(0, 1_000_000, "MICROSECONDS")
DELAY_AS_FPS = Kind(
    _DELAY.metavar,
    _DELAY.accepts,
    lambda text: min(round(1e6 / delay), 1000) if (delay := _DELAY.read(text)) else 0,
)
WALLPAPER_FPS = 30
SWITCHES = {"--saved", *(option.flag for option in OPTIONS if not option.kind)}
# UNSET marks an option that was set back to its default, as by --seed random. None cannot serve,
# because argparse uses it for an option that was not named.
UNSET = object()


def given(arguments: argparse.Namespace) -> dict[str, Any]:
    """The ride's options that were named on the command line."""
    values = ((option, getattr(arguments, option.name)) for option in OPTIONS)
    return {
        o.name: o.default if value is UNSET else value for o, value in values if value is not None
    }


def chosen_settings(
    arguments: argparse.Namespace, complain: saved.Complain = saved.refuse
) -> Settings:
    """The options on the command line, laid over the saved look if that is wanted."""
    under: Look = saved.load(complain) if arguments.saved else {}
    if getattr(arguments, "wallpaper", False) and arguments.calm is not False:
        under = layered({"max_fps": WALLPAPER_FPS, **under}, {"calm": True})
    return settings_from(layered(under, given(arguments)))


class Parser(argparse.ArgumentParser):
    """`instead` maps each flag that belongs to another command to the advice to give about it."""

    def __init__(
        self,
        prog: str,
        description: str,
        epilog: str = "",
        usage: str = "",
        instead: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(
            prog=prog,
            usage=f"{prog} {usage or '[options]'}",
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        self._instead = {"--fps": "for a frame rate, use --max-fps", **(instead or {})}
        self._kinds: dict[str, Kind] = {}  # the kind of value, for each flag that takes one
        self._complain: saved.Complain = saved.refuse

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see {self.prog} --help")

    def add_value(
        self,
        group: Any,
        flag: str,
        kind: Kind,
        help: str,
        vital: bool = True,
        unset: str = "",
        **more: Any,
    ) -> None:
        """Add an option that takes a value of this kind to the parser or one of its groups.

        A bad value is always fatal if the option is `vital`. The word `unset` selects the default.
        """

        def read(text: str) -> Any:
            try:
                if unset and text.strip().lower() == unset:
                    return UNSET
                return kind.take(flag, text)
            except ValueError as error:
                return (saved.refuse if vital else self._complain)(str(error))

        self._kinds[flag] = kind
        group.add_argument(flag, type=read, metavar=kind.metavar, help=help, **more)

    def add_ride_options(self) -> None:
        titles = dict.fromkeys(option.group for option in OPTIONS)
        groups = {title: self.add_argument_group(title.lower()) for title in titles}
        switch = argparse.BooleanOptionalAction
        for option in OPTIONS:
            group = groups[option.group]
            if option.kind:
                self.add_value(
                    group, option.flag, option.kind, option.description, False, option.unset
                )
            else:
                group.add_argument(option.flag, action=switch, help=option.description)
            if option.name == "max_fps":
                help = "time from one frame to the next: the stock way to say --max-fps"
                self.add_value(group, "--delay", DELAY_AS_FPS, help, vital=False, dest=option.name)

    def add_saved(self, default: bool) -> None:
        help = f"start from the saved look ({'on' if default else 'off'} unless you say)"
        self.add_argument("--saved", action=argparse.BooleanOptionalAction, help=help)
        self.set_defaults(saved=default)

    def _value(self, flag: str, rest: deque[str]) -> str:
        """Take the flag's value from the front of `rest`.

        It may be several words: a list can have spaces after its commas, and a time can have a
        space before its unit.
        """
        words = [rest.popleft()] if rest and not rest[0].startswith("--") else [""]
        metavar = self._kinds[flag].metavar
        while rest and not rest[0].startswith("-"):
            if metavar == "TIME":
                goes_on = bool(UNIT.fullmatch(rest[0].lstrip("0123456789.")))
            else:  # a word with a dot is a file's name
                is_list = metavar.endswith(",...") and "," in "".join(words) + rest[0][:1]
                goes_on = is_list and "." not in rest[0]
            if not goes_on:
                break
            words.append(rest.popleft())
        return " ".join(words)

    def _switch(self, flag: str, value: str, rest: deque[str]) -> str:
        if not value and rest and (rest[0].lower() in SWITCH_WORDS or rest[0].isdigit()):
            value = rest.popleft()
        on = SWITCH_WORDS.get(value.lower(), None if value else True)
        if on is None:
            advice = self._instead.get(flag, f"use {flag} or --no-{flag[2:]}")
            self._complain(f"{flag} is a switch, and does not take {quoted(value)}: {advice}")
        return flag if on else f"--no-{flag[2:]}"

    def _spelled(self, words: Sequence[str]) -> Iterator[str]:
        """Yield the words as argparse needs them, with each flag in its standard spelling.

        A value is joined to its flag with "=", or argparse would take one like -inf for an option.
        """
        rest = deque(words)
        while rest:
            word = rest.popleft()
            if word == "--":
                yield from (word, *rest)
                return
            name, equals, value = word.partition("=")
            flag = f"--{plain(name)}" if re.fullmatch(r"--?[A-Za-z][\w-]+", name) else ""
            if flag in self._kinds:
                yield f"{flag}={value if equals else self._value(flag, rest)}"
            elif flag in SWITCHES:
                yield self._switch(flag, value, rest)
            else:
                yield flag + equals + value if flag else word

    def about_idle(self, flag: str) -> str:
        return f"{flag} does nothing for `{self.prog}`: {self._instead[flag]}"

    def _about_stray(self, word: str, commands: Sequence[str]) -> str:
        flag, help = word.partition("=")[0], f"; see {self.prog} --help"
        flags = re.findall(r"^ +(--[\w-]+)", self.format_help(), re.MULTILINE)
        if flag in self._instead:
            return self.about_idle(flag)
        if f"--{flag}" in flags:
            return f"unexpected word {quoted(word)}; did you mean --{flag}?"
        if flag.startswith("-"):
            # Flags are compared without their dashes, which would make any two seem alike.
            near = suggestion(plain(flag), map(plain, flags)).replace("mean ", "mean --")
            return f"there is no option {quoted(flag)}{near or help}"
        what = "there is no command" if commands else "unexpected word"
        return f"{what} {quoted(word)}{suggestion(word, commands) or help}"

    def read(
        self,
        words: Sequence[str],
        complain: saved.Complain = saved.refuse,
        commands: Sequence[str] = (),
    ) -> argparse.Namespace:
        """Parse the words.

        An unknown word or a bad value for a ride option is passed to `complain`. If that returns
        instead of raising, the word is left out and parsing goes on.
        """
        self._complain = complain
        known = argparse.Namespace(hosted=is_hosted(words))
        arguments, strays = self.parse_known_args(list(self._spelled(words)), known)
        for stray in strays[:1] + [word for word in strays[1:] if word.startswith("-")]:
            complain(self._about_stray(stray, commands))
        return arguments
