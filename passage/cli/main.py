"""Picks the command and turns its failures into one line."""

import os
import sys
import time
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from passage.cli.commands import split
from passage.cli.hosting import is_hosted
from passage.errors import PassageError, memory_limit, note

RESPAWN_PAUSE = 2.0  # s


def _mute_libraries() -> None:
    """Drivers print warnings from C, and some hosts write whatever is printed across the screen."""
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
    _discard(2)


def _discard(descriptor: int) -> None:
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), descriptor)


def _run(command: str, words: Sequence[str]) -> int:
    try:
        return int(import_module(f"passage.cli.{command}").run(words))
    finally:
        try:
            sys.stdout.flush()
        except OSError:
            _discard(1)  # otherwise Python flushes again at exit, and prints a long error
            raise


def run(words: Sequence[str]) -> int:
    command, words = split(words)
    hosted = command == "ride" and is_hosted(words)
    if hosted and sys.platform != "win32" and not sys.flags.dev_mode:
        _mute_libraries()
    try:
        return _run(command, words)
    except PassageError as error:
        note(str(error))
        status = error.status
    except BrokenPipeError:  # the reader closed the pipe early, as `head` does
        status = 1
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        hint = memory_limit() or "PYTHONDEVMODE=1 shows where"
        note(f"unexpected {error!r}; {hint}")
        status = 1
    if hosted:
        time.sleep(RESPAWN_PAUSE)  # xsecurelock restarts a failed saver at once, for ever
    return status
