"""Tells whether a host has given us a window to draw in."""

import os
from collections.abc import Sequence

HOST_VARIABLE = "XSCREENSAVER_WINDOW"


def is_hosted(words: Sequence[str]) -> bool:
    """Told without parsing, since it also matters when the words do not parse."""
    flags = {word.lstrip("-").partition("=")[0] for word in words if word.startswith("-")}
    offered = "root" in flags or bool(os.environ.get(HOST_VARIABLE))
    return "window-id" in flags or (offered and not flags & {"window", "fullscreen", "monitor"})
