"""The canvases on a compositor's outputs, as the views of a backend."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from passage.backends import View
from passage.backends.wayland.canvas import Canvas, Easel
from passage.backends.wayland.outputs import Output
from passage.backends.wayland.roles import OVERLAY


class Canvases:
    """`gone` is told the context of each that is removed."""

    def __init__(self, easel: Easel, gone: Callable[[int], None]) -> None:
        self._easel, self._gone = easel, gone
        self._all: dict[int, Canvas] = {}  # by context
        self._shown: list[Canvas] = []  # the others stay clear
        self._contexts = count()

    def __iter__(self) -> Iterator[Canvas]:
        return iter(self._all.values())

    def add(self, output: Output, layer: int = OVERLAY, shown: bool = True) -> None:
        canvas = Canvas(self._easel, output, next(self._contexts), layer)
        self._all[canvas.number] = canvas
        if shown:
            self._shown.append(canvas)

    def fit(self) -> None:
        for canvas in self:
            canvas.fit()

    def views(self) -> Sequence[View]:
        for canvas in self._shown:
            canvas.light()
        return [view for canvas in self._shown if (view := canvas.view())]

    def select(self, view: View) -> None:
        self._all[view.context].select()

    def present(self, view: View, refreshes: int) -> None:
        self._all[view.context].present(refreshes)

    def clear(self) -> None:
        for canvas in self._shown:
            canvas.clear()

    def remove_all(self) -> None:
        self._shown = []
        while self._all:
            context, canvas = self._all.popitem()
            canvas.destroy()
            self._gone(context)
