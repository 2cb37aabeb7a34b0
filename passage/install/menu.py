"""Passage's entry in a Linux desktop's menu of programs."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from passage.files import File, data_folder
from passage.install import desktop_entry

USUAL_KEYS = {
    "Type": "Application",
    "Name": "Passage",
    "GenericName": "Screensaver",
    "Comment": "Choose the look of your screensaver",
    "Categories": "Settings;DesktopSettings;",
    "Keywords": "screensaver;tunnel;coaster;",
    "StartupWMClass": "passage",
}


def paths() -> tuple[Path, Path]:
    """Return the paths of the menu entry and its icon.

    The entry is named after the window's app id, so that the desktop gives the window this icon
    too.
    """
    from platformdirs import user_data_path

    return user_data_path() / "applications/passage.desktop", data_folder() / "icon.svg"


def entry_files(start_words: Sequence[str]) -> list[File]:
    entry, icon = paths()
    ours = {"Exec": desktop_entry.exec_line([*start_words, "settings"]), "Icon": str(icon)}
    picture = files("passage.install").joinpath("icon.svg").read_bytes()
    return [File(icon, picture), desktop_entry.edited(entry, ours, USUAL_KEYS)]
