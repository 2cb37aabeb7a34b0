"""A look is the options that a user has named, as opposed to those left at their defaults."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from passage.settings.options import CALM, OPTIONS, Settings, arguments_for, settings_from

Look = Mapping[str, Any]


def overruled(by: Look) -> set[str]:
    """Return the options to drop from an earlier look, because they would hide those in `by`."""
    return {*(CALM if by.get("calm") else ()), *(("colors",) if "palette" in by else ())} - {*by}


def layered(under: Look, over: Look) -> Look:
    hidden = overruled(over)
    return {name: value for name, value in under.items() if name not in hidden} | dict(over)


def look_of(settings: Settings) -> Look:
    """The fewest options that give these settings."""
    base: Look = {"calm": True} if settings.calm else {}
    usual = settings_from(base)
    values = ((option.name, getattr(settings, option.name)) for option in OPTIONS)
    return {**base, **{name: value for name, value in values if value != getattr(usual, name)}}


def render_command(name: str, words: Sequence[str], settings: Settings) -> str:
    """The command that renders this file again. What --calm implies is spelt out in it."""
    pictured = replace(settings, calm=False, max_fps=None, fps=False)
    out = f"./{name}" if name.startswith("-") and name != "-" else name
    return shlex.join(["passage", "render", out, *words, *arguments_for(look_of(pictured))])
