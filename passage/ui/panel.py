"""The settings panel: a row for each option, and what the keys and the mouse do to them."""

from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from typing import Any

from passage.errors import PassageError
from passage.player.playback import Playback
from passage.settings import saved
from passage.settings.look import Look, layered, look_of
from passage.settings.options import CALM, OPTIONS, Option, Settings, settings_from
from passage.settings.palettes import PALETTES
from passage.ui import widgets
from passage.ui.widgets import Buttons, Heading, Menu, Note, Row, Slider, Switch, Text

BUTTONS = {"Save": "Make this the look of every ride", "Reset": "Go back to the defaults"}
TARGETS: tuple[Option | str, ...] = (*OPTIONS, *BUTTONS)
STRIDE = {"%": 5}  # the size of a slider's step, by its unit
LONGEST_TEXT = 250  # characters


def _is_typed(option: Option) -> bool:
    return bool(option.kind and not option.kind.choices and not option.slider)


class Panel:
    def __init__(self, playback: Playback, save: Callable[[Settings], str]) -> None:
        self._playback, self._save = playback, save
        self._at = 0  # the index in TARGETS of the selected row or button
        self._draft: str | None = None  # the text of a field that is being typed in
        self._said = ""
        self._sliding = False
        # The values that Calm replaced, if it was turned on in this panel.
        self._before_calm: Look | None = None
        # The settings before the first unsaved change, or None if there is no such change.
        self._before_changes: Settings | None = None
        self._warned_of: Settings | None = None

    @property
    def is_unsaved(self) -> bool:
        return self._before_changes not in (None, self._playback.asked)

    def warn_of_loss(self) -> bool:
        """Ask for a Save, if there are unsaved changes and it has not asked about them yet."""
        self._finish_typing()
        if not self.is_unsaved or self._warned_of == self._playback.asked:
            return False
        self._warned_of, self._at, self._draft = self._playback.asked, TARGETS.index("Save"), None
        self._said = "Your changes are not saved. Enter saves them; quit again to leave without."
        return True

    @property
    def _target(self) -> Option | str:
        return TARGETS[self._at]

    @property
    def focus(self) -> float:
        """How far down the chosen row is, from 0 to 1."""
        return min(self._at / len(OPTIONS), 1.0)

    @property
    def _is_on_field(self) -> bool:
        return isinstance(self._target, Option) and _is_typed(self._target)

    def _value(self, option: Option) -> Any:
        return getattr(self._playback.asked, option.name)

    def _row(self, option: Option) -> Row:
        value, kind, lit = self._value(option), option.kind, option is self._target
        if not kind:
            return Switch(option.label, lit, value)
        if span := option.slider:
            share = (value - span[0]) / (span[1] - span[0])
            return Slider(option.label, lit, share, f"{value}{kind.unit}")
        if kind.choices:
            replaced = option.name == "palette" and self._playback.asked.colors
            colours = PALETTES[value].hoops if value in PALETTES and not replaced else ()
            return Menu(option.label, lit, "your own" if replaced else value, colours)
        if lit and self._draft is not None:
            return Text(option.label, lit, self._draft, typing=True)
        return Text(option.label, lit, option.text(value), faint=value == option.default)

    def rows(self) -> tuple[Row, ...]:
        rows: list[Row] = []
        for group, options in groupby(OPTIONS, lambda option: option.group):
            rows += [Heading(group), *map(self._row, options)]
        target = self._target
        about = BUTTONS[target] if isinstance(target, str) else target.help
        if isinstance(target, Option) and target.kind and self._draft is not None:
            about = f"Type {target.kind.accepts}, then Enter"
        lit = target if isinstance(target, str) else ""
        return (*rows, Note(self._said or about, bool(self._said)), Buttons(tuple(BUTTONS), lit))

    def _apply(self, settings: Settings) -> None:
        old = self._playback.asked
        if settings != old:
            self._before_changes = self._before_changes or old
            self._playback.adopt(settings)

    def _set(self, option: Option, value: Any) -> None:
        look = look_of(self._playback.asked)
        if option.name == "calm" and value:
            self._before_calm = {name: each for name, each in look.items() if name in CALM}
        elif option.name == "calm":
            usual = saved.without_calm() if self._before_calm is None else self._before_calm
            look = {name: each for name, each in look.items() if name not in CALM} | dict(usual)
        self._apply(settings_from(layered(look, {option.name: value})))

    def _slide(self, option: Option, value: float) -> None:
        assert option.kind and option.kind.span
        (low, high), stride = option.kind.span, STRIDE.get(option.kind.unit, 1)
        self._set(option, max(low, min(round(value / stride) * stride, high)))

    def _nudge(self, way: int) -> None:
        option = self._target
        if isinstance(option, str):
            self._at = len(OPTIONS) + (way > 0)
        elif not option.kind:
            if self._value(option) != (way > 0):
                self._set(option, way > 0)
        elif choices := option.kind.choices:
            self._set(option, choices[(choices.index(self._value(option)) + way) % len(choices)])
        elif option.slider:
            self._slide(option, self._value(option) + way * STRIDE.get(option.kind.unit, 1))

    def _activate(self) -> None:
        target = self._target
        if target == "Reset":
            self._apply(Settings())
            self._said = "These are the defaults. Save keeps them."
        elif isinstance(target, str):
            try:
                self._said = self._save(self._playback.asked)
                self._before_changes = None
            except PassageError as error:
                self._said = f"Not saved: {error}"
        elif not target.kind:
            self._set(target, not self._value(target))
        elif _is_typed(target):
            value = self._value(target)
            self._draft = "" if value == target.default else target.text(value)
        elif target.kind.choices:
            self._nudge(1)

    def _finish_typing(self) -> bool:
        """Apply the text that is being typed, if any. Return False if it is not a valid value."""
        option, text = self._target, self._draft
        if text is not None and isinstance(option, Option) and option.kind:
            try:
                self._set(
                    option, option.read(option.label, text) if text.strip() else option.default
                )
            except ValueError as error:
                self._said = str(error)
                return False
        self._draft = None
        return True

    def type(self, character: str) -> None:
        if self._is_on_field and (self._draft is not None or character.strip()):
            self._draft, self._said = ((self._draft or "") + character)[:LONGEST_TEXT], ""

    def press(self, key: str) -> bool:
        """Handle a key, and return whether the panel used it."""
        typing, self._said = self._draft is not None, ""
        if key in ("up", "down"):
            if self._finish_typing():
                self._at = (self._at + (1 if key == "down" else -1)) % len(TARGETS)
        elif typing and key == "backspace":
            self._draft = (self._draft or "")[:-1]
        elif typing and key == "escape":
            self._draft = None
        elif typing and key in ("enter", "tab"):
            self._finish_typing()
        elif typing or (self._is_on_field and len(key) == 1):
            pass  # the key is being typed as text, so it must not control the ride
        elif key in ("left", "right"):
            self._nudge(1 if key == "right" else -1)
        elif key in ("home", "end") and isinstance(self._target, Option):
            if span := self._target.slider:
                self._slide(self._target, span[key == "end"])
        elif key == "enter":
            self._activate()
        else:
            return False
        return True

    def _select(self, row: Row, across: float) -> bool:
        names = [each if isinstance(each, str) else each.label for each in TARGETS]
        name = row.at(across) if isinstance(row, Buttons) else getattr(row, "label", "")
        with suppress(ValueError):
            if (at := names.index(name)) != self._at:
                self._at, self._said = at, ""
            return True
        return False

    def point(self, x: float, y: float) -> None:
        """Handle a mouse move. `x` and `y` are text heights from the panel's top left corner."""
        if self._sliding and isinstance(option := self._target, Option) and (span := option.slider):
            self._slide(option, span[0] + widgets.slider_share(x) * (span[1] - span[0]))
        elif self._draft is None and (row := widgets.row_at(self.rows(), x, y)):
            self._select(row, x)

    def click(self, x: float, y: float) -> bool:
        """Handle a click, and return whether it was on the panel."""
        row = widgets.row_at(self.rows(), x, y)
        if self._finish_typing() and row and self._select(row, x):
            if isinstance(row, Slider):
                self._sliding = widgets.is_on_control(x)
                self.point(x, y)
            elif isinstance(row, Menu):
                self._nudge(-1 if widgets.is_on_back_arrow(x) else 1)
            else:
                self._activate()
        return row is not None

    def let_go(self) -> None:
        self._sliding = False
