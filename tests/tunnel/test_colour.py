import numpy as np
import pytest

from passage.settings.options import Settings
from passage.settings.palettes import PALETTES
from passage.tunnel.colour import Colours, round_the_hues
from passage.tunnel.phase import Times
from tests.tools.hues import hues

TEN_MINUTES = Times(0, np.arange(0, 600, 0.02))


def colours(**options):
    chosen = Colours(Settings(**options), 1, None)
    return chosen.along(TEN_MINUTES) | chosen.sky(TEN_MINUTES, dawn=0 * TEN_MINUTES.offsets)


@pytest.mark.parametrize("palette", ["auto", *PALETTES])
def test_colour_drifts_smoothly_and_never_through_mud(palette):
    shown = colours(palette=palette)
    assert np.ptp(shown["hoopColour"], axis=1).min() > 0.4
    assert np.ptp(shown["hoopColour"], axis=0).max() > 0.3
    assert np.abs(np.diff([*shown.values()], axis=1)).max() < 0.25


def test_opposite_colours_meet_round_the_hue_circle_and_not_in_grey():
    between = round_the_hues(["ffff00", "0000ff"], np.linspace(0, 0.99, 50))
    assert np.ptp(between, axis=1).min() > 0.5


@pytest.mark.parametrize("own", [("ff8800", "00ccff"), ("000080", "228b22", "800000")], ids=str)
def test_own_colours_show_their_hues_and_no_others(own):
    given = hues(np.array([list(bytes.fromhex(colour)) for colour in own]))
    fields = colours(colors=own)
    assert np.ptp(fields.pop("lamps")) == 0
    for shown in fields.values():
        off = abs((hues(shown[np.ptp(shown, axis=1) > 0.02])[:, None] - given + 180) % 360 - 180)
        assert off.min(axis=1).max() < 7
        assert set(off.argmin(axis=1)) == set(range(len(own)))


def test_auto_does_not_sit_mostly_on_blue_and_purple():
    shown = hues(colours()["hoopColour"])
    assert np.histogram(shown, 6, (0, 360))[0].min() > 0.03 * len(shown)
    assert ((shown > 200) & (shown < 300)).mean() < 0.3


@pytest.mark.parametrize("options", [{"colors": ("ff0000",)}, {}], ids=str)
def test_no_red_is_in_the_range_that_wcag_calls_saturated(options):
    light = np.vstack([*colours(**options).values()]) ** 2.2
    assert 0.6 < (light[:, 0] / light.sum(axis=1)).max() < 0.8
