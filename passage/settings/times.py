"""Lengths of time, as text."""

import re
from fractions import Fraction

SECOND = 10**9  # all times are whole nanoseconds
UNITS = {"y": 31_557_600, "d": 86_400, "h": 3_600, "m": 60, "s": 1}  # seconds; a year is 365.25 d

_NUMBER = r"(\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})"
_LARGER = ("y|yrs?|years?", "d|days?", "h|hrs?|hours?", "m|mins?|minutes?")
_SECONDS = "s|secs?|seconds?"
UNIT = re.compile("|".join([*_LARGER, _SECONDS]), re.IGNORECASE)
_SPELT = "".join(f"(?:{_NUMBER} ?(?:{unit}) ?)?" for unit in _LARGER)
_SPELT = f"(?=.){_SPELT}(?:{_NUMBER} ?(?:{_SECONDS})?)?"
# The two empty groups stand for years and days, which this form lacks.
_CLOCK = r"()()(?:(\d{1,9}):(?=[0-5]?\d:))?(\d{1,9}):([0-5]\d(?:\.\d{1,20})?)"


def read_time(text: str) -> int:
    """Return the nanoseconds in a time such as 90, 5min, 12h30m or 1:30:00, or raise ValueError."""
    pattern = _CLOCK if ":" in text else _SPELT
    if not (found := re.fullmatch(pattern, text.strip(), re.ASCII | re.IGNORECASE)):
        raise ValueError(text)
    parts = zip(found.groups(), UNITS.values(), strict=True)
    return round(sum(Fraction(amount or 0) * seconds for amount, seconds in parts) * SECOND)


def write_time(time: int) -> str:
    """The exact time, as in 12h30m0.25s."""
    seconds, nanoseconds = divmod(time, SECOND)
    text = ""
    for unit in "ydhm":
        amount, seconds = divmod(seconds, UNITS[unit])
        text += f"{amount}{unit}" if amount else ""
    if seconds or nanoseconds or not text:
        text += f"{seconds}.{nanoseconds:09}".rstrip("0").rstrip(".") + "s"
    return text
