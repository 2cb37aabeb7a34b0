"""Tells whether a host has given us a window to draw in."""

import os
import sys
from collections.abc import Sequence

from passage.settings.spelling import plain

HOST_VARIABLE = "XSCREENSAVER_WINDOW"


def _flags(words: Sequence[str]) -> set[str]:
    return {plain(word.partition("=")[0]) for word in words if word.startswith("-")}


def is_hosted(words: Sequence[str]) -> bool:
    """This does not use the parser, since the answer also matters when the words do not parse."""
    flags = _flags(words)
    offered = "root" in flags or bool(os.environ.get(HOST_VARIABLE))
    return "window-id" in flags or (
        offered and not flags & {"window", "fullscreen", "monitor", "wallpaper"}
    )


def is_unattended(words: Sequence[str]) -> bool:
    """Whether a program started us.

    If so, stopping with an error would leave a black screen, and nobody would read the message.
    """
    flags = _flags(words)
    if flags & {"watched", "unattended"}:
        return True
    by_id = "window-id" in flags and not sys.stderr.isatty()
    return is_hosted(words) and (by_id or bool(os.environ.get(HOST_VARIABLE)))
