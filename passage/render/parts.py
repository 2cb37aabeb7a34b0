"""What a frame draws, and in what order.

the world, reflections, walls ----------------------> SOFT --stretched--> SHARP <-- all edges
halos --> GLOW --blurred--> ACROSS --> BLOOM --> GLOW --^
"""

from passage.render.part import Extent, Layer, Part, Style
from passage.render.ride_parts import RideParts
from passage.render.world_parts import world_parts
from passage.tunnel.camera import POSE
from passage.tunnel.stations import STATION
from passage.tunnel.tunnel import Stretch

OPEN = 0.3  # the vista at which walls begin to fall away


def _cover(shader: str, source: Layer, layer: Layer, blends: bool, kind: int = 0) -> Part:
    """Fills one layer from another."""
    name, shaders = source.name.lower(), ("layers/cover.vert", f"layers/{shader}.frag")
    return Part(name, *shaders, 4, 1, kind, layer=layer, blends=blends, source=source)


JOINS = (
    _cover("blur", Layer.GLOW, Layer.ACROSS, blends=False),
    _cover("blur", Layer.ACROSS, Layer.BLOOM, blends=False, kind=1),
    _cover("stretch", Layer.BLOOM, Layer.GLOW, blends=True),
    _cover("stretch", Layer.GLOW, Layer.SOFT, blends=True),
    _cover("stretch", Layer.SOFT, Layer.SHARP, blends=False),
)


def parts(style: Style, stretch: Stretch, extent: Extent) -> list[Part]:
    first, last = stretch.poses[[0, -1], POSE["place"]].astype(int)
    near = stretch.stations[max(first - extent.back - 2, 0) : last + extent.reach + 2]
    ride = RideParts(style, near, extent)
    is_open = not style.solid or bool(near[:, STATION["vista"]].max() > OPEN)

    drawn = world_parts(stretch.poses, extent) if is_open else []
    if is_open and stretch.poses[:, POSE["mirror"]].any():
        drawn += ride.reflections()
    if style.solid:
        drawn += ride.walls()
    drawn += [*ride.halos(), *ride.sharp(is_open)]

    def within(*layers: Layer) -> list[Part]:
        return [part for layer in layers for part in drawn if part.layer is layer]

    return [*within(Layer.MASK, Layer.SOFT, Layer.GLOW), *JOINS, *within(Layer.SHARP)]
