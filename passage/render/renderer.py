"""Draws frames of the ride in one OpenGL context.

There are no vertex buffers. A stretch of tunnel is a small float texture, a frame is one uniform
block, and the vertex shaders build all geometry from those and their own vertex numbers.
"""

import math
from typing import NamedTuple

from passage.gl import GL, context
from passage.render.batches import Batches
from passage.render.constants import FRAME
from passage.render.contents import BAREST, FULLEST, contents_of
from passage.render.layers import Call, Layers, Viewport
from passage.render.part import SMALL_LAYERS, STYLES, Extent, Layer, Style
from passage.render.parts import parts
from passage.render.quality import CROWDED, QUALITIES, Quality
from passage.render.textures import Textures
from passage.settings.options import Settings
from passage.settings.places import PLACES
from passage.tunnel.pose import POSE
from passage.tunnel.tunnel import Frame

WIDEST = 2.8  # long side over short; a longer screen zooms in, or its ends would be distorted
# Radians from the track's direction to the edge of the view: where one begins to see what is
# behind the car, and where it is drawn as far as what is ahead.
LOOKING_BACK = (math.radians(84), math.radians(130))
BARE_WORLDS = {"none", *(name for name, place in PLACES.items() if not place.scenery)}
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


def _rounded_up(count: float) -> int:
    return GRAIN * math.ceil(count / GRAIN)


class Renderer:
    def __init__(self) -> None:
        self._batches = Batches()
        self._layers = Layers(self._batches)
        self._textures = Textures()
        self._staged: object = None
        self._contents = BAREST
        self._planned: object = None
        self._rehearsed: set[tuple[Style, bool, bool]] = set()
        self.is_rehearsing = True  # while it is, frames cost more than they will
        self._calls: list[Call] = []
        GL.glBindVertexArray(context.new(GL.glGenVertexArrays))
        # A uniform buffer that is bound while empty has sent Apple's driver into software
        # rendering.
        GL.glBindBuffer(GL.GL_UNIFORM_BUFFER, block := context.new(GL.glGenBuffers))
        GL.glBufferData(GL.GL_UNIFORM_BUFFER, FRAME.byte_count, None, GL.GL_STREAM_DRAW)
        GL.glBindBufferBase(GL.GL_UNIFORM_BUFFER, 0, block)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)

    def _rehearse(
        self, style: Style, extent: Extent, viewport: Viewport, has_scenery: bool
    ) -> None:
        """Each frame has the driver compile one more program, until none is left."""
        variant = style, extent.hdr, has_scenery
        self.is_rehearsing = variant not in self._rehearsed
        if self.is_rehearsing:
            cases = [FULLEST] * has_scenery + [FULLEST._replace(forms=()), BAREST]
            extent = extent._replace(back=GRAIN)  # which brings in the train
            every = [part for contents in cases for part in parts(style, contents, extent)]
            if not self._layers.rehearse(every, viewport):
                self._rehearsed.add(variant)

    def draw(self, frame: Frame, request: Request) -> None:
        """Into the framebuffer that is bound."""
        settings, width, height, rate, quality, fps = request
        detail = quality.detail
        style, size, pose = STYLES[settings.style], (width, height), frame.pose.tolist()
        pose[POSE["scenerySight"]] *= quality.scenery
        usual = min(size) / 2 / math.tan(math.radians(settings.fov / 2))  # focal length in pixels
        segments = round((1.3 * math.sqrt(usual) * detail + 8) * quality.smoothness)
        across, up = pose[POSE["framing"]]
        focal = max(min(width / across, height / up), max(size) / WIDEST / max(across, up)) / 2
        corner = math.atan(math.hypot(*size) / 2 / focal)
        turned = math.acos(max(-1, min(pose[POSE["alignment"]], 1))) + corner - LOOKING_BACK[0]
        sight, reach = (rows * detail for rows in frame.take.poses[0, POSE["extent"]].tolist())
        back = reach * max(0, min(turned / (LOOKING_BACK[1] - LOOKING_BACK[0]), 1))

        if (staged := (frame.stretch, frame.take, style, math.ceil(reach))) != self._staged:
            self._staged, self._contents = staged, contents_of(*staged)
            self._textures.set_table("stations", frame.stretch.stations)
            self._batches.stage(frame.take.props)
        if self._contents.forms:
            self._textures.set_table("props", self._batches.arrange(pose, corner))
        counts = math.ceil(sight), math.ceil(reach), _rounded_up(back), segments
        extent = Extent(*counts, settings.track, quality.hdr)

        is_first, has_scenery = not self._calls, settings.world not in BARE_WORLDS
        if self._contents.forms or (has_scenery and not is_first):  # a launch does not wait for it
            self._textures.need_surfaces()
        framebuffer = context.integers(GL.GL_DRAW_FRAMEBUFFER_BINDING)[0]
        viewport = Viewport(
            size, framebuffer, quality._replace(detail=1.0), style.solid or has_scenery
        )
        self._textures.fit_panorama(usual / viewport.coarseness(Layer.WORLD))
        if "crowded" in self._contents.fields:
            viewport = viewport._replace(world_share=CROWDED)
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
        if not is_first:
            self._rehearse(style, extent, viewport, has_scenery)
        for call in self._calls:
            call()
