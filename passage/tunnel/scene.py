"""What a chapter is made of, and the limits within which the ride and the picture stay sound."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

POLYGONS = ("triangle", "square", "hexagon", "octagon")
SHAPE = ("size", "morph", *POLYGONS)
SHAPE_BLEND = 4.0  # s; a quicker change of shape would jolt the seat
FEWEST_CHAPTERS = 3  # for a shuffle in which none follows itself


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
    # m/s above the usual. The track drops or climbs to pay for a change, and at --hills 200 one
    # from end to end of this span is all but a sheer drop.
    pace: float = _from(-2.5, 6, 0.0)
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

    ribbons: float = _brightness()  # of three thick strands along the wall
    threads: float = _brightness()  # and of nine thin ones between them
    dashed: float = _share()  # of each thread that is dark

    sparks: float = _share(0.12)  # of the sparks that are lit
    stars: float = _brightness(0.5)
    haze: float = _brightness(1.0)  # of the glow ahead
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


def check_deck(chapters: Mapping[str, Sequence[Scene]]) -> None:
    if len(chapters) < FEWEST_CHAPTERS or not all(chapters.values()):
        raise ValueError(f"a deck takes {FEWEST_CHAPTERS} chapters or more, each with a scene")
    for name, scenes in chapters.items():
        for before, scene in zip([None, *scenes], scenes, strict=False):
            alike = before and all(getattr(before, each) == getattr(scene, each) for each in SHAPE)
            if scene.blend < SHAPE_BLEND and not alike:
                raise ValueError(f"{name}: a blend under {SHAPE_BLEND} s may change only the light")
