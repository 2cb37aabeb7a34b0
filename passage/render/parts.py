"""What a frame draws, and in what order."""

import math

import numpy as np

from passage.render import constants as c
from passage.render.part import Blend, Extent, Layer, Part, Style
from passage.tunnel.camera import POSE
from passage.tunnel.curves import Floats
from passage.tunnel.stations import STATION
from passage.tunnel.tunnel import Stretch

STARS = 1500
ROD = 6  # vertices
CURTAINS, RANGES, GRID_SEGMENTS = 3, 2, 12
TIGHT_TWIST = 0.3  # rad from one station to the next, as in a helix
BRAID_TWIST = math.tau / 64  # and for each turn of a braid
OPEN = 0.3  # the vista at which walls begin to fall away


def _tube(name: str, shader: str, vertices: int, strips: int = 0, **more: int) -> Part:
    return Part(name, f"ride/{shader}.vert", "ride/neon.frag", vertices, strips)._replace(**more)  # type: ignore[arg-type]


def _tunnel(style: Style, near: Floats, extent: Extent) -> list[Part]:
    """The hoops, beats first, and the strands."""

    def hoops(name: str, first: int, groups: int, behind: float) -> Part:
        count = math.ceil(extent.sight * (1 + behind) / (2 * c.BAR)) + 1
        return _tube(name, "hoops", 4 * c.NOTCHES + 2, groups * count, kind=first, count=count)

    parts = [hoops("beats", 2, 3, c.HINDSIGHT), hoops("hoops", 0, 2, extent.back / extent.reach)]
    spin = abs(np.diff(near[:, STATION["spin"]])).max()
    if near[:, STATION["ribbons"]].any():
        parts.append(_strands("ribbons", c.RIBBON, c.RIBBONS, extent, spin))
    lit = near[near[:, STATION["threads"]] + style.wire > 0]
    if spokes := round(lit[:, STATION["spokes"]].max(initial=0)):
        twist = spin + BRAID_TWIST * lit[:, STATION["braid"]].max()
        parts.append(_strands("threads", c.THREAD, spokes, extent, twist))
    return parts


def _strands(name: str, kind: int, strands: int, extent: Extent, twist: float = 0.0) -> Part:
    share = 1 if kind == c.RAIL else 0.55 + 1.5 * math.sqrt(twist / TIGHT_TWIST)
    segments = round(extent.segments * share)
    vertices = 2 * (segments * (1 + bool(extent.back)) + 1)
    return _tube(name, "strands", vertices, strands, kind=kind, count=segments)


def _rods(name: str, to_a_row: int, rows: float) -> Part:
    return _tube(name, name, ROD * to_a_row * (math.ceil(rows) + 1))


def _walls(extent: Extent) -> list[Part]:
    def way(kind: int, reach: int) -> Part:
        rings = math.ceil(max(c.WALL_REACH * reach, 4) / 2) + 2
        vertices = 2 * (c.WALL_SIDES + 1)
        part = Part("walls", "ride/walls.vert", "ride/walls.frag", vertices, rings, kind, rings)
        return part.soft(blend=Blend.OVER)

    return [way(-1, extent.back), way(1, extent.reach)]


def _world(poses: Floats, extent: Extent) -> tuple[list[Part], list[Part]]:
    """Its soft parts and its sharp ones."""

    def has(*names: str) -> bool:
        return all(poses[:, POSE[name]].any() for name in names)

    def part(name: str, vertices: int, strips: int = 0, **more: int) -> Part:
        made = Part(name, f"world/{name}.vert", f"world/{name}.frag", vertices, strips)
        return made._replace(blend=Blend.OVER, **more)  # type: ignore[arg-type]

    sky = part("sky", 12, kind=1).soft(vertex="world/dome.vert", blend=Blend.REPLACE)
    soft, sharp = [sky], [part("stars", 3 * STARS)]
    is_solid = (poses[:, POSE["ground"]] == 1).all()
    if not is_solid:
        soft.append(sky._replace(kind=-1))
    if has("ground"):
        blend = Blend.REPLACE if is_solid else Blend.OVER
        soft.append(sky._replace(name="ground", fragment="world/ground.frag", kind=-1, blend=blend))
    mirrors = (0, c.IN_GROUND) if has("mirror") else (0,)
    if has("planet"):
        planet = part("planet", 2 * (c.PLANET_SIDES + 1), 1)
        soft += [planet.soft(mirror=mirror) for mirror in mirrors]
        sharp.append(planet._replace(fragment="world/limb.frag"))
        if has("rings"):
            sharp.append(planet._replace(name="rings", fragment="world/rings.frag", kind=1))
    if has("aurora"):
        aurora = part("aurora", 2 * (c.AURORA_COLUMNS + 1), CURTAINS)
        soft += [aurora.soft(mirror=mirror) for mirror in mirrors]
    if has("ranges"):
        ranges = part("ranges", 2 * (extent.columns + 1), RANGES, count=extent.columns)
        soft.append(ranges.soft())
        sharp.append(ranges._replace(fragment="world/skyline.frag"))
    if has("clouds"):
        soft.append(part("clouds", ROD * c.PUFF_ROWS**2).soft())
    if has("grid"):
        grid = part("grid", 2 * (GRID_SEGMENTS + 1), c.GRID_LINES, count=GRID_SEGMENTS)
        grid = grid._replace(fragment="ride/neon.frag")
        soft.append(grid.soft())
        sharp.append(grid)
    return soft, sharp


def _cover(shader: str, source: Layer, layer: Layer, blend: Blend) -> Part:
    part = Part(source.name.lower(), "layers/cover.vert", f"layers/{shader}.frag", 4, 1)
    return part._replace(layer=layer, blend=blend, source=source)


BLOOM = (
    _cover("blur", Layer.GLOW, Layer.ACROSS, Blend.REPLACE),
    _cover("blur", Layer.ACROSS, Layer.BLOOM, Blend.REPLACE)._replace(kind=1),
    _cover("stretch", Layer.BLOOM, Layer.GLOW, Blend.OVER),
)
STRETCHES = (
    _cover("stretch", Layer.GLOW, Layer.SOFT, Blend.OVER),
    _cover("stretch", Layer.SOFT, Layer.SHARP, Blend.REPLACE),
)


def parts(style: Style, stretch: Stretch, extent: Extent) -> list[Part]:
    first, last = stretch.poses[[0, -1], POSE["place"]].astype(int)
    near = stretch.stations[max(first - extent.back - 2, 0) : last + extent.reach + 2]
    is_open = not style.solid or bool(near[:, STATION["vista"]].max() > OPEN)
    rows, far_rows = extent.reach + extent.back, extent.sight * (1 + c.HINDSIGHT)

    tunnel = _tunnel(style, near, extent)
    glowing, plain, mirrored = list(tunnel), [], tunnel[:1]
    if extent.track:
        layout = _tube("layout", "layout", 2 * (math.ceil(far_rows / 2) + 1), 1)
        supports = _rods("supports", 2, far_rows / c.BAR)
        glowing += [_strands("rails", c.RAIL, 3, extent), *[layout] * is_open]
        plain += [_rods("ties", c.TIE_RODS, c.TIE_REACH * rows), *[supports] * is_open]
        mirrored += [layout, supports]
        if near[:, STATION["drive"]].any():
            plain.append(_rods("drives", c.DRIVE_RODS, rows))
    plain.append(_rods("sparks", c.SPARKS, c.SPARK_REACH * rows))

    soft, sharp = _world(stretch.poses, extent) if is_open else ([], [])
    if is_open and stretch.poses[:, POSE["mirror"]].any():
        soft += [part.soft(name="reflections", mirror=c.IN_GROUND) for part in mirrored]
    mask = []
    if style.solid:
        walls = _walls(extent)
        mask = [part._replace(fragment="ride/mask.frag", layer=Layer.MASK) for part in walls]
        soft += [*walls, *(part.soft(name="sheen", mirror=c.IN_FLOOR) for part in tunnel)]
        plain.append(_strands("seams", c.SEAM, c.STAVES, extent))
    halos = [part._replace(name="halos", layer=Layer.GLOW, blend=Blend.SCREEN) for part in glowing]
    return [*mask, *halos, *BLOOM, *soft, *STRETCHES, *sharp, *plain, *glowing]
