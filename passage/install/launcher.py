"""How a host starts this copy of Passage, whatever its PATH and working directory."""

import os
import re
import shlex
import sys
import sysconfig
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
IN_HOME = ".local/share/passage/passage"
SYSTEM_WIDE_COPY = "run `sudo make install` in a checkout of Passage"
_FROM_FOLDER = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); from passage.__main__ import main; main()"
)


def _is_installed() -> bool:
    """Whether the interpreter finds this copy by itself: in its library, or by pip install -e."""
    library = Path(sysconfig.get_path("purelib"))
    editable = (
        Path(os.fsdecode(pth.read_bytes().strip())) for pth in library.glob("*passage*.pth")
    )
    return any(folder.resolve() == PACKAGE.parent for folder in (library, *editable))


def start_words() -> list[str]:
    """Return the command that starts this copy of Passage.

    It is the script that pip made, or else this interpreter with the package's folder on its path.
    """
    script = Path(sysconfig.get_path("scripts"), "passage")
    if script.is_file() and _is_installed():
        return [str(script)]
    return [sys.executable, "-P", "-c", _FROM_FOLDER, str(PACKAGE.parent)]


def script(words: list[str]) -> bytes:
    text = f'#!/bin/sh\n# Written by passage install.\nexec {shlex.join(words)} "$@"\n'
    return os.fsencode(text)


def is_plain(program: str) -> bool:
    """Whether this path needs no quoting or escaping in xscreensaver's list.

    xscreensaver skips a quoted program in random mode, and its settings window breaks an escaped
    one when it saves.
    """
    return bool(re.fullmatch(r"/[\w/.+@,-]+", program))


def user_script() -> Path:
    return Path.home() / IN_HOME


def needs_user_script() -> bool:
    words = start_words()
    return len(words) > 1 or not is_plain(words[0])


def program() -> str:
    """What to name in ~/.xscreensaver."""
    path = str(user_script()) if needs_user_script() else start_words()[0]
    return path if is_plain(path) else f'/usr/bin/env "$HOME/{IN_HOME}"'


def sudo_line(command: str) -> str:
    """A command with our full path, since sudo's PATH has neither ~/.local/bin nor a venv."""
    words = start_words()
    if len(words) > 1 and is_current(user_script(), script(words)):
        words = [str(user_script())]
    return shlex.join(["sudo", *words, command, "--system"])


def is_current(path: Path, content: bytes) -> bool:
    return os.access(path, os.R_OK) and path.is_file() and path.read_bytes() == content


def starts_this_copy(path: Path) -> bool:
    words = start_words()
    own = (Path(words[0]).resolve(), PACKAGE.parent / "hacks/passage")
    return path.resolve() in own or is_current(path, script(words))
