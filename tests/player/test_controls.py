"""The keys of a window, told as a window would tell them."""

from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.settings.options import OPTIONS, Settings
from passage.settings.palettes import PALETTES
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
