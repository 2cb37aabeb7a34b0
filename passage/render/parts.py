"""What a frame draws, and in what order.

the world, reflections, walls ----------------------> SOFT --stretched--> SHARP <-- all edges
halos --> GLOW --blurred--> ACROSS --> BLOOM --> GLOW --^
"""

from passage.render.cast import Cast
from passage.render.part import Extent, Layer, Part, Style
from passage.render.ride_parts import RideParts
from passage.render.world_parts import world_parts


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


def parts(style: Style, cast: Cast, extent: Extent) -> list[Part]:
    ride, drawn = RideParts(cast, extent), []
    if cast.is_open:
        drawn += world_parts(cast, extent) + ride.reflections() * ("mirror" in cast.fields)
    if style.solid:
        drawn += ride.walls()
    drawn += [*ride.halos(), *ride.sharp()]

    def within(*layers: Layer) -> list[Part]:
        return [part for layer in layers for part in drawn if part.layer is layer]

    return [*within(Layer.MASK, Layer.SOFT, Layer.GLOW), *JOINS, *within(Layer.SHARP)]
