"""Failures that the user can mend. Each reaches them as one line and an exit status."""

import sys
from contextlib import suppress


class PassageError(Exception):
    """The message names the cause and the remedy."""

    status = 1


class UsageError(PassageError):
    """The command line is wrong."""

    status = 2


class Declined(PassageError):
    """There is nothing to do, and that is no fault."""

    status = 0


def note(text: str) -> None:
    with suppress(OSError):  # nobody may be listening
        print("passage:", *text.splitlines(), file=sys.stderr, flush=True)


def report(error: PassageError) -> int:
    """Tell the user, and return the exit status."""
    note(str(error))
    return error.status
