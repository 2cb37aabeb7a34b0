"""A surface in the layer shell's background on each Wayland output."""

from collections.abc import Sequence
from itertools import count

from passage.backends import View, monitor
from passage.backends.listener import Listener
from passage.backends.wallpaper import NOWHERE
from passage.backends.wayland.canvas import Canvas, Easel
from passage.backends.wayland.client import Display
from passage.backends.wayland.outputs import Outputs
from passage.backends.wayland.roles import BACKGROUND, BOTTOM, LAYER_SHELL, is_old_wlroots
from passage.errors import PassageError


class Wallpaper:
    def __init__(self, number: int | None, listener: Listener) -> None:
        self._number, self._listener = number, listener
        self._display = Display()
        if not self._display.offered(LAYER_SHELL):
            raise PassageError(NOWHERE)
        self._easel, self._outputs = Easel(self._display), Outputs(self._display)
        self._canvases: dict[int, Canvas] = {}  # by context
        self._contexts = count()
        monitor.check(number, [output.name for output in self._outputs.find()])
        self._hang()

    def _hang(self) -> None:
        self.close()
        # There the oldest in a layer is on top, and a still wallpaper would hide ours.
        layer = BOTTOM if is_old_wlroots(self._display) else BACKGROUND
        for output in monitor.chosen(self._number, self._outputs.find()):
            canvas = Canvas(self._easel, output, next(self._contexts), layer)
            self._canvases[canvas.number] = canvas

    def poll(self, timeout: float) -> bool:
        self._display.wait(timeout)
        if self._outputs.have_changed():
            self._hang()
        for canvas in self._canvases.values():
            canvas.fit()
            canvas.light()
        return True

    def views(self) -> Sequence[View]:
        return [view for canvas in self._canvases.values() if (view := canvas.view())]

    def select(self, view: View) -> None:
        self._canvases[view.context].select()

    def present(self, view: View, refreshes: int) -> None:
        self._canvases[view.context].present(refreshes)

    def close(self) -> None:
        while self._canvases:
            context, canvas = self._canvases.popitem()
            canvas.destroy()
            self._listener.gone(context)
