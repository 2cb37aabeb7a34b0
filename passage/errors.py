"""Failures that the user can mend. Each reaches them as one line and an exit status."""

import sys
from contextlib import suppress

AMPLE_MEMORY = 2**31  # bytes of address space, in which any driver loads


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
    with suppress(OSError):  # standard error may be closed
        print("passage:", *text.splitlines(), file=sys.stderr, flush=True)


def memory_limit() -> str:
    """Return advice about `ulimit -v` if it is low enough to stop a library loading, or else ""."""
    if sys.platform != "win32":
        import resource

        if 0 < (limit := resource.getrlimit(resource.RLIMIT_AS)[0]) < AMPLE_MEMORY:
            return f"memory is limited to {limit >> 20} MB, so raise `ulimit -v`"
    return ""
