"""The draw calls of the world. Only those that the place has are made."""

from dataclasses import replace

from passage.render.constants import Shared
from passage.render.contents import Contents
from passage.render.part import Layer, Part

STARS = 1500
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


def world_parts(contents: Contents) -> list[Part]:
    """The parts of each layer come in order from far to near."""
    fields, far = contents.fields, []
    if "planet" in fields:
        ring = 2 * (Shared.PLANET_SIDES + 1)
        far.append(_part("planet", "planet", ring, 1))
        far += [replace(_part("rings", "planet", ring, 1), kind=1)] * ("rings" in fields)
    if "aurora" in fields:
        far.append(_part("aurora", "aurora", 2 * (Shared.AURORA_COLUMNS + 1), CURTAINS))
    mirrored = far * ("mirror" in fields)
    if "ranges" in fields:
        far.append(_part("ranges", "ranges", 2 * (Shared.RANGE_SIDES + 1), 1))
        mirrored.append(far[-1])
    if "clouds" in fields:
        far.append(_part("clouds", "clouds", 6 * Shared.PUFF_ROWS**2))

    lights = [_part("stars", "stars", 3 * STARS)]
    if "grid" in fields:
        grid = _part("grid", "grid", 2 * (GRID_SEGMENTS + 1), Shared.GRID_LINES, GRID_SEGMENTS)
        lights.append(replace(grid, fragment="ride/line.frag"))
    return [*_backdrop(contents), *map(Part.reflected, mirrored), *map(Part.in_world, far), *lights]
