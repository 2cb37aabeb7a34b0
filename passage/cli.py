"""Picks the command and turns its failures into one line."""

import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from passage.errors import PassageError, Stopped, report

# Each is the module of that name in passage.commands, with a `run(words)` that returns the status.
COMMANDS = ("render", "install", "uninstall", "doctor", "soak")
RESPAWN_PAUSE = 2.0  # s


def on_stop(handler: Callable[[signal.Signals], object]) -> None:
    """Take over the signals that ask us to end, except one that is ignored, as under nohup."""
    for number in signal.Signals:
        asks_to_end = number.name in ("SIGINT", "SIGTERM", "SIGHUP")
        if asks_to_end and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda caught, _: handler(signal.Signals(caught)))


def _is_hosted(words: Sequence[str]) -> bool:
    """Told without parsing, since the failure may be that the words do not parse."""
    flags = {word.lstrip("-").partition("=")[0] for word in words}
    hosted = "root" in flags or os.environ.get("XSCREENSAVER_WINDOW")
    return bool(
        "window-id" in flags or (hosted and not flags & {"window", "fullscreen", "monitor"})
    )


def _mute_libraries() -> None:
    """Drivers print warnings from C, and some hosts write whatever is printed across the screen."""
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
    _discard(2)


def _discard(descriptor: int) -> None:
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), descriptor)


def _run(command: str, words: Sequence[str]) -> int:
    try:
        return int(import_module(f"passage.commands.{command}").run(words))
    finally:
        try:
            sys.stdout.flush()
        except OSError:
            _discard(1)  # or Python tries again as it exits, and complains at length
            raise


def run(words: Sequence[str]) -> int:
    command = "ride"
    if words and words[0] in COMMANDS:
        command, *words = words
    hosted = command == "ride" and _is_hosted(words)
    if hosted and not sys.flags.dev_mode:
        _mute_libraries()
    try:
        return _run(command, words)
    except PassageError as error:
        status = report(error)
    except Stopped as stopped:
        os._exit(stopped.status)  # unloading Python and Mesa would take a sixth of a second
    except BrokenPipeError:  # the reader has all that it wanted
        status = 1
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        status = report(PassageError(f"unexpected {error!r}; PYTHONDEVMODE=1 shows where"))
    if hosted:
        time.sleep(RESPAWN_PAUSE)  # xsecurelock restarts a failed saver at once, for ever
    return status
