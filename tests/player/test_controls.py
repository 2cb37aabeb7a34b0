"""The keys of a window, told as a window would tell them."""

from types import SimpleNamespace

import pytest

from passage.cli.saving import save_settings
from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.settings import saved
from passage.settings.options import OPTIONS, Settings, settings_from
from passage.settings.palettes import PALETTES
from passage.ui import controls
from passage.ui.captions import Captions
from passage.ui.controls import Controls


def test_p_leaves_colours_typed_in_the_panel_and_comes_round_to_them_again():
    playback = Playback(Settings())
    window = Controls(Painter(playback), Captions(playback, hint=False), save=str).listener()
    row = [option.name for option in OPTIONS].index("colors")
    for key in ("tab", *["down"] * row):
        window.key(key)
    for letter in "lime":
        window.text(letter)
    for key in ("enter", "escape", "p"):
        window.key(key)
    assert not playback.settings.colors

    for _ in ("auto", *PALETTES):
        window.key("p")
    assert playback.settings.colors == ("00ff00",)


class Window:
    """A ride with the saved look, and the panel's real Save."""

    def __init__(self):
        self.playback = Playback(settings_from(saved.load()))
        self.captions = Captions(self.playback, hint=False)
        self.listener = Controls(Painter(self.playback), self.captions, save_settings).listener()

    def press(self, *keys):
        for key in keys:
            self.listener.key(key)

    def choose(self, label):
        """Go to a row of the panel, and press Enter."""
        while not any(
            getattr(row, "lit", None) in (True, label) and getattr(row, "label", label) == label
            for row in self.captions.panel.rows()
        ):
            self.press("down")
        self.press("enter")


@pytest.mark.parametrize("saved_between", [False, True])
def test_calm_on_and_off_in_the_panel_keeps_the_saved_speed_and_bank(saved_between):
    saved.save({"speed": 80, "bank": 50})
    window = Window()
    window.press("tab")
    window.choose("Calm glide")
    assert window.playback.settings.speed == 35
    if saved_between:
        window.choose("Save")
        (window := Window()).press("tab")
    window.choose("Calm glide")
    window.choose("Save")
    assert saved.load() == {"speed": 80, "bank": 50}


def test_unsaved_changes_are_told_of_and_hold_up_one_quit(monkeypatch):
    window, said = Window(), []
    monkeypatch.setattr(window.captions, "say", lambda remark, *_: said.append(remark))
    window.press("tab", "escape")
    assert window.listener.may_quit() and not any(said)

    window.press("tab", "right", "escape")
    assert "Not saved" in said[-1]
    assert not window.listener.may_quit() and window.captions.panel
    assert window.listener.may_quit()
    window.press("enter")
    assert saved.load() == {"speed": 105}


def test_v_steps_through_the_views_but_not_so_fast_as_to_make_a_strobe(monkeypatch):
    window, views = Window(), []
    for second in (0, 0.05, 1, 2, 3):
        monkeypatch.setattr(controls, "time", SimpleNamespace(monotonic=lambda now=second: now))
        window.press("v")
        views.append(window.playback.settings.view)
    assert views == ["ride", "ride", "chase", "trackside", "auto"]


def test_a_held_arrow_skips_chapters_too_slowly_to_make_a_strobe(monkeypatch):
    window, cuts = Window(), 0
    for repeat in range(30):  # a second of a key's usual repeats
        monkeypatch.setattr(controls, "time", SimpleNamespace(monotonic=lambda n=repeat: n / 30))
        before = window.playback.clock.time
        window.press("right")
        cuts += window.playback.clock.time != before
    assert 2 <= cuts <= 6  # two cuts make one flash, and WCAG allows three
