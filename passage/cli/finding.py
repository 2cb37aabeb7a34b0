"""One line of `passage doctor`."""

from dataclasses import dataclass

SELECT = "passage install --select"


@dataclass(frozen=True)
class Finding:
    """It is a fault if it has a fix."""

    topic: str
    text: str
    fix: str = ""
