"""Failures that the user can mend. Each reaches them as one line and an exit status."""


class PassageError(Exception):
    """The message names the cause and the remedy."""

    status = 1


class UsageError(PassageError):
    """The command line is wrong."""

    status = 2
