"""What a chapter is made of, and the limits within which the ride and the picture stay sound."""

from dataclasses import dataclass, field, fields
from typing import Any

POLYGONS = ("triangle", "square", "hexagon", "octagon")
SHAPE = ("size", "morph", "spokes", "braid", *POLYGONS)
MOST_SPOKES = 20
SHAPE_BLEND = 4.0  # s; a quicker change of shape would look like a kink


def _from(low: float, high: float, default: float) -> Any:
    return field(default=default, metadata={"span": (low, high)})


def _share(default: float = 0.0) -> Any:
    return _from(0, 1, default)


def _brightness(default: float = 0.0) -> Any:
    return _from(0, 2, default)


@dataclass(frozen=True)
class Scene:
    """How the tunnel looks for a while. Brightnesses are near 1 for full and 0 for absent."""

    seconds: int = field(metadata={"span": (8, 120)})
    blend: float = _from(0.1, 8, SHAPE_BLEND)  # s to replace the scene before
    turns: int = _from(-20, 20, 0)  # whole turns that hoops and strands make about the axis

    size: float = _from(0.6, 3, 1.0)  # of the cross-section
    morph: float = _share(1.0)  # how much of the outline is left to the morphing waves
    triangle: float = _share()  # shares of the outline; what remains is round
    square: float = _share()
    hexagon: float = _share()
    octagon: float = _share()

    beat: float = _brightness(1.0)  # of every fourth hoop
    offbeat: float = _brightness(0.8)  # and of those between
    contrast: float = _share()  # how far every fourth hoop takes the track's colour
    arcs: float = _from(0, 32, 0.0)  # pieces that a hoop is broken into
    gap: float = _share()  # of each piece that is dark

    vista: float = _share()  # how far hoops thin out and walls fall away for a set piece

    ribbons: float = _brightness()  # of three thick strands along the wall
    threads: float = _brightness()  # and of thin ones, which the wire style always shows
    spokes: int = _from(0, MOST_SPOKES, 12)  # the number of those
    braid: int = _from(0, 3, 0)  # turns that they make in about 100 m, every other one each way
    dashed: float = _share()  # of each thread that is dark

    sparks: float = _share(0.12)  # of the sparks that are lit
    haze: float = _brightness(1.0)  # of the light round the bend, in the solid style
    pulses: float = _brightness(0.6)  # of the light that runs along the tunnel

    def __post_init__(self) -> None:
        for each in fields(self):
            (low, high), value = each.metadata["span"], getattr(self, each.name)
            if not low <= value <= high or (each.type is int and value % 1):
                number = "a whole number" if each.type is int else "a number"
                raise ValueError(f"{each.name} takes {number} from {low} to {high}, not {value}")
        if sum(getattr(self, name) for name in POLYGONS) + max(polygon_share(self.morph), 0) > 1:
            raise ValueError(
                "the polygons' shares come to more than the whole outline; "
                "a morph above 2/3 takes a share too, so lower that or them"
            )


def polygon_share(morph: Any) -> Any:
    """Of the outline, for the morphing waves. A little polygon in a circle looks only lumpy."""
    return 3 * morph - 2


@dataclass(frozen=True)
class Chapter:
    elements: tuple[str, ...]  # the kind of each, in order; see tunnel/elements.py
    scenes: tuple[Scene, ...]

    def __post_init__(self) -> None:
        if not self.scenes:
            raise ValueError("a chapter takes one scene or more")
        for before, scene in zip([None, *self.scenes], self.scenes, strict=False):
            alike = before and all(getattr(before, each) == getattr(scene, each) for each in SHAPE)
            if scene.blend < SHAPE_BLEND and not alike:
                raise ValueError(f"a blend under {SHAPE_BLEND} s may change only the light")

    @property
    def seconds(self) -> int:
        return sum(scene.seconds for scene in self.scenes)
