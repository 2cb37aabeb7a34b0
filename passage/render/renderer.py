"""Draws frames of the ride in one OpenGL context.

There are no vertex buffers. A stretch of tunnel is a small float texture, a frame is one uniform
block, and the vertex shaders build all geometry from those and their own vertex numbers.
"""

import math
from typing import NamedTuple

import numpy as np

from passage.gl import GL, context
from passage.render import noise, panorama
from passage.render.constants import FRAME
from passage.render.contents import BAREST, FULLEST, contents_of
from passage.render.layers import UNITS, Call, Layers, Viewport
from passage.render.part import SMALL_LAYERS, STYLES, Extent, Layer, Style
from passage.render.parts import parts
from passage.render.quality import QUALITIES, Quality
from passage.settings.options import Settings
from passage.tunnel.pose import POSE
from passage.tunnel.stations import STATION
from passage.tunnel.tunnel import Frame, Stretch

WIDEST = 2.8  # long side over short; a longer screen zooms in, or its ends would be distorted
# Radians from the track's direction to the edge of the view: where one begins to see what is
# behind the car, and where it is drawn as far as what is ahead.
LOOKING_BACK = (math.radians(84), math.radians(130))
USUAL_FPS = 60.0  # the picture is the same at any lower frame rate
# Counts that change from frame to frame are rounded up to this, so that the list of calls lasts.
GRAIN = 8
# The small layers see this much more than the view. So no read of them comes near an edge, where
# Mesa's software renderer is slower.
OVERSCAN = 1.008


class Request(NamedTuple):
    """How to take the picture."""

    settings: Settings
    width: int
    height: int
    rate: float  # seconds of ride in a second, which sets the length of streaks
    quality: Quality = QUALITIES["high"]
    fps: float = USUAL_FPS  # at which frames are shown


def _upload(stretch: Stretch) -> None:
    table = stretch.stations.astype(np.float32)
    size = STATION.columns, len(table)
    GL.glActiveTexture(GL.GL_TEXTURE0 + UNITS["stations"])
    GL.glTexImage2D(
        GL.GL_TEXTURE_2D, 0, GL.GL_RGBA32F, *size, 0, GL.GL_RGBA, GL.GL_FLOAT, table.tobytes()
    )


def _rounded_up(count: float) -> int:
    return GRAIN * math.ceil(count / GRAIN)


class Renderer:
    def __init__(self) -> None:
        self._layers = Layers()
        self._staged: object = None
        self._contents = BAREST
        self._planned: object = None
        self._rehearsed: set[tuple[Style, bool]] = set()
        self._panorama_columns = 0
        self._calls: list[Call] = []
        GL.glBindVertexArray(context.new(GL.glGenVertexArrays))
        # A uniform buffer that is bound while empty has sent Apple's driver into software
        # rendering.
        GL.glBindBuffer(GL.GL_UNIFORM_BUFFER, block := context.new(GL.glGenBuffers))
        GL.glBufferData(GL.GL_UNIFORM_BUFFER, FRAME.byte_count, None, GL.GL_STREAM_DRAW)
        GL.glBindBufferBase(GL.GL_UNIFORM_BUFFER, 0, block)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
        context.new_texture(UNITS["stations"])
        context.new_texture(UNITS["panorama"], smooth=True, tiled=True)
        context.new_texture(UNITS["noise"], smooth=True, tiled=True)
        layout = GL.GL_RGBA8, noise.SIDE, noise.SIDE, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE
        GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, *layout, noise.texels())

    def _fit_panorama(self, focal: float) -> None:
        """`focal` is in pixels of the world's layer."""
        if (columns := panorama.columns_for(focal)) != self._panorama_columns:
            self._panorama_columns, texels = columns, panorama.texels(columns)
            GL.glActiveTexture(GL.GL_TEXTURE0 + UNITS["panorama"])
            layout = GL.GL_RGBA8, columns, len(texels), 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE
            GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, *layout, texels.tobytes())

    def draw(self, frame: Frame, request: Request) -> None:
        """Into the framebuffer that is bound."""
        settings, width, height, rate, quality, fps = request
        detail = quality.detail
        style, size, pose = STYLES[settings.style], (width, height), frame.pose.tolist()
        usual = min(size) / 2 / math.tan(math.radians(settings.fov / 2))  # focal length in pixels
        segments = round((1.3 * math.sqrt(usual) * detail + 8) * quality.smoothness)
        framebuffer = context.integers(GL.GL_DRAW_FRAMEBUFFER_BINDING)[0]
        viewport = Viewport(size, framebuffer, quality._replace(detail=1.0), style.solid)
        self._fit_panorama(usual / viewport.coarseness(Layer.WORLD))
        across, up = pose[POSE["framing"]]
        focal = max(min(width / across, height / up), max(size) / WIDEST / max(across, up)) / 2
        corner = math.atan(math.hypot(*size) / 2 / focal)
        turned = math.acos(max(-1, min(pose[POSE["alignment"]], 1))) + corner - LOOKING_BACK[0]
        sight, reach = (rows * detail for rows in frame.take.poses[0, POSE["extent"]].tolist())
        back = reach * max(0, min(turned / (LOOKING_BACK[1] - LOOKING_BACK[0]), 1))

        if (staged := (frame.stretch, frame.take, style, math.ceil(reach))) != self._staged:
            self._staged, self._contents = staged, contents_of(*staged)
            _upload(frame.stretch)
        counts = math.ceil(sight), math.ceil(reach), _rounded_up(back), segments
        extent = Extent(*counts, settings.track, quality.hdr)
        is_first = not self._calls
        if (wanted := (self._contents, style, extent, viewport)) != self._planned:
            self._planned, self._coarseness = wanted, [*map(viewport.coarseness, SMALL_LAYERS)]
            self._calls = list(self._layers.calls(parts(style, self._contents, extent), viewport))

        glow = settings.glow / 100
        block = FRAME.pack(
            POSE,
            pose,
            lens=(2 * focal / width, 2 * focal / height),
            zoom=focal / min(size),
            pixel=1 / focal,
            coarseness=self._coarseness,
            overscan=1.0 if quality.hdr else OVERSCAN,
            cycle=frame.cycle,
            period=frame.stretch.period,
            rate=rate,
            shown=frame.shown,
            sight=sight,
            reach=reach,
            back=back,
            glow=min(glow, 0.85 + 0.15 * glow),
            halos=style.halos * (0.75 + 0.25 * glow) * detail,
            bloom=style.bloom * min(glow, 0.3 + 0.7 * glow),
            fps=max(fps, USUAL_FPS),
            hdr=quality.hdr,
            wire=style.wire,
            solid=style.solid,
            spins=settings.spin,
        )
        GL.glBufferData(GL.GL_UNIFORM_BUFFER, len(block), block, GL.GL_STREAM_DRAW)
        if not is_first and (style, quality.hdr) not in self._rehearsed:
            every = [*parts(style, FULLEST, extent), *parts(style, BAREST, extent)]
            if not self._layers.rehearse(every, viewport):
                self._rehearsed.add((style, quality.hdr))
        for call in self._calls:
            call()
