"""What each style draws, and in what order."""

import math
from enum import Enum, auto
from typing import NamedTuple

from passage.opengl import GL
from passage.options import Settings
from passage.tunnel.tunnel import Stretch

# The shaders count on these.
HOOP_VERTICES = 66
RAILS, RIBBONS, THREADS = 2, 3, 12
SPARKS_PER_STATION, SPARK_SIGHT = 6, 0.5
PUFFS, PUFF_VERTICES = 4, 8
WALL_VERTICES = 50
STICK_VERTICES = 6

STARS = 900


class Layer(Enum):
    SURFACE = auto()  # opaque, and hides what is behind it
    REFLECTION = auto()  # light that shows only where it is under the floor
    LIGHT = auto()


class Part(NamedTuple):
    shaders: tuple[str, str]
    layer: Layer
    primitive: int
    vertices: int
    instances: int = 1


def _sticks(shader: str, count: float) -> Part:
    vertices = STICK_VERTICES * math.ceil(count)
    return Part((shader, "neon.frag"), Layer.LIGHT, GL.GL_TRIANGLES, vertices)


def _strips(shaders: tuple[str, str], layer: Layer, vertices: int, count: float) -> Part:
    return Part(shaders, layer, GL.GL_TRIANGLE_STRIP, vertices, math.ceil(count))


def parts(
    settings: Settings, stretch: Stretch, reach: float, ways: int, segments: int
) -> list[Part]:
    """`reach` is in stations. `ways` is 2 if the tunnel behind the car is wanted too, else 1."""
    look = stretch.stations.look
    strands = RAILS
    if settings.style == "wire":
        strands += RIBBONS + 2 * THREADS
    elif look["threads"].any():
        strands += RIBBONS + THREADS
    elif look["ribbons"].any():
        strands += RIBBONS

    rows, strand_vertices = reach * ways, 2 * (segments * ways + 1)
    tubes = [
        _strips(("hoops.vert", "neon.frag"), Layer.LIGHT, HOOP_VERTICES, rows / 2 + 1),
        _strips(("strands.vert", "neon.frag"), Layer.LIGHT, strand_vertices, strands),
    ]
    lights = [
        _strips(("haze.vert", "haze.frag"), Layer.LIGHT, PUFF_VERTICES, PUFFS * ways),
        *tubes,
        *([_sticks("ties.vert", rows + 1)] if settings.track else []),
        _sticks("sparks.vert", (rows * SPARK_SIGHT + 1) * SPARKS_PER_STATION),
    ]
    if settings.style != "tunnel":
        return [*lights, _sticks("stars.vert", STARS)]
    return [
        _strips(("floor.vert", "floor.frag"), Layer.SURFACE, 2 * math.ceil(rows + 3), 1),
        *(tube._replace(layer=Layer.REFLECTION) for tube in tubes),
        _strips(("walls.vert", "walls.frag"), Layer.SURFACE, WALL_VERTICES, rows / 2 + 2),
        *lights,
    ]
