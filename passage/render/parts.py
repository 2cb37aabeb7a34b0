"""What a frame draws, and in what order.

mirrored sky and lights --> REFLECTION --rippled by the ground--.
sky, ground, scenery and walls ---------------------------------+--> WORLD
halos --> GLOW --blurred--> ACROSS --> BLOOM --> GLOW ----------'      | upscaled
                                                                       v
lights, which the world's depth hides; with HDR, tight halos too --> SHARP --> SCREEN
"""

from passage.render.contents import Contents
from passage.render.part import SMALL_LAYERS, Extent, Layer, Part, Style
from passage.render.ride_parts import RideParts
from passage.render.world_parts import world_parts


def _cover(shader: str, source: Layer, layer: Layer, blends: bool, kind: int = 0) -> Part:
    """Fills one layer from another."""
    name, shaders = source.name.lower(), ("layers/cover.vert", f"layers/{shader}.frag")
    return Part(name, *shaders, 4, 1, kind, layer=layer, blends=blends, source=source)


# The lights of the sharp layer dim themselves at a cut, and this dims all the rest.
DIP = Part("dip", "layers/dip.vert", "layers/shade.frag", 4, 1, layer=Layer.WORLD)
JOINS = (
    _cover("blur", Layer.GLOW, Layer.ACROSS, blends=False),
    _cover("blur", Layer.ACROSS, Layer.BLOOM, blends=False, kind=1),
    _cover("upscale", Layer.BLOOM, Layer.GLOW, blends=True),
    _cover("upscale", Layer.GLOW, Layer.WORLD, blends=True),
    DIP,
    _cover("upscale", Layer.WORLD, Layer.SHARP, blends=False),
)
TONE_MAP = _cover("tone", Layer.SHARP, Layer.SCREEN, blends=False)


def parts(style: Style, contents: Contents, extent: Extent) -> list[Part]:
    ride, drawn = RideParts(contents, extent), []
    if contents.is_open:
        drawn += world_parts(contents, extent.hdr) + ride.on_the_ground()
    if style.solid:
        drawn += ride.walls()
    drawn += ride.halos(Layer.GLOW)
    small = sorted(
        (part for part in drawn if part.layer in SMALL_LAYERS), key=lambda part: part.layer.value
    )
    full = [part for part in drawn if part.layer not in SMALL_LAYERS] + ride.faint()
    full += ride.halos(Layer.TIGHT) * extent.hdr + ride.bright()
    return [*small, *JOINS, *full, *[TONE_MAP] * extent.hdr]
