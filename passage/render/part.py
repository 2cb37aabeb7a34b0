"""One draw call, and what decides how much of the ride and the world a frame draws."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple


class Layer(Enum):
    """Where a part is drawn."""

    MASK = auto()  # how far away the walls are
    GLOW = auto()  # halos, drawn very small
    ACROSS = auto()  # smaller still, those blurred one way
    BLOOM = auto()  # and then the other
    SOFT = auto()  # the world and the walls, but for their edges
    SHARP = auto()  # the view itself


@dataclass(frozen=True)
class Part:
    """Loose triangles, or a number of strips. Its shaders see kind, count, mirror and layer."""

    name: str
    vertex: str
    fragment: str
    vertices: int
    strips: int = 0
    kind: int = 0
    count: int = 0
    mirror: int = 0
    layer: Layer = Layer.SHARP
    blends: bool = True  # premultiplied, so with no alpha it adds; else it replaces
    source: Layer | None = None  # that it reads

    def soft(self, mirror: int = 0) -> "Part":
        return replace(self, layer=Layer.SOFT, mirror=mirror)


class Style(NamedTuple):
    halos: float = 1.0  # their width; where more is lit, wide ones would only wash out
    bloom: float = 1.0
    wire: bool = False  # every hoop and thread is lit, and evenly
    solid: bool = False  # walls and a floor


# One for each of STYLES in options.py.
STYLES = {
    "coaster": Style(),
    "wire": Style(halos=0.7, wire=True),
    "tunnel": Style(halos=0.8, bloom=0.6, solid=True),
}


class Extent(NamedTuple):
    """In stations, except where it says."""

    sight: int
    reach: int
    back: int  # the reach behind the car
    segments: int  # in a rail, to the end of its reach
    columns: int  # of the horizon
    track: bool
