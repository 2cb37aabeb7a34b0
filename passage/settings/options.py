"""Every option that shapes the ride or the picture, declared once.

The command line, the settings panel's XML and the man page are all made from `OPTIONS`.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any

from passage.settings.chapters import CHAPTERS
from passage.settings.palettes import PALETTES
from passage.settings.places import PLACES
from passage.settings.spelling import SWITCH_WORDS, quoted
from passage.settings.values import COLORS, Kind, one_of, percent, some_of, time_span, whole

RIDE, PICTURE, PLAYBACK = "Ride", "Picture", "Playback"
STYLES = ("coaster", "wire", "tunnel")
VIEWS = ("auto", "ride", "chase", "trackside")
SEEDS = 2**32
CALM = {"speed": 35, "curves": 50, "hills": 0, "bank": 0, "twist": 0, "spin": False, "track": False}
UNSET = {"chapters": "all", "colors": "none", "seed": "random", "max_fps": "auto"}


@dataclass(frozen=True)
class Option:
    """A field of Settings as users meet it. With no `kind` it is a switch: --name, --no-name."""

    name: str
    default: Any
    group: str
    label: str
    kind: Kind | None
    help: str

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def unset(self) -> str:
        """The word for having no value, if it can have none."""
        return UNSET.get(self.name, "")

    @property
    def slider(self) -> tuple[int, int] | None:
        """Its ends, if it is a number that always has a value."""
        return self.kind.span if self.kind and not self.unset else None

    def read(self, name: str, text: str) -> Any:
        """Raises ValueError with a whole complaint, which calls the option by this name."""
        word = text.strip().lower()
        if self.unset and word in ("", self.unset):
            return self.default
        if self.kind:
            return self.kind.take(name, text)
        if word not in SWITCH_WORDS:
            raise ValueError(f"{name} takes true or false, not {quoted(text)}")
        return SWITCH_WORDS[word]

    def text(self, value: Any) -> str:
        assert self.kind
        return self.unset if self.unset and value == self.default else self.kind.write(value)

    @property
    def description(self) -> str:
        """Its help, with what it accepts and its default."""
        kind = self.kind
        if kind and kind.choices:
            return f"{self.help} ({', '.join(kind.choices)}; default {self.default})"
        if kind and kind.span and self.default is not None:
            return f"{self.help} ({kind.span[0]} to {kind.span[1]}; default {self.default})"
        return f"{self.help} ({kind.accepts})" if kind else self.help

    def check(self, value: Any) -> None:
        """Raises ValueError unless the command line could have given this value."""
        sound = type(value) is type(self.default) and (value == self.default or not self.kind)
        if self.kind and not sound:
            with suppress(ValueError, TypeError):
                read = self.kind.read(self.kind.write(value))
                sound = read == value and type(read) is type(value)
        if not sound:
            accepts = self.kind.accepts if self.kind else "True or False"
            raise ValueError(f"{self.name} takes {accepts}, not {value!r}")

    def arguments(self, value: Any) -> list[str]:
        """The words that give this option this value."""
        if self.kind:
            return [self.flag, self.text(value)]
        return [self.flag if value else "--no-" + self.flag.removeprefix("--")]


def _option[T](default: T, group: str, label: str, kind: Kind | None, help: str) -> T:
    about = {"group": group, "label": label, "kind": kind, "help": help}
    return field(default=default, metadata=about)


@dataclass(frozen=True)
class Settings:
    speed: int = _option(100, RIDE, "Speed", percent(10, 300), "how fast the ride plays")
    curves: int = _option(100, RIDE, "Curves", percent(0, 200), "how sharply the track turns")
    hills: int = _option(100, RIDE, "Hills", percent(0, 200), "how far it drops and climbs")
    bank: int = _option(100, RIDE, "Banking", percent(0, 200), "how far it leans into turns")
    twist: int = _option(100, RIDE, "Inversions", percent(0, 200), "how often it loops and rolls")
    rumble: int = _option(0, RIDE, "Rumble", percent(0, 200), "how much the car shakes")
    calm: bool = _option(
        False,
        RIDE,
        "Calm glide",
        None,
        "a slow, level glide with no track, spin or drops; other options override it",
    )

    style: str = _option(
        "coaster",
        PICTURE,
        "Style",
        one_of(*STYLES, "random"),
        "open hoops, a wireframe tube or solid walls",
    )
    view: str = _option(
        "auto",
        PICTURE,
        "View",
        one_of(*VIEWS),
        "from the front seat, flying behind the train, or from beside the track;"
        " auto rides, and goes outside now and then",
    )
    world: str = _option(
        "auto",
        PICTURE,
        "World",
        one_of("auto", *PLACES, "none"),
        "the place outside; auto passes from one to the next, and none is a black void",
    )
    palette: str = _option(
        "auto",
        PICTURE,
        "Palette",
        one_of("auto", *PALETTES),
        "the colour scheme; auto drifts from one to the next",
    )
    colors: tuple[str, ...] = _option(
        (), PICTURE, "Own colours", COLORS, "your own colours, in place of the palette"
    )
    morph: int = _option(
        100, PICTURE, "Morphing", percent(0, 200), "how much the hoops change shape"
    )
    glow: int = _option(100, PICTURE, "Glow", percent(0, 200), "how strong the glow is")
    distance: int = _option(100, PICTURE, "Distance", percent(25, 300), "how far ahead you see")
    fov: int = _option(
        68,
        PICTURE,
        "Field of view",
        whole(40, 110, "DEG", "\N{DEGREE SIGN}"),
        "degrees across the shorter side",
    )
    spin: bool = _option(True, PICTURE, "Spin", None, "let hoops and strands turn about the track")
    track: bool = _option(True, PICTURE, "Track", None, "draw the track and its supports")

    seed: int | None = _option(
        None, PLAYBACK, "Seed", whole(0, SEEDS - 1), "which ride to take; random if not given"
    )
    chapters: tuple[str, ...] = _option(
        (), PLAYBACK, "Chapters", some_of(*CHAPTERS), "play only these chapters"
    )
    start: int = _option(
        0, PLAYBACK, "Start at", time_span("0", "1000y"), "how far into the ride to begin"
    )
    quality: str = _option(
        "auto",
        PLAYBACK,
        "Quality",
        one_of("auto", "low", "medium", "high", "ultra"),
        "auto is ultra on a GPU with time for it,"
        " and gives up frame rate, then detail, to stay quiet",
    )
    max_fps: int | None = _option(
        None,
        PLAYBACK,
        "Frame rate",
        whole(0, 1000),
        "frames a second at most, 0 for no cap; if not given, the screen's rate on a GPU with time "
        "to spare, or else 60, and 30 on battery",
    )
    fps: bool = _option(
        False,
        PLAYBACK,
        "Show frame rate",
        None,
        "show frame rate, load, ride time, seed and chapter",
    )

    def __post_init__(self) -> None:
        for option in OPTIONS:
            option.check(getattr(self, option.name))


OPTIONS = tuple(Option(each.name, each.default, **each.metadata) for each in fields(Settings))


def settings_from(given: Mapping[str, Any]) -> Settings:
    """Settings from the options that a user named, which win over those that --calm implies."""
    return Settings(**{**(CALM if given.get("calm") else {}), **given})


def arguments_for(given: Mapping[str, Any]) -> list[str]:
    """The command-line words that name these options."""
    named = (option for option in OPTIONS if option.name in given)
    return [word for option in named for word in option.arguments(given[option.name])]
