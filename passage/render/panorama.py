"""The mountains at the horizon, as a picture of half the way round it.

They are so far off that they never shift, so a real terrain is viewed once, here, and a frame only
lights the result. The terrain is a grid of bearings and distances about the eye. Each column of the
picture shows, at each altitude, the nearest point of its bearing that reaches so high.

           altitude |         ___/\\          . . . hidden
                    |   /\\   / . . .\\
                eye o__/ . \\_/          distance -->
"""

import math
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from passage.render.noise import TURNS
from passage.tunnel.curves import Floats, ease

WIDTHS = (256, 512, 768, 1536, 3072)  # columns that the picture may have
DEPTH_SHARE, HEIGHT_SHARE = 1 / 12, 1 / 12  # rows of the terrain and of the picture, to a column
DEEPER = 3.5  # half the horizon is this many times as long as the terrain is deep
COARSEST = 4.0  # cycles of the largest ridges in half the horizon
ROUGHNESS = 0.4  # the height of each octave of ridges, against the one before
TALLEST = 1.65  # what the octaves come to on the highest peak


def columns_for(focal: float) -> int:
    """About one for each pixel, and so few enough not to shimmer."""
    return max((width for width in WIDTHS if width < 1.15 * math.pi * focal), default=WIDTHS[0])


def _terrain(columns: int, rows: int) -> Floats:
    """Altitudes from 0 to 1. More columns give the same mountains with finer ridges."""
    most = round(WIDTHS[-1] * DEPTH_SHARE), WIDTHS[-1] // 2 + 1
    phases = np.frombuffer(Random(3).randbytes(math.prod(most)), np.uint8).reshape(most)
    down, across = np.fft.fftfreq(rows, 1 / rows).astype(int), np.arange(columns // 2 + 1)
    waves = TURNS[phases[down][:, across]]
    octave = np.log2(np.hypot(DEEPER * down[:, None], across) / COARSEST + 1e-9)

    height, weight = np.zeros((rows, columns)), np.ones((rows, columns))
    for number in range(int(math.log2(columns / COARSEST)) - 1 - (columns == WIDTHS[-1])):
        band = np.fft.irfft2(waves * np.maximum(1 - abs(octave - number), 0), (rows, columns))
        ridges = np.maximum(1 - 0.5 * abs(band) / band.std(), 0) ** 1.5
        height += weight * ridges
        weight *= ROUGHNESS * np.minimum(0.45 + ridges, 1.15)  # valleys are smoother than peaks
    distance = np.linspace(0, 1, rows)[:, None]
    terrain: Floats = (height / TALLEST) ** 1.3 * (0.25 * ease(6 * distance) + 0.75 * distance**1.5)
    return np.minimum(terrain, 0.98)


@lru_cache(maxsize=2)
def texels(columns: int) -> NDArray[np.uint8]:
    """Rows of RGBA from the horizon up.

    They hold how far the slope faces left, how steep it is, its distance, and how much of the
    texel it covers.
    """
    rows, lines = round(columns * DEPTH_SHARE), round(columns * HEIGHT_SHARE)
    terrain = _terrain(columns, rows)
    distance = np.linspace(0, 1, rows)[:, None] + 0 * terrain
    leftwards = (np.roll(terrain, -1, 1) - np.roll(terrain, 1, 1)) * columns / (22 * distance + 8)
    towards = np.gradient(terrain, axis=0) * rows / (14 * distance + 4)
    facts = 0.5 + 0.5 * np.tanh(leftwards), np.tanh(np.hypot(leftwards, towards)), distance

    # With each column raised above the one before, one interpolation serves them all. Two samples
    # to a texel smooth the edges where one ridge hides another.
    skyline = np.maximum.accumulate(terrain) + 1e-6 * distance
    raised, altitudes = (
        2.0 * np.arange(columns),
        (np.arange(2 * lines)[:, None] + 0.5) / (2 * lines),
    )
    sought = np.clip(altitudes, 0, terrain.max(axis=0) - 1e-4) + raised
    found = np.interp(sought, (skyline + raised).T.ravel(), np.arange(terrain.size))
    before, share = found.astype(int), found % 1
    channels = [
        flat[before] * (1 - share) + flat[before + 1] * share
        for flat in (fact.T.ravel() for fact in facts)
    ]
    channels.append(np.clip((skyline[-1] - altitudes) * lines + 0.5, 0, 1))
    picture = np.dstack(channels).reshape(lines, 2, columns, 4).mean(axis=1)
    rounded: NDArray[np.uint8] = (255 * picture + 0.5).astype(np.uint8)
    return rounded
