"""What a frame draws, and in what order.

the world, reflections, walls ----------------------> SOFT --upscaled---> SHARP <-- all edges
halos --> GLOW --blurred--> ACROSS --> BLOOM --> GLOW --^
"""

from passage.render.contents import Contents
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
    _cover("upscale", Layer.BLOOM, Layer.GLOW, blends=True),
    _cover("upscale", Layer.GLOW, Layer.SOFT, blends=True),
    _cover("upscale", Layer.SOFT, Layer.SHARP, blends=False),
)


def parts(style: Style, contents: Contents, extent: Extent) -> list[Part]:
    ride, drawn = RideParts(contents, extent), []
    if contents.is_open:
        drawn += world_parts(contents, extent) + ride.reflections() * ("mirror" in contents.fields)
    if style.solid:
        drawn += ride.walls()
    drawn += [*ride.halos(), *ride.sharp()]

    def within(*layers: Layer) -> list[Part]:
        return [part for layer in layers for part in drawn if part.layer is layer]

    return [*within(Layer.MASK, Layer.SOFT, Layer.GLOW), *JOINS, *within(Layer.SHARP)]
