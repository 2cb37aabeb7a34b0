"""One draw call, and what decides how much of the ride and the world a frame draws."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

IN_GROUND, IN_FLOOR = 1, 2  # what a reflection is mirrored in


class Layer(Enum):
    """Where a part is drawn."""

    REFLECTION = auto()  # what the ground gives back, as if it were a flat mirror
    WORLD = auto()  # the sky, the ground and all that is solid, with its depth
    GLOW = auto()  # halos, drawn very small
    ACROSS = auto()  # smaller still, those blurred one way
    BLOOM = auto()  # and then the other
    SHARP = auto()  # the world upscaled, and the lights on top of it
    TIGHT = auto()  # narrow halos, which go into the sharp layer too
    SCREEN = auto()  # the view itself; without HDR, the sharp layer is this too


SMALL_LAYERS = (Layer.REFLECTION, Layer.WORLD, Layer.GLOW)


class Depth(Enum):
    """What a part of the world does with the depth buffer, where there is one."""

    IGNORE = auto()
    SOLID = auto()  # it hides what is behind it, and its faces that look away are left out
    WRITE = auto()  # it hides all that was drawn before it, wherever that is
    TEST = auto()  # it is hidden by what is solid
    BEHIND = auto()  # it shows only behind something solid, as a reflection in that


class Batch(NamedTuple):
    """The props of one form that are in view."""

    form: int  # its index in FORMS
    is_near_first: bool = False
    is_solid: bool = False  # whether it leaves out those that are still fading in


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
    depth: Depth = Depth.IGNORE
    batch: Batch | None = None  # if it is drawn once for each of those props, with COUNT vertices

    def in_world(self, depth: Depth = Depth.IGNORE) -> Part:
        return replace(self, layer=Layer.WORLD, depth=depth)

    def reflected(self) -> Part:
        """Its image in the ground."""
        return replace(self, layer=Layer.REFLECTION, mirror=IN_GROUND)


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
    track: bool
    hdr: bool
