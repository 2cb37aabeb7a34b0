"""Draws frames of the ride in one OpenGL context.

There are no vertex buffers. A stretch of tunnel is a small float texture, a frame is one uniform
block, and the vertex shaders build all geometry from those and their own vertex numbers.
"""

import math
from typing import NamedTuple

import numpy as np

from passage.opengl import GL
from passage.options import Settings
from passage.render import gl
from passage.render.parts import Layer, Part, parts
from passage.tunnel.camera import POSE
from passage.tunnel.stations import STEP
from passage.tunnel.tunnel import STATION_CYCLE, Frame, Stretch

STATIONS_UNIT = 0
WIDEST = math.tan(math.radians(62))  # half the view; any wider, and its ends are all stretch
SIDE_ON = math.radians(86)  # from the track's direction, beyond which one sees what is behind
SEGMENTS = 3.0  # in a strand, times the root of the focal length in pixels

# Which fragments pass the depth test, and whether they hide what comes later.
DEPTH = {
    Layer.SURFACE: (GL.GL_LESS, True),
    Layer.REFLECTION: (GL.GL_GREATER, False),
    Layer.LIGHT: (GL.GL_LESS, False),
}


class Shot(NamedTuple):
    """How to take the picture."""

    settings: Settings
    width: int
    height: int
    rate: float  # seconds of ride in a second, which sets the length of streaks
    detail: float = 1.0  # share of the full reach and of the segments
    resolution: float = 1.0  # share of the width and height that is drawn, to be stretched


class Renderer:
    def __init__(self) -> None:
        self._programs: dict[tuple[str, str, bool], int] = {}
        self._stretch: Stretch | None = None
        self._block = np.zeros(32, np.float32)  # Frame in frame.glsl
        GL.glBindVertexArray(GL.glGenVertexArrays(1))
        GL.glBindBufferBase(GL.GL_UNIFORM_BUFFER, 0, GL.glGenBuffers(1))
        gl.new_texture(STATIONS_UNIT)
        GL.glClearColor(0, 0, 0, 1)

    def _program(self, part: Part) -> int:
        mirrored = part.layer is Layer.REFLECTION
        key = (*part.shaders, mirrored)
        if key not in self._programs:
            program = self._programs[key] = gl.link(*part.shaders)
            GL.glUseProgram(program)
            GL.glUniform1f(GL.glGetUniformLocation(program, "mirrored"), mirrored)
        return self._programs[key]

    def _upload(self, stretch: Stretch) -> None:
        self._stretch = stretch
        table = stretch.stations.table().astype(np.float32)
        rows, numbers = table.shape
        GL.glActiveTexture(GL.GL_TEXTURE0 + STATIONS_UNIT)
        GL.glTexImage2D(
            GL.GL_TEXTURE_2D,
            0,
            GL.GL_RGBA32F,
            numbers // 4,
            rows,
            0,
            GL.GL_RGBA,
            GL.GL_FLOAT,
            table,
        )

    def draw(self, frame: Frame, shot: Shot) -> None:
        if frame.stretch is not self._stretch:
            self._upload(frame.stretch)
        settings, width, height = shot.settings, shot.width, shot.height
        tangent = math.tan(math.radians(settings.fov / 2))
        focal = max(min(width, height) / tangent, max(width, height) / WIDEST) / 2  # pixels
        segments = round(SEGMENTS * math.sqrt(focal) * shot.detail) + 8
        focal /= frame.pose[POSE.widening]
        off_track = math.acos(min(frame.pose[POSE.alignment], 1))
        behind = off_track + math.atan(math.hypot(width, height) / 2 / focal) > SIDE_ON
        reach = frame.stretch.reach / STEP * shot.detail
        solid = settings.style == "tunnel"

        self._block[:16] = frame.pose
        self._block[16:29] = (
            *(2 * focal / width, 2 * focal / height, 1 / focal, frame.cycle),
            *(frame.stretch.first % STATION_CYCLE, reach, behind, shot.rate),
            *(settings.glow / 100, settings.track, settings.style == "wire", solid),
            segments,
        )
        GL.glBufferData(GL.GL_UNIFORM_BUFFER, self._block.nbytes, self._block, GL.GL_STREAM_DRAW)
        GL.glViewport(0, 0, width, height)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_COLOR)
        (GL.glEnable if solid else GL.glDisable)(GL.GL_DEPTH_TEST)
        GL.glDepthMask(True)
        GL.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT * solid)
        for part in parts(settings, frame.stretch, reach, 1 + behind, segments):
            test, hides = DEPTH[part.layer]
            GL.glDepthFunc(test)
            GL.glDepthMask(hides)
            (GL.glDisable if hides else GL.glEnable)(GL.GL_BLEND)
            GL.glUseProgram(self._program(part))
            GL.glDrawArraysInstanced(part.primitive, 0, part.vertices, part.instances)
