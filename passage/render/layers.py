"""The pictures that a frame is built in, and the calls that draw a list of parts in them."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from passage.gl import GL, context
from passage.gl.target import SPARE_UNIT, Target
from passage.render.batches import Batches
from passage.render.constants import Shared
from passage.render.part import Depth, Layer, Part
from passage.render.programs import link
from passage.render.quality import Quality

Call = Callable[[], Any]
Size = tuple[int, int]

# Texture units, by the name of the sampler or the layer.
UNITS: dict[str | Layer, int] = {"stations": 0, "card": 1, "noise": 2, "depths": 3, "panorama": 4}
UNITS |= {"props": 5, "surfaces": 6}
UNITS |= {layer: 6 + layer.value for layer in Layer}

DEPTH_UNITS = {Layer.WORLD: UNITS["depths"], Layer.REFLECTION: SPARE_UNIT}

REFLECTION_COARSENESS = 1.4  # against the world; ripples hide that it is coarser
DEPTH_TESTS = {Depth.WRITE: GL.GL_ALWAYS, Depth.BEHIND: GL.GL_GREATER}  # else the nearer is kept


class Viewport(NamedTuple):
    """Where the frame goes, and how it is built."""

    size: Size
    framebuffer: int
    quality: Quality
    solid: bool  # whether anything in the world hides lights
    world_share: float = 1.0  # of the lines that the quality gives the world

    def coarseness(self, layer: Layer) -> float:
        """Pixels of the view to one of this layer's."""
        side, quality = min(self.size), self.quality
        world = max(math.sqrt(side) / (quality.world_lines * self.world_share), 1.0)
        return {
            Layer.REFLECTION: world * REFLECTION_COARSENESS,
            Layer.WORLD: world,
            Layer.GLOW: max(world, side / quality.glow_lines),
            **dict.fromkeys((Layer.ACROSS, Layer.BLOOM), max(world, side / Shared.BLOOM_LINES)),
        }.get(layer, 1.0)

    def holder(self, layer: Layer) -> Layer:
        """The layer whose picture this one is drawn in."""
        layer = Layer.SHARP if layer is Layer.TIGHT else layer
        return Layer.SCREEN if layer is Layer.SHARP and not self.quality.hdr else layer

    def variant(self, part: Part) -> tuple[bool, int]:
        """Whether it reads the world's depth, as the world's own parts cannot; and its octaves."""
        if part.layer in (Layer.REFLECTION, Layer.WORLD):
            return False, self.quality.octaves
        return self.solid, 1


def _program(vertex: str, fragment: str, solid: bool, octaves: int) -> tuple[int, int, int]:
    """A linked program, and the locations of its `part` and `source` uniforms."""
    GL.glUseProgram(program := link(vertex, fragment, solid, octaves))
    for name, unit in UNITS.items():
        if isinstance(name, str):
            GL.glUniform1i(GL.glGetUniformLocation(program, name.encode()), unit)
    part, source = (GL.glGetUniformLocation(program, name) for name in (b"part", b"source"))
    return program, part, source


def _recipe(part: Part, viewport: Viewport) -> object:
    """The state for which a driver compiles a separate variant of a shader."""
    formats = viewport.holder(part.layer), viewport.quality.hdr, viewport.solid
    return part.vertex, part.fragment, part.blends, part.depth, formats


def _set_depth(depth: Depth) -> Iterator[Call]:
    yield partial(GL.glDisable if depth is Depth.IGNORE else GL.glEnable, GL.GL_DEPTH_TEST)
    yield partial(GL.glEnable if depth is Depth.SOLID else GL.glDisable, GL.GL_CULL_FACE)
    yield partial(GL.glDepthMask, depth not in (Depth.BEHIND, Depth.TEST))
    yield partial(GL.glDepthFunc, DEPTH_TESTS.get(depth, GL.GL_LESS))


class Layers:
    def __init__(self, batches: Batches) -> None:
        self._batches = batches
        self._program = cache(_program)
        self._is_software = context.is_software()
        self._known: set[object] = set()  # recipes
        self._targets: dict[Layer, tuple[object, Target]] = {}  # each with what it was made for

    def _target(self, layer: Layer, viewport: Viewport) -> Target:
        width, height = (math.ceil(side / viewport.coarseness(layer)) for side in viewport.size)
        # A depth buffer slows Mesa's software renderer, so there is one only if it is used.
        depth_unit = DEPTH_UNITS.get(layer, 0) * viewport.solid
        wanted = (width, height), UNITS[layer], viewport.quality.hdr, depth_unit
        if layer in self._targets and self._targets[layer][0] != wanted:
            self._targets.pop(layer)[1].delete()
        if layer not in self._targets:
            self._targets[layer] = wanted, Target(*wanted)
        return self._targets[layer][1]

    def _enter(self, layer: Layer, viewport: Viewport) -> Iterator[Call]:
        framebuffer, size = viewport.framebuffer, viewport.size
        if layer is not Layer.SCREEN:
            target = self._target(layer, viewport)
            framebuffer, size = target.framebuffer, target.size
        yield partial(GL.glBindFramebuffer, GL.GL_FRAMEBUFFER, framebuffer)
        yield partial(GL.glViewport, 0, 0, *size)

    def calls(self, parts: Iterable[Part], viewport: Viewport) -> Iterator[Call]:
        """The OpenGL calls that draw these parts, less any that would change no state."""
        layer = blends = used = None
        begun, depth = set(), Depth.IGNORE
        for part in parts:
            if (holder := viewport.holder(part.layer)) is not layer:
                if depth is not Depth.IGNORE:  # which lets depth be cleared
                    yield from _set_depth(depth := Depth.IGNORE)
                yield from self._enter(layer := holder, viewport)
                if layer not in begun and part.blends:
                    yield partial(GL.glClearColor, 0, 0, 0, layer is Layer.WORLD)
                    yield partial(GL.glClear, GL.GL_COLOR_BUFFER_BIT)
                if layer not in begun and layer in DEPTH_UNITS and viewport.solid:
                    yield partial(GL.glClear, GL.GL_DEPTH_BUFFER_BIT)
                    yield partial(GL.glFrontFace, GL.GL_CW if layer is Layer.WORLD else GL.GL_CCW)
                begun.add(layer)
            if viewport.solid and part.depth is not depth:
                yield from _set_depth(depth := part.depth)
            if part.blends is not blends:
                yield partial(GL.glEnable if part.blends else GL.glDisable, GL.GL_BLEND)
            program, about, source = self._program(
                part.vertex, part.fragment, *viewport.variant(part)
            )
            self._known.add(_recipe(part, viewport))
            if program != used:
                yield partial(GL.glUseProgram, program)
            blends, used = part.blends, program
            if about >= 0:
                numbers = part.kind, part.count, part.mirror, part.layer.value
                yield partial(GL.glUniform4i, about, *numbers)
            if part.source:
                yield partial(GL.glUniform1i, source, UNITS[part.source])
            shape = GL.GL_TRIANGLE_STRIP if part.strips else GL.GL_TRIANGLES
            if part.batch is None:
                yield partial(GL.glDrawArraysInstanced, shape, 0, part.vertices, part.strips or 1)
            else:
                yield partial(self._batches.draw, part.batch, shape, part.vertices)
            if part.source and layer is Layer.SCREEN and self._is_software:
                # Mesa's software renderer leaves its fast path for any tile that has more to draw.
                # A tiled GPU would have to store the picture here and load it again.
                yield GL.glFlush
        if depth is not Depth.IGNORE:
            yield from _set_depth(Depth.IGNORE)

    def rehearse(self, parts: Iterable[Part], viewport: Viewport) -> bool:
        """Draw a scrap of one part that has never been drawn, for the next frame to paint over.

        Drivers finish compiling at the first draw, which would be a hitch when that part is due.
        """
        new = next((part for part in parts if _recipe(part, viewport) not in self._known), None)
        for call in self.calls(
            [replace(new, vertices=3, strips=0, batch=None)] if new else [], viewport
        ):
            call()
        return bool(new)
