"""The signals that ask a command to end."""

import signal
from collections.abc import Callable
from typing import NoReturn


class Stopped(BaseException):
    """Raised by a signal's handler, so that half-written files are removed on the way out."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


def stop(number: int) -> NoReturn:
    raise Stopped(number)


def on_stop(handler: Callable[[signal.Signals], object]) -> None:
    """Take over the signals that ask us to end, except one that is ignored, as under nohup."""
    for number in signal.Signals:
        asks_to_end = number.name in ("SIGINT", "SIGTERM", "SIGHUP")
        if asks_to_end and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda caught, _: handler(signal.Signals(caught)))
