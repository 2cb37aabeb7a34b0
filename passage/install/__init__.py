"""Makes Passage the screensaver of each kind of desktop, checks that, and undoes it."""

from dataclasses import dataclass

SELECT = "passage install --select"
SEE_IT = "See it now: passage --fullscreen. Choose its look: passage settings"


@dataclass(frozen=True)
class Finding:
    """One line of `passage doctor`. It is a fault if it has a fix."""

    topic: str
    text: str
    fix: str = ""
