"""Picks the command and turns its failures into one line."""

import os
import sys
import time
from collections.abc import Sequence
from importlib import import_module

from passage.errors import PassageError, report

# Each is the module of that name in passage.commands, with a `run(words)` that returns the status.
COMMANDS = ("render", "install", "uninstall", "doctor", "soak")
RESPAWN_PAUSE = 2.0  # s


def _is_hosted(words: Sequence[str]) -> bool:
    """Told without parsing, since the failure may be that the words do not parse."""
    flags = {word.lstrip("-").partition("=")[0] for word in words}
    return bool(os.environ.get("XSCREENSAVER_WINDOW") or flags & {"root", "window-id"})


def run(words: Sequence[str]) -> int:
    command = "ride"
    if words and words[0] in COMMANDS:
        command, *words = words
    try:
        return int(import_module(f"passage.commands.{command}").run(words))
    except PassageError as error:
        status = report(error)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        status = report(PassageError(f"unexpected {error!r}; PYTHONDEVMODE=1 shows where"))
    if command == "ride" and _is_hosted(words):
        time.sleep(RESPAWN_PAUSE)  # xsecurelock restarts a failed saver at once, for ever
    return status
