"""The signals that ask a command to end."""

import os
import signal
from collections.abc import Callable
from typing import NoReturn

from passage.files import discard_drafts


def stop(number: int) -> NoReturn:
    """Exit at once, after killing any video encoder and removing any half-written file.

    Raising an exception would not do: Python may be inside ctypes, which would wrap it in its own,
    or inside a finaliser, which would drop it.
    """
    import psutil

    for child in psutil.Process().children():
        child.kill()
        child.wait()
    discard_drafts()
    os._exit(128 + number)


def on_stop(handler: Callable[[signal.Signals], object]) -> None:
    """Take over the signals that ask us to end, except one that is ignored, as under nohup."""
    for number in signal.Signals:
        asks_to_end = number.name in ("SIGINT", "SIGTERM", "SIGHUP")
        if asks_to_end and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda caught, _: handler(signal.Signals(caught)))
