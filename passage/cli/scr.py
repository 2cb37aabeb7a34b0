"""Passage.scr, as Windows starts it: /s to show, /p HWND to preview, /c or nothing to set up."""

import re
from collections.abc import Sequence

_SWITCH = re.compile(r"[/-]([a-z])\s*:?\s*(\d*)", re.IGNORECASE)


def command_for(words: Sequence[str]) -> list[str] | None:
    """Return Passage's own arguments for these switches.

    Return None if there is nothing to do, as for /a, which changed the password on old versions of
    Windows.
    """
    found = _SWITCH.match(" ".join(words))
    match (found[1].lower(), found[2]) if found else ("c", ""):
        case "s", _:
            return ["--fullscreen", "--unattended"]
        case "p" | "l", window if window:
            return ["--window-id", window, "--unattended"]
        case "c", _:
            return ["settings"]
    return None
