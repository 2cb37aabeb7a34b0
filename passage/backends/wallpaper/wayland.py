"""A surface in the layer shell's background on each Wayland output."""

from collections.abc import Sequence

from passage.backends import View, monitor
from passage.backends.listener import Listener
from passage.backends.wallpaper import NOWHERE
from passage.backends.wayland.canvas import Easel
from passage.backends.wayland.canvases import Canvases
from passage.backends.wayland.client import Display
from passage.backends.wayland.outputs import Outputs
from passage.backends.wayland.roles import BACKGROUND, BOTTOM, LAYER_SHELL, is_old_wlroots
from passage.errors import PassageError


class Wallpaper:
    def __init__(self, number: int | None, listener: Listener) -> None:
        self._number = number
        self._display = Display()
        if not self._display.offered(LAYER_SHELL):
            raise PassageError(NOWHERE)
        self._canvases = Canvases(Easel(self._display), listener.gone)
        self._outputs = Outputs(self._display)
        monitor.check(number, [output.name for output in self._outputs.find()])
        self._hang()

    def _hang(self) -> None:
        self._canvases.remove_all()
        # There the oldest in a layer is on top, and a still wallpaper would hide ours.
        layer = BOTTOM if is_old_wlroots(self._display) else BACKGROUND
        for output in monitor.chosen(self._number, self._outputs.find()):
            self._canvases.add(output, layer)

    def poll(self, timeout: float) -> bool:
        self._display.wait(timeout)
        if self._outputs.have_changed():
            self._hang()
        self._canvases.fit()
        return True

    def views(self) -> Sequence[View]:
        return self._canvases.views()

    def select(self, view: View) -> None:
        self._canvases.select(view)

    def present(self, view: View, refreshes: int) -> None:
        self._canvases.present(view, refreshes)

    def close(self) -> None:
        self._canvases.remove_all()
