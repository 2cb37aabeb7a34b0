"""What the keys and the mouse do to a ride in a window."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from passage.errors import PassageError
from passage.gl.context import read_raster
from passage.platforms.listener import Listener
from passage.platforms.surface import Surface, View
from passage.player.gaze import Gaze
from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.settings.look import render_command
from passage.settings.options import OPTIONS, STYLES, VIEWS, Settings
from passage.settings.palettes import PALETTES
from passage.settings.times import SECOND, write_time
from passage.ui.captions import LONG_STAY, Captions

if TYPE_CHECKING:
    from passage.ui.panel import Panel

Colouring = tuple[str, tuple[str, ...]]  # a palette, and own colours that take its place

NAMED_COLOURINGS: list[Colouring] = [(name, ()) for name in ("auto", *PALETTES)]
SPEED_STEP = 10  # percent
SPEEDS = next(each.kind.span for each in OPTIONS if each.name == "speed" and each.kind) or ()
SKIP_PAUSE = 0.2  # s from one cut to the next, or a held key would make a strobe
TURN = 2 * math.pi  # rad for a drag across the window: from its middle to its side looks back
TILT = 2.0  # rad for a drag from top to bottom


def _after[T](current: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(current) + 1) % len(choices)]


def _stem(playback: Playback) -> str:
    return f"passage-{playback.seed}-{write_time(playback.clock.time // SECOND * SECOND)}"


def command_for(painter: Painter, view: View) -> str:
    """The command that renders the frame of a settled playback."""
    playback = painter.playback
    exact = replace(playback.settings, start=playback.clock.time, quality=painter.quality)
    return render_command(
        f"{_stem(playback)}.png", ["--size", f"{view.width}x{view.height}"], exact
    )


class Controls:
    def __init__(
        self, painter: Painter, captions: Captions, save: Callable[[Settings], str]
    ) -> None:
        self._painter, self._captions, self._save = painter, captions, save
        self._mouse: tuple[Surface, float, float] | None = None
        self._panel: Panel | None = None  # from when it is first opened
        self._skipped_at = -SKIP_PAUSE
        self._dragged_from: tuple[float, float] | None = None
        self._playback = painter.playback
        self._captures: list[Callable[[View], str]] = []  # waiting for the next frame
        self._own_colouring: list[Colouring] = []  # the latest, if there has been one
        self._note_colouring()

    def listener(self) -> Listener:
        return Listener(
            key=self._press,
            text=self._type,
            point=self._point,
            button=self._button,
            redraw=self._redraw,
            may_quit=self._may_quit,
            clipboard=self._take_clipboard,
        )

    def _take_clipboard(self, copy: Callable[[str], None]) -> None:
        self._to_clipboard = copy

    def _redraw(self) -> None:
        self._playback.stale = True

    def toggle_panel(self) -> None:
        from passage.ui.panel import Panel

        self._panel = self._panel or Panel(self._playback, self._save)
        self._captions.set_panel(None if self._captions.panel else self._panel)
        if self._panel.is_unsaved and not self._captions.panel:
            self._captions.say("Not saved: Tab, then Save, keeps these changes", LONG_STAY)

    def _may_quit(self) -> bool:
        if self._panel and self._panel.warn_of_loss():
            self._captions.set_panel(self._panel)
            return False
        return True

    def _type(self, character: str) -> None:
        if panel := self._captions.panel:
            panel.type(character)
            self._playback.stale = True

    def _point(self, surface: Surface, x: float, y: float) -> None:
        self._mouse = (surface, x, y)
        if self._dragged_from:
            right, down = x - self._dragged_from[0], y - self._dragged_from[1]
            self._playback.gaze.turn_to(right * TURN, -down * TILT)
        elif panel := self._captions.panel:
            panel.point(*self._captions.on_panel(surface, x, y))
            self._playback.stale = True

    def _button(self, down: bool) -> None:
        panel, self._playback.stale = self._captions.panel, True
        if not down:
            self._dragged_from = None
            self._playback.gaze.turn_to(0, 0)
            if panel:
                panel.let_go()
        elif self._mouse and not (panel and panel.click(*self._captions.on_panel(*self._mouse))):
            self._dragged_from = self._mouse[1:]

    def _press(self, key: str) -> bool:
        playback, settings, say = self._playback, self._playback.settings, self._captions.say
        if panel := self._captions.panel:
            playback.stale = True
            if panel.press(key):
                return True
        match key:
            case "tab":
                self.toggle_panel()
            case "escape" if panel:
                self.toggle_panel()
            case "space":
                playback.clock.paused = not playback.clock.paused
                say("Paused" if playback.clock.paused else "")
            case "up" | "down":
                speed = settings.speed + (SPEED_STEP if key == "up" else -SPEED_STEP)
                playback.change(speed=max(min(SPEEDS), min(speed, max(SPEEDS))))
                say(f"Speed {playback.settings.speed}%")
            case "left" | "right":
                self._skip(1 if key == "right" else -1)
            case "n":
                playback.new_ride()
                say("A new ride")
            case "r":
                playback.restart()
                say("From the start")
            case "s":
                playback.change(style=_after(settings.style, STYLES))
                say(f"Style: {playback.settings.style}")
            case "v":
                self._next_view()
            case "p":
                self._note_colouring()  # the panel may have changed it
                colourings = self._own_colouring + NAMED_COLOURINGS
                palette, colors = _after((settings.palette, settings.colors), colourings)
                playback.change(palette=palette, colors=colors)
                say("Your own colours" if colors else f"Palette: {palette}")
            case "c":
                playback.gaze = Gaze()
                self._ask_for_frame(self._copy)
            case "f12":
                self._ask_for_frame(self._shoot)
            case "h" | "?":
                self._captions.toggle_keys()
            case _:
                return False
        return True

    def _note_colouring(self) -> None:
        if (settings := self._playback.settings).colors:
            self._own_colouring = [(settings.palette, settings.colors)]

    def _may_cut(self) -> bool:
        if (now := time.monotonic()) < self._skipped_at + SKIP_PAUSE:
            return False
        self._skipped_at = now
        return True

    def _next_view(self) -> None:
        if self._may_cut():
            self._playback.change(view=_after(self._playback.settings.view, VIEWS))
            self._captions.say(f"View: {self._playback.settings.view}")

    def _skip(self, way: int) -> None:
        if self._may_cut():
            self._playback.skip(way)
            self._captions.say(f"Chapter: {self._playback.names()[0]}")

    def _ask_for_frame(self, capture: Callable[[View], str]) -> None:
        """All easing ends now, so that options alone can describe that frame."""
        self._playback.clock.rate.settle()
        self._painter.detail.settle()
        self._captures.append(capture)
        self._painter.exact = self._playback.stale = True

    def _copy(self, view: View) -> str:
        self._to_clipboard(command_for(self._painter, view))
        return "Copied the command for this frame"

    def _shoot(self, view: View) -> str:
        from passage.export.pictures import save_screenshot

        command, raster = command_for(self._painter, view), read_raster(view.width, view.height)
        try:
            path = save_screenshot(_stem(self._playback), raster, command)
        except PassageError as error:
            return f"Not saved: {error}"  # no reason to end the ride
        with suppress(OSError):  # nobody may be listening
            print(command, flush=True)
        return f"Saved {path}"

    def capture(self, view: View) -> None:
        """Call when the ride is drawn and the captions are not."""
        while self._captures:
            self._captions.say(self._captures.pop(0)(view))
