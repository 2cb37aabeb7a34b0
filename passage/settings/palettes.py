"""The named colour schemes.

A line added here appears in the options and the keys, and after `make generated` in the panel.
"""

from typing import NamedTuple


class Palette(NamedTuple):
    """sRGB colours in hex. They follow one another along the tunnel in this order, and repeat."""

    hoops: tuple[str, ...]
    track: tuple[str, ...]
    sky: tuple[str, str]  # at the horizon, and above it
    in_auto: bool = True
    # Seconds of ride from one colour to the next; "auto" uses the longest of its palettes.
    seconds: float = 1.5


PALETTES = {
    "synthwave": Palette(
        ("ff2a8d", "d83cff", "7a5cff", "ff3cb0"), ("ffa230",), ("ff28b0", "7840ff")
    ),
    "aurora": Palette(("1cffa0", "10e8e0", "70ff70", "10ffc0"), ("ff58d0",), ("10c0ff", "30ff90")),
    "ember": Palette(("ffb02e", "ff7434", "ff4868", "ff8c28"), ("38b0ff",), ("ff2878", "d030e0")),
    "glacier": Palette(("30e0ff", "2890ff", "90e8ff", "40b0ff"), ("ffb060",), ("2878ff", "20c8ff")),
    "orchid": Palette(("ff48c8", "b048ff", "ff70a8", "e050ff"), ("20ffd8",), ("c838ff", "ff48a0")),
    "lagoon": Palette(("10ffd0", "18c8ff", "10f0f0", "30ffa8"), ("ff9030",), ("1090ff", "10d0d0")),
    "gold": Palette(("ffc838", "ffa030", "ffe080", "ffb428"), ("ff50a0",), ("2070ff", "20d0e0")),
    "jade": Palette(("48ff60", "b0ff38", "18ff98", "78ff48"), ("ffc040",), ("10c8a0", "20a0ff")),
    "rainbow": Palette(
        ("ff5060", "ff9828", "ffe830", "38ff68", "18d8ff", "4860ff", "d848ff"),
        ("b8d0ff",),
        ("5060ff", "e048ff"),
        in_auto=False,
        seconds=0.4,
    ),
}
