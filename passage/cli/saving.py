"""Saves the look, and takes out of xscreensaver's entry any option that would hide the change."""

from dataclasses import asdict

from passage.install.xscreensaver import overrides
from passage.settings import saved
from passage.settings.look import Look, look_of, overruled
from passage.settings.options import Settings, settings_from


def save_options(named: Look) -> None:
    """Save the options of a command line, and keep the rest."""
    # This raises if the file has a fault in any option that is not being replaced.
    saved.load(ignoring={*named, *overruled(named)})
    saved.save(named, overruled(named))


def save_settings(settings: Settings) -> str:
    """Make these settings the saved look, and return the message for the user."""
    old, new = saved.readable(), asdict(settings)
    unchanged = {name: value for name, value in old.items() if value == new[name]}
    look = {**unchanged, **look_of(settings)}
    saved.save(look, new.keys() - look.keys(), mend=True)
    before = asdict(settings_from(old))
    overrides.remove({name: value for name, value in new.items() if value != before[name]})
    return (
        f"Saved. {overrides.describe() or 'The screensaver and the wallpaper now have this look.'}"
    )
