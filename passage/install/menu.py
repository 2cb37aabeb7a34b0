"""Passage's entry in a Linux desktop's menu of programs."""

import os
import re
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from passage.files import File, data_folder


def exec_line(words: Sequence[str]) -> str:
    """Quoted as the Desktop Entry Specification asks: once as a word, and again as a value."""

    def quoted(word: str) -> str:
        if re.fullmatch(r"[\w/.+@,-]+", word):
            return word
        return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'

    return _escaped(" ".join(map(quoted, words)).replace("%", "%%"))


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")


def paths() -> tuple[Path, Path]:
    """The entry is named for the window's app id, which gives the window its icon too."""
    from platformdirs import user_data_path

    return user_data_path() / "applications/passage.desktop", data_folder() / "icon.svg"


def entry_files(start_words: Sequence[str]) -> list[File]:
    entry, icon = paths()
    text = f"""\
[Desktop Entry]
Type=Application
Name=Passage
GenericName=Screensaver
Comment=Choose the look of your screensaver
Exec={exec_line([*start_words, "settings"])}
Icon={_escaped(str(icon))}
Categories=Settings;DesktopSettings;
Keywords=screensaver;tunnel;coaster;
StartupWMClass=passage
"""
    picture = files("passage.install").joinpath("icon.svg").read_bytes()
    return [File(icon, picture), File(entry, os.fsencode(text))]
