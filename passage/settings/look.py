"""A look: the options that somebody has named, as against those left to their defaults."""

from collections.abc import Mapping
from typing import Any

from passage.settings.options import CALM, OPTIONS, Settings, settings_from

Look = Mapping[str, Any]


def overruled(by: Look) -> set[str]:
    """The options of an earlier look that would keep these from showing."""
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
