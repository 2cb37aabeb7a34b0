"""What each style draws, and in what order."""

import math
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from passage.render import constants as c
from passage.tunnel.tunnel import Stretch

STARS = 900
STICK_VERTICES = 6
TIGHT_TWIST = 0.3  # rad from one station to the next, as in a helix


class Style(NamedTuple):
    halos: float = 1.0  # their width; where more is lit, wide ones would only wash out
    reach: float = 1.0  # share of the stretch's that is drawn
    wire: bool = False  # every hoop and thread is lit, and evenly
    solid: bool = False  # walls and a floor


# One for each of STYLES in options.py.
STYLES = {
    "coaster": Style(),
    "wire": Style(halos=0.65, wire=True),
    "tunnel": Style(halos=0.6, reach=0.6, solid=True),
}


class Layer(Enum):
    SURFACE = auto()  # opaque, and hides what is behind it
    REFLECTION = auto()  # light, mirrored in the floor, that shows only where it is under it
    LIGHT = auto()


class Part(NamedTuple):
    """One draw call: loose triangles, or a number of strips."""

    name: str
    vertex: str
    fragment: str
    vertices: int
    strips: int = 0
    kind: int = 0  # of strand
    segments: int = 0  # in a strand, from the car to the end of its reach
    layer: Layer = Layer.LIGHT


class Extent(NamedTuple):
    """How much of the tunnel to draw."""

    reach: float  # stations
    behind: bool  # whether as much again is wanted behind the car
    segments: int  # in a rail
    track: bool


def parts(style: Style, stretch: Stretch, extent: Extent) -> list[Part]:
    look, ways = stretch.stations.look, 1 + extent.behind
    rows = math.ceil(extent.reach * ways) + 1
    rings = rows // 2 + 1
    twist = math.sqrt(abs(np.diff(stretch.stations.spin)).max() / TIGHT_TWIST)

    def strands(name: str, kind: int, count: int) -> Part:
        segments = round(extent.segments * (1 if kind == c.RAIL else 0.6 + 1.7 * twist))
        vertices = 2 * (segments * ways + 1)
        return Part(name, "strands.vert", "neon.frag", vertices, count, kind, segments)

    tubes = [Part("hoops", "hoops.vert", "neon.frag", 4 * c.NOTCHES + 2, rings)]
    if look["ribbons"].any():
        tubes.append(strands("ribbons", c.RIBBON, c.RIBBONS))
    if style.wire or look["threads"].any():
        tubes.append(strands("threads", c.THREAD, c.THREADS * (1 + style.wire)))
    track = [
        strands("rails", c.RAIL, 2),
        Part("ties", "ties.vert", "neon.frag", STICK_VERTICES * rows),
    ]
    sparks = math.ceil(rows * c.SPARK_SIGHT) * c.SPARKS
    lights = [
        *tubes,
        *(track if extent.track else []),
        Part("sparks", "sparks.vert", "neon.frag", STICK_VERTICES * sparks),
    ]
    if not style.solid:
        haze = Part("haze", "haze.vert", "disc.frag", c.PUFF_SIDES, c.PUFFS * ways)
        return [haze, *lights, Part("stars", "stars.vert", "disc.frag", 3 * STARS)]
    # Reflections spill past the floor's edge, so the walls come after them.
    return [
        Part("floor", "floor.vert", "floor.frag", 2 * (rings + 1), c.LANES, layer=Layer.SURFACE),
        *(tube._replace(name="reflections", layer=Layer.REFLECTION) for tube in tubes),
        Part(
            "walls", "walls.vert", "walls.frag", 2 * (c.WALL_SIDES + 1), rings, layer=Layer.SURFACE
        ),
        *lights,
    ]
