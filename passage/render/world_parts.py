"""The draw calls of the world. Only those that the place has are made."""

from dataclasses import replace

from passage.render.constants import Shared
from passage.render.contents import Contents
from passage.render.part import Batch, Depth, Layer, Part
from passage.settings.places import FORMS

STARS = 1500
# How many specks of light each of these has.
SPECKS = {
    "sprawl": 1400,
    "snow": 700,
    "meteors": Shared.METEORS,
    "fireworks": Shared.ROCKETS * Shared.EMBERS,
}
CURTAINS, GRID_SEGMENTS = 2, 10


def _part(name: str, shader: str, vertices: int, strips: int = 0, count: int = 0) -> Part:
    """Its fragment shader has its name."""
    return Part(name, f"world/{shader}.vert", f"world/{name}.frag", vertices, strips, count=count)


def _backdrop(contents: Contents) -> list[Part]:
    def dome(name: str, half: int) -> Part:
        return replace(_part(name, name, 12).in_world(), kind=half, blends=False)

    sky = [dome("sky", 1), *[dome("sky", -1)] * (not contents.is_grounded)]
    if "ground" not in contents.fields:
        return sky
    ground = replace(dome("ground", -1), blends=not contents.is_grounded, source=Layer.REFLECTION)
    return [*sky, dome("sky", -1).reflected(), ground]


def _specks(name: str, count: int) -> Part:
    return Part(name, f"world/{name}.vert", "world/speck.frag", 3 * count)


def _props(index: int, kind: int) -> Part:
    form = FORMS[index]
    shaders, count = (f"scenery/{form.name}.{stage}" for stage in ("vert", "frag")), form.vertices
    batch = Batch(index, kind != Shared.EDGES, kind == Shared.BODIES)
    part = Part(
        form.name, next(shaders), next(shaders), count, form.is_strip, kind, count, batch=batch
    )
    return part.in_world(Depth.TEST if form.is_flat else Depth.SOLID)


def world_parts(contents: Contents, hdr: bool) -> list[Part]:
    """Solid scenery comes first, so that nothing behind it is shaded. The rest is far to near."""
    fields, far = contents.fields, []
    if "planet" in fields:
        ring = 2 * (Shared.PLANET_SIDES + 1)
        far.append(_part("planet", "planet", ring, 1 + Shared.MOONS))
        far += [replace(_part("rings", "planet", ring, 1), kind=1)] * ("rings" in fields)
    if "aurora" in fields:
        far.append(_part("aurora", "aurora", 2 * (Shared.AURORA_COLUMNS + 1), CURTAINS))
    mirrored = far * ("mirror" in fields)
    if "ranges" in fields:
        far.append(_part("ranges", "ranges", 2 * (Shared.RANGE_SIDES + 1), 1))
        mirrored += far[-1:] * ("mirror" in fields)
    if "clouds" in fields:
        far.append(_part("clouds", "clouds", 6 * Shared.PUFF_ROWS**2))

    lights = [_specks("stars", STARS)]
    lights += [_specks(name, count) for name, count in SPECKS.items() if name in fields]
    lights += [replace(_specks("sprawl", 2 * SPECKS["sprawl"]), kind=SPECKS["sprawl"])] * (
        hdr and "sprawl" in fields
    )
    if "grid" in fields:
        grid = _part("grid", "grid", 2 * (GRID_SEGMENTS + 1), Shared.GRID_LINES, GRID_SEGMENTS)
        lights.append(replace(grid, fragment="ride/line.frag"))
    lights += [
        replace(_specks("beacons", 1), count=3, batch=Batch(index))
        for index in contents.forms
        if FORMS[index].has_beacon
    ]

    distant = [*_backdrop(contents), *map(Part.reflected, mirrored), *map(Part.in_world, far)]
    opaque = [index for index in contents.forms if FORMS[index].is_opaque]
    if opaque:
        distant = [
            part.in_world(Depth.TEST) if part.layer is Layer.WORLD else part for part in distant
        ]
    return [
        *(replace(_props(index, Shared.BODIES), blends=False) for index in opaque),
        *distant,
        *(_props(index, Shared.WHOLE).reflected() for index in opaque * ("mirror" in fields)),
        *(_props(index, Shared.EDGES) for index in contents.forms),
        *lights,
    ]
