"""What each style draws, and in what order."""

import math
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from passage.options import Settings
from passage.tunnel.tunnel import Stretch

# The shaders count on these.
HOOP_VERTICES, WALL_VERTICES, STICK_VERTICES = 98, 50, 6
RAIL, RIBBON, THREAD = range(3)
SPARKS_PER_STATION, SPARK_SIGHT = 6, 0.5
LANES = 8
PUFFS, PUFF_VERTICES = 3, 12

STARS = 900
TIGHT_TWIST = 0.3  # rad from one station to the next, as in a helix


class Layer(Enum):
    SURFACE = auto()  # opaque, and hides what is behind it
    REFLECTION = auto()  # light, mirrored in the floor, that shows only where it is under it
    LIGHT = auto()


class Part(NamedTuple):
    """One draw call: loose triangles, or a number of strips."""

    vertex: str
    fragment: str
    vertices: int
    strips: int = 0
    kind: int = 0  # for a shader that draws several kinds of thing
    segments: int = 0  # in a strand, from the car to the end of its reach
    layer: Layer = Layer.LIGHT


class Extent(NamedTuple):
    """How much of the tunnel to draw."""

    reach: float  # stations
    behind: bool  # whether as much again is wanted behind the car
    segments: int  # in a strand that bends only as the tunnel does


def parts(settings: Settings, stretch: Stretch, extent: Extent) -> list[Part]:
    look, wire, ways = stretch.stations.look, settings.style == "wire", 1 + extent.behind
    rows = math.ceil(extent.reach * ways) + 1
    hoops = rows // 2 + 1
    twist = math.sqrt(abs(np.diff(stretch.stations.spin)).max() / TIGHT_TWIST)

    def strands(kind: int, count: int) -> Part:
        segments = (
            extent.segments if kind == RAIL else round(extent.segments * (0.55 + 1.75 * twist))
        )
        return Part("strands.vert", "neon.frag", 2 * (segments * ways + 1), count, kind, segments)

    tubes = [Part("hoops.vert", "neon.frag", HOOP_VERTICES, hoops)]
    if look["ribbons"].any():
        tubes.append(strands(RIBBON, 3))
    if wire or look["threads"].any():
        tubes.append(strands(THREAD, 24 if wire else 12))
    track = [strands(RAIL, 2), Part("ties.vert", "neon.frag", STICK_VERTICES * rows)]
    sparks = math.ceil(rows * SPARK_SIGHT) * SPARKS_PER_STATION
    lights = [
        *tubes,
        *(track if settings.track else []),
        Part("sparks.vert", "neon.frag", STICK_VERTICES * sparks),
    ]
    if settings.style != "tunnel":
        haze = Part("haze.vert", "disc.frag", PUFF_VERTICES, PUFFS * ways)
        return [haze, *lights, Part("stars.vert", "disc.frag", 3 * STARS)]
    return [
        Part("floor.vert", "floor.frag", 2 * (hoops + 1), LANES, layer=Layer.SURFACE),
        tubes[0]._replace(
            layer=Layer.REFLECTION, strips=hoops // 2 + 2 + extent.behind * hoops // 4
        ),
        *(tube._replace(layer=Layer.REFLECTION) for tube in tubes[1:]),
        Part("walls.vert", "walls.frag", WALL_VERTICES, hoops, layer=Layer.SURFACE),
        *lights,
    ]
