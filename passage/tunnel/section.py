"""The cross-section of the tunnel.

An outline is a weighted Minkowski sum of a disc and of regular polygons that each enclose the unit
circle, scaled to a half-width and a half-height. Any blend is thus convex, has straight sides
and truly round corners, and encloses the ellipse of those half-axes.
"""

from typing import NamedTuple

import numpy as np

from passage.settings.options import Settings
from passage.settings.scene import POLYGONS, polygon_share
from passage.tunnel.curves import Floats, ease, envelope
from passage.tunnel.phase import Loop, Times, Waves, dice

RADIUS = 3.3  # m
MIN_ROUNDNESS = 0.24  # a corner any sharper would fold the inside of its halo
FLOOR_SHARE = 0.84  # of the half-height, from the axis down to the track
MAX_FLOOR = 3.2  # m; in a larger tunnel the track hangs in mid-air
EYE_HEIGHT = 1.15  # m from the track up to the heartline
WALL = 0.35  # m from a hoop out to the solid style's wall
TAPER = 14  # stations either way over which the tunnel narrows for a tight spot
SIDES = np.array([3, 4, 6, 8])  # of each of POLYGONS
CORNER_REACH = 1 / np.cos(np.pi / SIDES) - 1  # beyond the unit circle
FIRMNESS = 8  # power in a soft minimum: the higher, the nearer to a hard one

# Each wave is a period in s and an amplitude.
CORNER_WAVES = ((17.0, 0.7), (29.0, 0.5))  # hexagonal below zero, octagonal above
ASPECT_WAVES = ((13.0, 0.15), (31.0, 0.13))  # log of width over the mean radius
GIRTH_WAVES = ((8.3, 0.06), (21.0, 0.11))  # log of the mean radius


class Sections(NamedTuple):
    half_width: Floats  # m
    half_height: Floats
    floor: Floats  # m from the axis down to the track
    polygons: Floats  # a share for each of POLYGONS


def _soft_minimum(limit: float, values: Floats) -> Floats:
    least: Floats = (limit**-FIRMNESS + values**-FIRMNESS) ** (-1 / FIRMNESS)
    return least


class Morph:
    def __init__(self, settings: Settings, seed: int, loop: Loop | None) -> None:
        self._amount = settings.morph / 100
        self._corners = Waves(dice(seed, "corners"), CORNER_WAVES, loop)
        self._aspect = Waves(dice(seed, "aspect"), ASPECT_WAVES, loop)
        self._girth = Waves(dice(seed, "girth"), GIRTH_WAVES, loop)

    def sections(self, times: Times, scene: dict[str, Floats], room: Floats) -> Sections:
        """They shrink, where they must, to keep within `room` of the heartline."""
        corners = 2.0 * self._amount * self._corners(times)
        polygons = ease(np.array([scene[name] for name in POLYGONS]))
        polygons[2:] += ease(polygon_share(scene["morph"])) * ease(np.array([-corners, corners]))
        polygons = polygons.T * (1 - MIN_ROUNDNESS)

        amount = self._amount * scene["morph"]
        radius = RADIUS * scene["size"] * np.exp(amount * self._girth(times))
        aspect = np.exp(amount * self._aspect(times))
        outermost = radius * np.maximum(aspect, 1 / aspect) * (1 + polygons @ CORNER_REACH)
        wanted = outermost + FLOOR_SHARE * radius / aspect
        radius *= _soft_minimum(1.0, (EYE_HEIGHT - WALL - envelope(-room, TAPER)) / wanted)
        floor = _soft_minimum(MAX_FLOOR, FLOOR_SHARE * radius / aspect)
        return Sections(radius * aspect, radius / aspect, floor, polygons)
