"""Draws a show in any view, and keeps the OpenGL objects of each."""

from contextlib import nullcontext

from passage.backends import View
from passage.gl.target import Magnifier
from passage.player.easing import Eased
from passage.player.ladder import DETAIL
from passage.player.show import Show
from passage.render.renderer import TUNED_FPS, Renderer, Shot

EASE = 0.4  # s in which the picture follows a change of detail or frame rate


class Painter:
    def __init__(self, show: Show) -> None:
        self.show = show
        self.detail = Eased(DETAIL[show.settings.quality], EASE)
        self.fps = Eased(TUNED_FPS, EASE)
        self.resolution = 1.0
        self.exact = False  # whether the next frame must be what `passage render` would draw
        self._renderers: dict[int, tuple[Renderer, Magnifier]] = {}  # by context

    def draw(self, view: View) -> None:
        if view.context not in self._renderers:
            self._renderers[view.context] = (Renderer(), Magnifier())
        renderer, magnifier = self._renderers[view.context]
        show, whole = self.show, (view.width, view.height)
        # Drivers draw in a window upside down, which rounds some pixels the other way. So a frame
        # that must match `passage render` is drawn aside too.
        still = show.clock.paused or self.exact
        share = 1.0 if still else self.resolution
        with magnifier.to(*whole, share) if still or share < 1 else nullcontext(whole) as size:
            fps = TUNED_FPS if still else self.fps.value
            shot = Shot(show.settings, *size, show.clock.rate.value, self.detail.value, fps)
            renderer.draw(show.frame(), shot)
        show.stale = self.exact = False

    def forget(self, context: int) -> None:
        """A view is gone, and with it all that its renderer had made."""
        self._renderers.pop(context, None)
