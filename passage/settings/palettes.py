"""The named colour schemes.

A line added here appears in the options and the keys, and after `make generated` in the panel.
"""

from typing import NamedTuple


class Palette(NamedTuple):
    """sRGB colours in hex, met in this order along the tunnel, round and round."""

    hoops: tuple[str, ...]
    track: tuple[str, ...]
    in_auto: bool = True
    seconds: float = 1.5  # of ride from one colour to the next; auto takes its slowest


PALETTES = {
    "synthwave": Palette(("ff2a8d", "b03cff", "3d6bff", "10d8ff", "7a4dff"), ("ffa230",)),
    "aurora": Palette(("1cffa0", "10d0ff", "7060ff", "20b8ff"), ("ff58d0",)),
    "ember": Palette(("ffb02e", "ff7434", "ff3c80", "c040ff", "ff5070"), ("38b0ff",)),
    "glacier": Palette(("30e0ff", "2880ff", "8068ff", "40a8ff"), ("ffb060",)),
    "orchid": Palette(("ff48c8", "9848ff", "5858ff", "d050ff"), ("20ffd8",)),
    "lagoon": Palette(("10ffd0", "18a8ff", "3860ff", "10d8ff", "30ffa8"), ("ff9030",)),
    "rainbow": Palette(
        ("ff5060", "ff9828", "ffe830", "38ff68", "18d8ff", "4860ff", "d848ff"),
        ("b8d0ff",),
        in_auto=False,
        seconds=0.4,
    ),
}
