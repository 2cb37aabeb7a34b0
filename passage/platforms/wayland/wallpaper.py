"""A surface in the layer shell, under the windows, on each Wayland output."""

import time
from collections.abc import Sequence

from passage.errors import PassageError
from passage.platforms.monitors import WALLPAPER_SLACK, Area, check_number, chosen, is_covered
from passage.platforms.session import NO_WALLPAPER
from passage.platforms.surface import View, close_all, views_of
from passage.platforms.wayland import kwin, wlroots
from passage.platforms.wayland.client import Display
from passage.platforms.wayland.outputs import Outputs
from passage.platforms.wayland.roles import BACKGROUND, BOTTOM, LAYER_SHELL, is_old_wlroots
from passage.platforms.wayland.surface import Globals, OutputSurface

REVIEW = 0.7  # s between questions about the windows


class WaylandWallpaper:
    def __init__(self, number: int | None) -> None:
        self._number = number
        self._display = Display()
        if not self._display.offered(LAYER_SHELL):
            raise PassageError(NO_WALLPAPER)
        self._shared = Globals(self._display)
        self._surfaces: list[OutputSurface] = []
        self._outputs = Outputs(self._display)
        check_number(number, [output.name for output in self._outputs.find()])
        self._kwin = kwin.KWin() if self._display.offered(kwin.GLOBAL) else None
        self._covered: set[str] = set()  # names of outputs
        self._review_at = time.monotonic() + REVIEW
        self._rebuild()

    def _rebuild(self) -> None:
        close_all(self._surfaces)
        # A still wallpaper would hide ours in the background layer: Plasma raises its desktop when
        # it is clicked, and old wlroots keeps the oldest surface on top. Elsewhere that layer is
        # better, since a bar in the bottom one could end up under us.
        layer = BOTTOM if self._kwin or is_old_wlroots(self._display) else BACKGROUND
        for output in chosen(self._number, self._outputs.find()):
            self._surfaces.append(
                surface := OutputSurface(self._shared, output, is_transparent=False)
            )
            surface.map(layer)

    def _find_covered(self) -> set[str]:
        """Return the names of the outputs whose wallpaper is covered by windows.

        We must ask, because not every compositor stops the frame callbacks of a covered layer.
        """
        if not self._kwin:
            return wlroots.tiled_outputs()
        windows = self._kwin.opaque_windows()
        return {
            each.output.name
            for each in self._surfaces
            if each.size
            and is_covered([Area(*each.output.corner, *each.size)], windows, WALLPAPER_SLACK)
        }

    def poll(self, timeout: float) -> bool:
        self._display.wait(timeout)
        if self._outputs.have_changed():
            self._rebuild()
        for surface in self._surfaces:
            surface.fit()
        if time.monotonic() >= self._review_at:
            self._review_at, self._covered = time.monotonic() + REVIEW, self._find_covered()
        return True

    def views(self) -> Sequence[View]:
        return views_of(each for each in self._surfaces if each.output.name not in self._covered)

    def close(self) -> None:
        close_all(self._surfaces)
        if self._kwin:
            self._kwin.close()
