"""Draws frames of the ride in one OpenGL context.

There are no vertex buffers. A stretch of tunnel is a small float texture, a frame is one uniform
block, and the vertex shaders build all geometry from those and their own vertex numbers.
"""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from passage.gl import GL, context
from passage.render.constants import FRAME
from passage.render.parts import STYLES, Extent, Layer, Part, parts
from passage.render.programs import link
from passage.settings.options import Settings
from passage.tunnel.camera import POSE
from passage.tunnel.stations import STATION, STEP
from passage.tunnel.tunnel import STATION_CYCLE, Frame, Stretch

STATIONS_UNIT = 0
WIDEST = 2.8  # long side over short; a longer screen zooms in, or its ends would be all stretch
SIDE_ON = math.radians(86)  # from the track's direction, beyond which one sees what is behind

Call = Callable[[], Any]


class Shot(NamedTuple):
    """How to take the picture."""

    settings: Settings
    width: int
    height: int
    rate: float  # seconds of ride in a second, which sets the length of streaks
    detail: float = 1.0  # see DETAIL in ladder.py


def _enter(layer: Layer) -> list[Call]:
    opaque = layer is Layer.SURFACE
    return [
        partial(GL.glDepthFunc, GL.GL_GREATER if layer is Layer.REFLECTION else GL.GL_LESS),
        partial(GL.glDepthMask, opaque),
        partial(GL.glDisable if opaque else GL.glEnable, GL.GL_BLEND),
    ]


def _upload(stretch: Stretch) -> None:
    table = stretch.stations.table().astype(np.float32)
    size = STATION.columns, len(table)
    GL.glActiveTexture(GL.GL_TEXTURE0 + STATIONS_UNIT)
    GL.glTexImage2D(
        GL.GL_TEXTURE_2D, 0, GL.GL_RGBA32F, *size, 0, GL.GL_RGBA, GL.GL_FLOAT, table.tobytes()
    )


class Renderer:
    def __init__(self) -> None:
        self._link = cache(link)
        self._stretch: Stretch | None = None
        self._planned: object = None
        self._calls: list[Call] = []
        GL.glBindVertexArray(context.new(GL.glGenVertexArrays))
        # A uniform buffer that is bound while empty has sent Apple's driver into software
        # rendering.
        GL.glBindBuffer(GL.GL_UNIFORM_BUFFER, block := context.new(GL.glGenBuffers))
        GL.glBufferData(GL.GL_UNIFORM_BUFFER, FRAME.byte_count, None, GL.GL_STREAM_DRAW)
        GL.glBindBufferBase(GL.GL_UNIFORM_BUFFER, 0, block)
        context.new_texture(STATIONS_UNIT)
        GL.glClearColor(0, 0, 0, 1)
        # "Screen" blending: light adds up towards white without ever clipping to it.
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_COLOR)
        GL.glEnable(GL.GL_BLEND)

    def draw(self, frame: Frame, shot: Shot) -> None:
        settings, width, height, rate, detail = shot
        style = STYLES[settings.style]
        pose = frame.pose.tolist()
        tangent = math.tan(math.radians(settings.fov / 2))
        focal = max(min(width, height), max(width, height) / WIDEST) / 2 / tangent  # pixels
        segments = round(2.6 * math.sqrt(focal) * detail) + 8
        focal /= pose[POSE["widening"]]
        off_track = math.acos(min(pose[POSE["alignment"]], 1))
        behind = off_track + math.atan(math.hypot(width, height) / 2 / focal) > SIDE_ON
        reach = frame.stretch.reach / STEP * style.reach * detail

        if frame.stretch is not self._stretch:
            self._stretch = frame.stretch
            _upload(frame.stretch)
        if (wanted := (frame.stretch, shot[:3], reach, behind, segments)) != self._planned:
            self._planned = wanted
            GL.glViewport(0, 0, width, height)
            self._plan(parts(style, frame.stretch, Extent(reach, behind, segments, settings.track)))

        block = FRAME.pack(
            pose,
            lens=(2 * focal / width, 2 * focal / height),
            pixel=1 / focal,
            cycle=frame.cycle,
            first=frame.stretch.first % STATION_CYCLE,
            reach=reach,
            behind=behind,
            rate=rate,
            glow=settings.glow / 100,
            halos=style.halos * detail,
            wire=style.wire,
        )
        GL.glBufferData(GL.GL_UNIFORM_BUFFER, len(block), block, GL.GL_STREAM_DRAW)
        for call in self._calls:
            call()

    def _plan(self, parts: list[Part]) -> None:
        """List the calls that draw these parts, leaving out any that would change nothing."""
        solid = any(part.layer is Layer.SURFACE for part in parts)
        (GL.glEnable if solid else GL.glDisable)(GL.GL_DEPTH_TEST)
        clear = partial(GL.glClear, GL.GL_DEPTH_BUFFER_BIT * solid | GL.GL_COLOR_BUFFER_BIT)
        calls: list[Call] = [partial(GL.glDepthMask, True), clear] if solid else [clear]
        programs = [self._link(part.vertex, part.fragment) for part in parts]
        layer, current = Layer.LIGHT, None
        for part, program in zip(parts, programs, strict=True):
            if part.layer is not layer:
                calls += _enter(layer := part.layer)
            if program != current:
                calls.append(partial(GL.glUseProgram, current := program))
            location = GL.glGetUniformLocation(program, b"part")
            choose = partial(
                GL.glUniform3i, location, part.kind, part.segments, layer is Layer.REFLECTION
            )
            if programs.count(program) > 1:
                calls.append(choose)
            else:
                GL.glUseProgram(program)
                choose()
            shape = GL.GL_TRIANGLE_STRIP if part.strips else GL.GL_TRIANGLES
            calls.append(
                partial(GL.glDrawArraysInstanced, shape, 0, part.vertices, part.strips or 1)
            )
        self._calls = calls
