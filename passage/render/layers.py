"""The small pictures that a frame is built in, and the calls that draw a list of parts in them."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from passage.gl import GL, context
from passage.gl.target import Target
from passage.render.constants import Shared
from passage.render.part import Layer, Part
from passage.render.programs import link

Call = Callable[[], Any]
Size = tuple[int, int]

# Texture units, by the name of the sampler or the layer.
UNITS: dict[str | Layer, int] = {"stations": 0, "card": 1, "noise": 2, "mask": 3, Layer.MASK: 3}
UNITS |= {Layer.SOFT: 4, Layer.GLOW: 5, Layer.ACROSS: 6, Layer.BLOOM: 7}

SOFT_LINES = 7.5  # times the root of the view's: 246 at 1080p, and 349 at 4K
LINES = {
    Layer.GLOW: 120,
    Layer.ACROSS: Shared.BLOOM_LINES,
    Layer.BLOOM: Shared.BLOOM_LINES,
}  # at most


class Viewport(NamedTuple):
    """Where the sharp layer goes."""

    size: Size
    framebuffer: int
    solid: bool  # whether walls hide its lights


def coarseness(layer: Layer, view: Size) -> float:
    """Pixels of the view to one of a small layer's."""
    side = min(view)
    return max(math.sqrt(side) / SOFT_LINES, side / LINES.get(layer, side), 1.0)


def _size(layer: Layer, view: Size) -> Size:
    width, height = (math.ceil(side / coarseness(layer, view)) for side in view)
    return width, height


def _program(vertex: str, fragment: str, solid: bool) -> tuple[int, int, int]:
    """A linked program, and the locations of its `part` and `source` uniforms."""
    GL.glUseProgram(program := link(vertex, fragment, solid))
    for name, unit in UNITS.items():
        if isinstance(name, str):
            GL.glUniform1i(GL.glGetUniformLocation(program, name.encode()), unit)
    part, source = (GL.glGetUniformLocation(program, name) for name in (b"part", b"source"))
    return program, part, source


def _recipe(part: Part, viewport: Viewport) -> object:
    """The state for which a driver compiles a separate variant of a shader."""
    return part.vertex, part.fragment, part.blends, part.layer is Layer.SHARP, viewport.solid


class Layers:
    def __init__(self) -> None:
        self._program = cache(_program)
        self._is_software = context.is_software()
        self._known: set[object] = set()  # recipes
        self._targets: dict[Layer, Target] = {}

    def _target(self, layer: Layer, view: Size) -> Target:
        size = _size(layer, view)
        if (old := self._targets.get(layer)) and old.size != size:
            self._targets.pop(layer).delete()
        if layer not in self._targets:
            # Every light reads the mask, so it is left unfiltered. On a thin line that never shows.
            self._targets[layer] = Target(size, UNITS[layer], smooth=layer is not Layer.MASK)
        return self._targets[layer]

    def _enter(self, layer: Layer, view: Size, framebuffer: int) -> Iterator[Call]:
        if layer is not Layer.SHARP:
            target = self._target(layer, view)
            framebuffer, view = target.framebuffer, target.size
        yield partial(GL.glBindFramebuffer, GL.GL_FRAMEBUFFER, framebuffer)
        yield partial(GL.glViewport, 0, 0, *view)

    def calls(self, parts: Iterable[Part], viewport: Viewport) -> Iterator[Call]:
        """The OpenGL calls that draw these parts, less any that would change no state."""
        layer = blends = used = None
        begun = set()
        for part in parts:
            if part.layer is not layer:
                yield from self._enter(part.layer, viewport.size, viewport.framebuffer)
                if part.layer not in begun and part.blends:
                    yield partial(GL.glClearColor, 0, 0, 0, part.layer is Layer.SOFT)
                    yield partial(GL.glClear, GL.GL_COLOR_BUFFER_BIT)
                begun.add(part.layer)
            if part.blends is not blends:
                yield partial(GL.glEnable if part.blends else GL.glDisable, GL.GL_BLEND)
            program, about, source = self._program(part.vertex, part.fragment, viewport.solid)
            self._known.add(_recipe(part, viewport))
            if program != used:
                yield partial(GL.glUseProgram, program)
            layer, blends, used = part.layer, part.blends, program
            if about >= 0:
                numbers = part.kind, part.count, part.mirror, layer.value
                yield partial(GL.glUniform4i, about, *numbers)
            if part.source:
                yield partial(GL.glUniform1i, source, UNITS[part.source])
            shape = GL.GL_TRIANGLE_STRIP if part.strips else GL.GL_TRIANGLES
            yield partial(GL.glDrawArraysInstanced, shape, 0, part.vertices, part.strips or 1)
            if part.source and layer is Layer.SHARP and self._is_software:
                # Mesa's software renderer leaves its fast path for any tile that has more to draw.
                # A tiled GPU would have to store the picture here and load it again.
                yield GL.glFlush

    def rehearse(self, parts: Iterable[Part], viewport: Viewport) -> bool:
        """Draw a scrap of one part that has never been drawn, for the next frame to paint over.

        Drivers finish compiling at the first draw, which would be a hitch when that part is due.
        """
        new = next((part for part in parts if _recipe(part, viewport) not in self._known), None)
        for call in self.calls([replace(new, vertices=3, strips=0)] if new else [], viewport):
            call()
        return bool(new)
