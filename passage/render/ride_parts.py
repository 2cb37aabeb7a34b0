"""The draw calls of the ride: its hoops, strands, track and walls, their halos and reflections."""

import math
from dataclasses import replace

from passage.render.constants import Shared
from passage.render.contents import Contents
from passage.render.part import Depth, Extent, Layer, Part

SEGMENTS = {
    Shared.RAIL: 1.3,
    Shared.RIBBON: 2.5,
    Shared.THREAD: 2.0,
    Shared.SEAM: 0.85,
    Shared.GUIDE: 1.5,
}  # beside a rail's
FULL_SIZE = (Layer.SHARP, Layer.TIGHT)
SOFT_SEGMENTS = 0.6  # share of a strand's that it needs in a small layer


class RideParts:
    def __init__(self, contents: Contents, extent: Extent) -> None:
        self._contents, self._extent = contents, extent
        self._rows = extent.reach + extent.back
        self._far_rows = extent.sight * (1 + Shared.HINDSIGHT)

    def _hoops(self, name: str, layer: Layer, is_far: bool = False) -> Part:
        """See hoops.vert for the groups."""
        extent = self._extent
        first, groups = (2, 3) if name == "beats" else (0, 2)
        rows = self._far_rows if first else extent.sight * (1 + extent.back / extent.reach)
        if first and layer is not Layer.SHARP and not is_far:
            rows = Shared.FAINT_SIGHT * extent.sight * (1 + extent.back / extent.reach)
        count = math.ceil(rows / (2 * Shared.BAR)) + 1
        notches = Shared.NOTCHES if layer in FULL_SIZE else Shared.SOFT_NOTCHES
        fragment = "ride/dashed.frag" if "gap" in self._contents.fields else "ride/arc.frag"
        shape = 4 * notches + 2, groups * count
        return Part(name, "ride/hoops.vert", fragment, *shape, first, count, layer=layer)

    def _strands(self, name: str, kind: int, count: int, layer: Layer) -> Part:
        share = SEGMENTS[kind] * (1 if layer in FULL_SIZE else SOFT_SEGMENTS)
        segments = round(self._extent.segments * share)
        vertices = 2 * (segments * (1 + bool(self._extent.back)) + 1)
        is_dashed = kind == Shared.THREAD and "dashed" in self._contents.fields
        fragment = "ride/dashed.frag" if is_dashed else "ride/line.frag"
        return Part(
            name, "ride/strands.vert", fragment, vertices, count, kind, segments, layer=layer
        )

    def _rods(self, name: str, to_a_row: int, rows: float, fragment: str = "line") -> Part:
        vertices = 6 * to_a_row * (math.ceil(rows) + 1)
        return Part(name, f"ride/{name}.vert", f"ride/{fragment}.frag", vertices)

    def _tunnel(self, layer: Layer) -> list[Part]:
        parts = [self._hoops("beats", layer), self._hoops("hoops", layer)]
        if spokes := self._contents.spokes:
            parts.append(self._strands("threads", Shared.THREAD, spokes, layer))
        if "ribbons" in self._contents.fields:
            parts.append(self._strands("ribbons", Shared.RIBBON, Shared.RIBBONS, layer))
        return parts

    def _far_track(self) -> list[Part]:
        vertices = 2 * (math.ceil(self._far_rows / 2) + 1)
        layout = Part("layout", "ride/layout.vert", "ride/line.frag", vertices, 1)
        return [self._rods("supports", 2, self._far_rows / Shared.BAR), layout] * self._extent.track

    def _rails(self, layer: Layer) -> list[Part]:
        rails = [self._strands("rails", Shared.RAIL, 3, layer)]
        if "drive" in self._contents.fields:
            rails.insert(0, self._strands("guides", Shared.GUIDE, 4, layer))
        return rails * self._extent.track

    def halos(self, layer: Layer) -> list[Part]:
        name = "halos" if layer is Layer.GLOW else "tight"
        return [replace(part, name=name) for part in (*self._tunnel(layer), *self._rails(layer))]

    def on_the_ground(self) -> list[Part]:
        """The ride's reflection, and the pools of light that it casts."""
        parts = []
        if "mirror" in self._contents.fields:
            mirrored = [*self._far_track(), self._hoops("beats", Layer.REFLECTION, is_far=True)]
            parts += [replace(part.reflected(), name="reflections") for part in mirrored]
            pools = self._rods("pools", 1, 2 * self._extent.reach / Shared.BAR + 2, "pools")
            parts.insert(0, replace(pools, layer=Layer.REFLECTION))
        return parts

    def walls(self) -> list[Part]:
        """The walls, their seams, and the tunnel's sheen on the floor."""
        walls = []
        for way, reach in ((-1, self._extent.back), (1, self._extent.reach)):
            rings = math.ceil(max(Shared.WALL_REACH * reach, 4) / 2) + 2
            shape = 2 * (Shared.WALL_SIDES + 1), rings
            walls.append(Part("walls", "ride/walls.vert", "ride/walls.frag", *shape, way, rings))
        shutter = Part("shutter", "ride/shutter.vert", "ride/shutter.frag", 4, 1)
        sheen = (part.in_world(Depth.BEHIND) for part in self._tunnel(Layer.WORLD))
        return [
            *(part.in_world(Depth.WRITE) for part in (shutter, *walls)),
            *(replace(part, name="sheen", mirror=Shared.IN_FLOOR) for part in sheen),
            self._strands("seams", Shared.SEAM, Shared.STAVES, Layer.SHARP),
        ]

    def sharp(self) -> list[Part]:
        parts = self._far_track() * self._contents.is_open
        if self._extent.track:
            parts.append(self._rods("ties", Shared.TIE_RODS, Shared.TIE_REACH * self._rows))
            if "drive" in self._contents.fields:
                parts.append(self._rods("drives", Shared.DRIVE_RODS, Shared.TIE_REACH * self._rows))
        parts.append(self._rods("sparks", Shared.SPARKS, Shared.SPARK_REACH * self._rows, "sparks"))
        return [*parts, *self._tunnel(Layer.SHARP), *self._rails(Layer.SHARP)]
