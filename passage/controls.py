"""What the keys and the mouse do to a ride in a window."""

import math
import shlex
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import TypeVar

from passage.backends import View
from passage.backends.listener import Listener
from passage.captions import Captions
from passage.errors import PassageError
from passage.options import OPTIONS, STYLES, Settings, arguments_for
from passage.palettes import PALETTES
from passage.quality import DETAIL
from passage.render.gl import Pixels, read_pixels
from passage.show import Show
from passage.values import SECOND, write_time

T = TypeVar("T")
Look = tuple[str, tuple[str, ...]]  # a palette, and own colours that take its place

SPEED_STEP = 10  # percent
SPEEDS = next(each.kind.span for each in OPTIONS if each.name == "speed" and each.kind) or ()
TURN = 2 * math.pi  # rad for a drag across the window: from its middle to its side looks back
TILT, STEEPEST = 2.0, 0.7  # rad for a drag from top to bottom, and at most


def _clamp(value: float, limit: float) -> float:
    return max(-limit, min(value, limit))


def _after(current: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(current) + 1) % len(choices)]


def _stem(show: Show) -> str:
    return f"passage-{show.seed}-{write_time(show.time // SECOND * SECOND)}"


def command_for(show: Show, view: View) -> str:
    """The command that renders the frame of a settled show. What --calm implies is spelt out."""
    quality = next(name for name, detail in DETAIL.items() if detail == show.detail)
    exact = replace(show.settings, start=show.time, quality=quality, calm=False)
    usual = asdict(Settings()) | {"max_fps": exact.max_fps, "fps": exact.fps}
    named = {name: value for name, value in asdict(exact).items() if value != usual[name]}
    output = [f"{_stem(show)}.png", "--size", f"{view.width}x{view.height}"]
    return shlex.join(["passage", "render", *output, *arguments_for(named)])


def save_screenshot(stem: str, pixels: Pixels) -> Path:
    """In the current folder, under a name that nothing has."""
    from passage.files import failing_to
    from passage.recording import save_picture

    for number in count(1):
        path = Path(f"{stem}-{number}.png" if number > 1 else f"{stem}.png")
        with failing_to("write", path):
            try:
                path.touch(exist_ok=False)  # claims the name in one step
            except FileExistsError:
                continue
        break
    try:
        save_picture(path, pixels)
    except PassageError:
        path.unlink()
        raise
    return path


class Controls:
    def __init__(self, show: Show, captions: Captions) -> None:
        self._show, self._captions = show, captions
        self._captures: list[Callable[[View], str]] = []  # waiting for the next frame
        self._looks: list[Look] = [(name, ()) for name in ("auto", *PALETTES)]
        if show.settings.colors:
            self._looks.insert(0, (show.settings.palette, show.settings.colors))

    def listener(self) -> Listener:
        return Listener(self._press, self._look, lambda: self._look(0, 0), self._redraw, self._gone)

    def _redraw(self) -> None:
        self._show.stale = True

    def _gone(self, context: int) -> None:
        self._show.forget(context)
        self._captions.forget(context)

    def _look(self, right: float, down: float) -> None:
        self._show.wanted_gaze = (_clamp(right * TURN, math.pi), _clamp(-down * TILT, STEEPEST))

    def _press(self, key: str) -> None:
        show, settings, say = self._show, self._show.settings, self._captions.say
        match key:
            case "space":
                show.paused = not show.paused
                say("Paused" if show.paused else "")
            case "up" | "down":
                speed = settings.speed + (SPEED_STEP if key == "up" else -SPEED_STEP)
                show.change(speed=max(min(SPEEDS), min(speed, max(SPEEDS))))
                say(f"Speed {show.settings.speed}%")
            case "n":
                show.new_ride()
                say("A new ride")
            case "r":
                show.restart()
                say("From the start")
            case "s":
                show.change(style=_after(settings.style, STYLES))
                say(f"Style: {show.settings.style}")
            case "p":
                palette, colors = _after((settings.palette, settings.colors), self._looks)
                show.change(palette=palette, colors=colors)
                say("Your own colours" if colors else f"Palette: {palette}")
            case "c":
                show.settle()
                self._ask_for_frame(self._copy)
            case "f12":
                self._ask_for_frame(self._shoot)
            case "h" | "?":
                self._captions.toggle_keys()

    def _ask_for_frame(self, capture: Callable[[View], str]) -> None:
        self._captures.append(capture)
        self._show.exact = self._show.stale = True

    def _copy(self, view: View) -> str:
        from passage.backends.windows import copy

        copy(command_for(self._show, view))
        return "Copied the command for this frame"

    def _shoot(self, view: View) -> str:
        try:
            path = save_screenshot(_stem(self._show), read_pixels(view.width, view.height))
        except PassageError as error:
            return f"Not saved: {error}"  # no reason to end the ride
        return f"Saved {path}"

    def capture(self, view: View) -> None:
        """Call when the ride is drawn and the captions are not."""
        while self._captures:
            self._captions.say(self._captures.pop(0)(view))
