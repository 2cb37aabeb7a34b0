"""The cross-section of the tunnel.

An outline is a weighted Minkowski sum of a disc and of regular polygons that each enclose the unit
circle, stretched to a half-width and a half-height. Any blend is thus convex, has straight sides
and truly round corners, and encloses the ellipse of those half-axes.
"""

from typing import NamedTuple

import numpy as np

from passage.settings.options import Settings
from passage.tunnel.phase import Floats, Times, Waves, dice, ease
from passage.tunnel.scene import POLYGONS, polygon_share

RADIUS = 3.3  # m
MIN_ROUNDNESS = 0.24  # a corner any sharper would fold the inside of its halo
FLOOR_SHARE = 0.84  # of the half-height, from the axis down to the track
MAX_FLOOR = 3.2  # m; in a larger tunnel the track hangs in mid-air

CORNER_WAVES = ((17.0, 0.7), (29.0, 0.5))  # hexagonal below zero, octagonal above
ASPECT_WAVES = ((13.0, 0.15), (31.0, 0.13))  # log of width over the mean radius
GIRTH_WAVES = ((8.3, 0.06), (21.0, 0.11))  # log of the mean radius


class Sections(NamedTuple):
    half_width: Floats  # m
    half_height: Floats
    floor: Floats  # m from the axis down to the track
    polygons: Floats  # a share for each of POLYGONS


class Morph:
    def __init__(self, settings: Settings, seed: int) -> None:
        self._amount = settings.morph / 100
        self._corners = Waves(dice(seed, "corners"), CORNER_WAVES)
        self._aspect = Waves(dice(seed, "aspect"), ASPECT_WAVES)
        self._girth = Waves(dice(seed, "girth"), GIRTH_WAVES)

    def sections(self, times: Times, look: dict[str, Floats]) -> Sections:
        amount = self._amount * look["morph"]
        radius = RADIUS * look["size"] * np.exp(amount * self._girth(times))
        aspect = np.exp(amount * self._aspect(times))
        half_height = radius / aspect
        floor = ((FLOOR_SHARE * half_height) ** -8 + MAX_FLOOR**-8) ** (-1 / 8)  # a soft minimum

        corners = 2.0 * self._amount * self._corners(times)
        polygons = ease(np.array([look[name] for name in POLYGONS]))
        polygons[2:] += ease(polygon_share(look["morph"])) * ease(np.array([-corners, corners]))
        return Sections(radius * aspect, half_height, floor, polygons.T * (1 - MIN_ROUNDNESS))
