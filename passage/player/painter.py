"""Draws a playback in any view, and keeps the OpenGL objects of each."""

from contextlib import nullcontext
from weakref import WeakKeyDictionary

from passage.gl.target import Magnifier
from passage.platforms.surface import Surface, View
from passage.player.easing import Eased
from passage.player.playback import Playback
from passage.render.quality import QUALITIES
from passage.render.renderer import USUAL_FPS, Renderer, Request

EASE = 0.4  # s in which the picture follows a change of detail or frame rate


class Painter:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        asked = playback.settings.quality
        self.quality = "high" if asked == "auto" else asked  # until the governor has chosen
        self.detail = Eased(QUALITIES[self.quality].detail, EASE)
        self.fps = Eased(USUAL_FPS, EASE)
        self.resolution = 1.0
        self.exact = False  # whether the next frame must be what `passage render` would draw
        self.is_rehearsing = False  # whether the view that was last drawn is still compiling
        # An entry goes when its surface does, as the OpenGL objects go with the context.
        self._renderers = WeakKeyDictionary[Surface, tuple[Renderer, Magnifier]]()

    def set_quality(self, name: str) -> None:
        self.quality, self.detail.wanted = name, QUALITIES[name].detail

    def draw(self, view: View) -> None:
        if view.surface not in self._renderers:
            self._renderers[view.surface] = (Renderer(), Magnifier())
        renderer, magnifier = self._renderers[view.surface]
        playback, whole = self.playback, (view.width, view.height)
        playback.fit(*whole)
        # Drivers draw in a window upside down, which rounds some pixels the other way. So a frame
        # that must match `passage render` is drawn aside too.
        still = playback.clock.paused or self.exact
        share = 1.0 if still else self.resolution
        with magnifier.to(*whole, share) if still or share < 1 else nullcontext(whole) as size:
            fps = USUAL_FPS if still else self.fps.value
            quality = QUALITIES[self.quality]._replace(detail=self.detail.value)
            request = Request(playback.settings, *size, playback.clock.rate.value, quality, fps)
            frame = playback.frame()
            renderer.draw(frame._replace(shown=1.0) if still else frame, request)
        self.is_rehearsing = renderer.is_rehearsing
        playback.stale = self.exact = False
