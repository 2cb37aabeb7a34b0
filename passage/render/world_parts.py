"""The draw calls of the world. Only those that the place has are made."""

from dataclasses import replace

from passage.render.constants import Shared
from passage.render.contents import Contents
from passage.render.part import Extent, Part

STARS = 1500
CURTAINS, RANGES, GRID_SEGMENTS = 2, 2, 10


def _part(name: str, shader: str, vertices: int, strips: int = 0, count: int = 0) -> Part:
    """Its fragment shader has its name."""
    return Part(name, f"world/{shader}.vert", f"world/{name}.frag", vertices, strips, count=count)


def _backdrop(contents: Contents) -> list[Part]:
    def dome(name: str, half: int, blends: bool = False) -> Part:
        return replace(_part(name, "dome", 12).soft(), kind=half, blends=blends)

    if contents.is_grounded:
        return [dome("sky", 1), dome("ground", -1)]
    fading = [dome("ground", -1, blends=True)] if "ground" in contents.fields else []
    return [dome("sky", 1), dome("sky", -1), *fading]


def world_parts(contents: Contents, extent: Extent) -> list[Part]:
    """The parts of each layer come in order from far to near."""
    mirrors = (0, Shared.IN_GROUND) if "mirror" in contents.fields else (0,)
    parts = [*_backdrop(contents), _part("stars", "stars", 3 * STARS)]
    if "planet" in contents.fields:
        ring = 2 * (Shared.PLANET_SIDES + 1)
        parts += [_part("planet", "planet", ring, 1).soft(mirror) for mirror in mirrors]
        parts.append(_part("limb", "planet", ring, 1))
        if "rings" in contents.fields:
            parts.append(replace(_part("rings", "planet", ring, 1), kind=1))
    if "aurora" in contents.fields:
        aurora = _part("aurora", "aurora", 2 * (Shared.AURORA_COLUMNS + 1), CURTAINS)
        parts += [aurora.soft(mirror) for mirror in mirrors]
    if "ranges" in contents.fields:
        shape = "ranges", 2 * (extent.columns + 1), RANGES, extent.columns
        parts += [_part("ranges", *shape).soft(), _part("skyline", *shape)]
    if "clouds" in contents.fields:
        parts.append(_part("clouds", "clouds", 6 * Shared.PUFF_ROWS**2).soft())
    if "grid" in contents.fields:
        grid = _part("grid", "grid", 2 * (GRID_SEGMENTS + 1), Shared.GRID_LINES, GRID_SEGMENTS)
        parts.append(replace(grid, fragment="ride/line.frag"))
    return parts
