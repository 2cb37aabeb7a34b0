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
    Shared.TRAIL: 0.5,
}  # beside a rail's
OUTSIDE_SEGMENTS = {Shared.RAIL: 1.3, Shared.RIBBON: 1.3, Shared.THREAD: 0.7, Shared.SEAM: 0.8}
FULL_SIZE = (Layer.SHARP, Layer.TIGHT)
SOFT_SEGMENTS = 0.6  # share of a strand's that it needs in a small layer


class RideParts:
    def __init__(self, contents: Contents, extent: Extent) -> None:
        self._contents, self._extent = contents, extent
        self._rows = extent.reach + extent.back
        self._is_outside = "outside" in contents.fields
        self._far_rows = extent.sight * (2 if self._is_outside else 1 + Shared.HINDSIGHT)

    def _hoops(self, name: str, layer: Layer, rank: int) -> Part:
        """Those of one rank. See hoops.vert for how far they go."""
        extent = self._extent
        share = min(rank / Shared.BAR * (2 if self._is_outside and rank > 2 else 1), 1)
        is_faint = layer not in (Layer.SHARP, Layer.REFLECTION) and not self._is_outside
        rows = self._far_rows
        if is_faint or rank < Shared.BEAT:
            rows = extent.sight * (1 + extent.back / extent.reach)
        rows *= share * (Shared.FAINT_SIGHT if is_faint and rank >= Shared.BEAT else 1)
        count = math.ceil(rows / min(2 * rank, Shared.BAR)) + 1
        notches = Shared.NOTCHES if layer in FULL_SIZE else Shared.SOFT_NOTCHES
        fragment = "ride/dashed.frag" if "gap" in self._contents.fields else "ride/arc.frag"
        shape = 4 * notches + 2, count
        return Part(name, "ride/hoops.vert", fragment, *shape, rank, count, layer=layer)

    def _beats(self, layer: Layer) -> list[Part]:
        return [self._hoops("beats", layer, rank) for rank in (Shared.BAR, Shared.BEAT)]

    def _strands(self, name: str, kind: int, count: int, layer: Layer) -> Part:
        share = SEGMENTS[kind] * (1 if layer in FULL_SIZE else SOFT_SEGMENTS)
        segments = round(
            self._extent.segments
            * share
            * (OUTSIDE_SEGMENTS.get(kind, 1) if self._is_outside else 1)
        )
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
        parts = [*self._beats(layer), *(self._hoops("hoops", layer, rank) for rank in (4, 2))]
        if self._is_outside and layer is not Layer.SHARP:  # the finest lights would not show there
            parts.pop()
        elif spokes := self._contents.spokes:
            parts.append(self._strands("threads", Shared.THREAD, spokes, layer))
        if "ribbons" in self._contents.fields:
            parts.append(self._strands("ribbons", Shared.RIBBON, Shared.RIBBONS, layer))
        return parts

    def _far_track(self, layer: Layer) -> list[Part]:
        vertices = 2 * (math.ceil(self._far_rows / 2) + 1)
        layout = Part("layout", "ride/layout.vert", "ride/line.frag", vertices, 1)
        rods = Shared.SUPPORT_RODS if self._is_outside else Shared.LEGS
        supports = replace(self._rods("supports", rods, self._far_rows / Shared.BAR), count=rods)
        return [replace(part, layer=layer) for part in (supports, layout)] * self._extent.track

    def _train(self, layer: Layer) -> list[Part]:
        """The rider sits in its front car, and so sees it only by looking back."""
        vertices = 6 * Shared.CARS * Shared.CAR_RODS
        cars = Part("train", "ride/train.vert", "ride/dashed.frag", vertices, layer=layer)
        trail = [self._strands("trail", Shared.TRAIL, 2, layer)] * self._is_outside
        return [*trail, cars] * bool(self._extent.back)

    def _rails(self, layer: Layer) -> list[Part]:
        rails = [self._strands("rails", Shared.RAIL, 3, layer)]
        if "drive" in self._contents.fields:
            rails.insert(0, self._strands("guides", Shared.GUIDE, 4, layer))
        return rails * self._extent.track

    def halos(self, layer: Layer) -> list[Part]:
        name = "halos" if layer is Layer.GLOW else "tight"
        layout = self._far_track(layer)[1:] * self._is_outside
        return [replace(part, name=name) for part in layout + self.bright(layer)]

    def on_the_ground(self) -> list[Part]:
        """The ride's reflection, and the pools of light that it casts."""
        parts = []
        if "mirror" in self._contents.fields:
            layer = Layer.REFLECTION
            lights = (
                self._tunnel(layer) + self._train(layer) if self._is_outside else self._beats(layer)
            )
            mirrored = [*self._far_track(layer), *lights]
            parts += [
                replace(part.reflected(), name="reflections", depth=Depth.TEST) for part in mirrored
            ]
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
        shutter = Part("shutter", "ride/shutter.vert", "layers/shade.frag", 4, 1)
        sheen = (part.in_world(Depth.BEHIND) for part in self._tunnel(Layer.WORLD))
        return [
            shutter.in_world(Depth.WRITE),
            *(part.in_world(Depth.TEST if self._is_outside else Depth.WRITE) for part in walls),
            *(
                replace(part, name="sheen", mirror=Shared.IN_FLOOR)
                for part in sheen
                if not self._is_outside
            ),
            self._strands("seams", Shared.SEAM, Shared.STAVES, Layer.SHARP),
        ]

    def faint(self) -> list[Part]:
        """The parts of the sharp layer that have no halo, and would show dark against one."""
        parts = self._far_track(Layer.SHARP) * self._contents.is_open
        if self._extent.track:
            parts.append(self._rods("ties", Shared.TIE_RODS, Shared.TIE_REACH * self._rows))
            if "drive" in self._contents.fields:
                parts.append(self._rods("drives", Shared.DRIVE_RODS, Shared.TIE_REACH * self._rows))
        parts.append(self._rods("sparks", Shared.SPARKS, Shared.SPARK_REACH * self._rows, "sparks"))
        return parts

    def bright(self, layer: Layer = Layer.SHARP) -> list[Part]:
        return [*self._tunnel(layer), *self._rails(layer), *self._train(layer)]
