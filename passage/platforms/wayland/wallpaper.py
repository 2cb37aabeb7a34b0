"""A surface in the layer shell's background on each Wayland output."""

from collections.abc import Sequence

from passage.errors import PassageError
from passage.platforms.monitors import check_number, chosen
from passage.platforms.session import NO_WALLPAPER
from passage.platforms.surface import View, close_all, views_of
from passage.platforms.wayland.client import Display
from passage.platforms.wayland.outputs import Outputs
from passage.platforms.wayland.roles import BACKGROUND, BOTTOM, LAYER_SHELL, is_old_wlroots
from passage.platforms.wayland.surface import Globals, OutputSurface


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
        self._rebuild()

    def _rebuild(self) -> None:
        close_all(self._surfaces)
        # There the oldest in a layer is on top, and a still wallpaper would hide ours.
        layer = BOTTOM if is_old_wlroots(self._display) else BACKGROUND
        for output in chosen(self._number, self._outputs.find()):
            self._surfaces.append(OutputSurface(self._shared, output, layer))

    def poll(self, timeout: float) -> bool:
        self._display.wait(timeout)
        if self._outputs.have_changed():
            self._rebuild()
        for surface in self._surfaces:
            surface.fit()
        return True

    def views(self) -> Sequence[View]:
        return views_of(self._surfaces)

    def close(self) -> None:
        close_all(self._surfaces)
