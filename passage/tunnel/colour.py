"""Colour along the tunnel: a chain of stops from the palettes, blended round the hue circle.

Blending is done in OKLCh (https://bottosson.github.io/posts/oklab/), where the way from one hue to
another keeps its chroma. A straight line through RGB would pass through grey.
"""

import math
from functools import cache

import numpy as np

from passage.settings.options import Settings
from passage.settings.palettes import PALETTES, Palette
from passage.settings.times import SECOND
from passage.tunnel.phase import Floats, Times, dice

STOPS_PER_PALETTE = 28  # with --palette auto
GAMMA = 2.2
MAX_RED_SHARE = 0.72  # of linear light; WCAG holds reds from 0.8 up to a stricter flash limit
GREY = 0.02  # chroma below which a colour has no hue of its own

RGB_TO_LMS = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
LMS_TO_LAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)
LMS_TO_RGB, LAB_TO_LMS = np.linalg.inv(RGB_TO_LMS), np.linalg.inv(LMS_TO_LAB)


@cache
def _lch(colour: str) -> tuple[float, float, float]:
    linear = (np.array(list(bytes.fromhex(colour))) / 255) ** GAMMA
    lightness, a, b = LMS_TO_LAB @ np.cbrt(RGB_TO_LMS @ (linear / linear.max()))
    return lightness, math.hypot(a, b), math.atan2(b, a)


def _neon(lightness: Floats, chroma: Floats, hue: Floats) -> Floats:
    """Display RGB at full brightness: a tube's colour is a matter of hue and saturation alone."""
    lab = np.array([lightness, chroma * np.cos(hue), chroma * np.sin(hue)])
    linear = np.maximum(LMS_TO_RGB @ (LAB_TO_LMS @ lab) ** 3, 0)
    linear[1:] += np.maximum(linear[0] / MAX_RED_SHARE - linear.sum(axis=0), 0) / 2
    shown: Floats = (linear / linear.max(axis=0)).T ** (1 / GAMMA)
    return shown


def blend(colours: list[str], places: Floats) -> Floats:
    """The colour at each place, where colours[n] lies at n."""
    stops = np.array([_lch(colour) for colour in colours])
    start, end = stops[:-1].copy(), stops[1:].copy()
    for one, other in ((start, end), (end, start)):
        one[:, 2] = np.where(one[:, 1] < GREY, other[:, 2], one[:, 2])
    change = end - start
    change[:, 2] = (change[:, 2] + math.pi) % math.tau - math.pi
    stop = places.astype(int)
    x = (places - stop)[:, None]
    return _neon(*(start[stop] + change[stop] * x * x * (3 - 2 * x)).T)


class Colours:
    def __init__(self, settings: Settings, seed: int) -> None:
        chance = dice(seed, "palettes")
        self._first_stop = int(chance.random() * 1000)
        if settings.colors:
            # The track runs half a cycle behind the hoops, so that it stands out from them.
            half = len(settings.colors) // 2
            track = settings.colors[half:] + settings.colors[:half]
            self._palettes = [Palette(settings.colors, track)]
        elif settings.palette == "auto":
            good = (palette for palette in PALETTES.values() if palette.in_auto)
            self._palettes = sorted(good, key=lambda _: chance.random())
        else:
            self._palettes = [PALETTES[settings.palette]]

    def along(self, times: Times) -> tuple[Floats, Floats]:
        """The colours of the hoops and of the track at a rising row of times."""
        apart = round(max(palette.seconds for palette in self._palettes) * SECOND)
        stop, into = divmod(times.epoch, apart)
        places = (into + times.offsets * SECOND) / apart
        first = math.floor(places[0])
        hoops, track = [], []
        for ahead in range(first, math.floor(places[-1]) + 2):
            n = self._first_stop + stop + ahead
            palette = self._palettes[n // STOPS_PER_PALETTE % len(self._palettes)]
            hoops.append(palette.hoops[n % len(palette.hoops)])
            track.append(palette.track[n % len(palette.track)])
        return blend(hoops, places - first), blend(track, places - first)
