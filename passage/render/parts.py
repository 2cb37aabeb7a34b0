"""What a frame draws, and in what order.

mirrored sky and lights --> REFLECTION --rippled by the ground--.
sky, ground, scenery and walls ---------------------------------+--> WORLD
halos --> GLOW --blurred--> ACROSS --> BLOOM --> GLOW ----------'      | upscaled
                                                                       v
lights, which the world's depth hides; with HDR, tight halos too --> SHARP --> SCREEN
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
    _cover("upscale", Layer.GLOW, Layer.WORLD, blends=True),
    _cover("upscale", Layer.WORLD, Layer.SHARP, blends=False),
)
TONE_MAP = _cover("tone", Layer.SHARP, Layer.SCREEN, blends=False)


def parts(style: Style, contents: Contents, extent: Extent) -> list[Part]:
    ride, drawn = RideParts(contents, extent), []
    if contents.is_open:
        drawn += world_parts(contents) + ride.on_the_ground()
    if style.solid:
        drawn += ride.walls()
    drawn += [*ride.halos(Layer.GLOW), *ride.halos(Layer.TIGHT) * extent.hdr, *ride.sharp()]

    def within(*layers: Layer) -> list[Part]:
        return [part for layer in layers for part in drawn if part.layer is layer]

    small, full = (
        within(Layer.REFLECTION, Layer.WORLD, Layer.GLOW),
        within(Layer.TIGHT, Layer.SHARP),
    )
    return [*small, *JOINS, *full, *[TONE_MAP] * extent.hdr]
