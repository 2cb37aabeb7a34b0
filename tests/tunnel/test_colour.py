import numpy as np
import pytest

from passage.settings.options import Settings
from passage.settings.palettes import PALETTES
from passage.tunnel.colour import Colours, blend
from passage.tunnel.phase import Times

TEN_MINUTES = Times(0, np.arange(0, 600, 0.02))


@pytest.mark.parametrize("palette", ["auto", *PALETTES])
def test_colour_drifts_smoothly_and_never_through_mud(palette):
    hoops, track = Colours(Settings(palette=palette), 1).along(TEN_MINUTES)
    assert np.ptp(hoops, axis=1).min() > 0.4
    assert np.ptp(hoops, axis=0).max() > 0.4
    assert np.abs(np.diff([hoops, track], axis=1)).max() < 0.25


def test_opposite_colours_meet_round_the_hue_circle_and_not_in_grey():
    assert np.ptp(blend(["ffff00", "0000ff"], np.linspace(0, 0.99, 50)), axis=1).min() > 0.5


def test_own_colours_are_the_ones_shown():
    hoops, _ = Colours(Settings(colors=("00ff00", "0000ff")), 1).along(TEN_MINUTES)
    for colour in ((0, 1, 0), (0, 0, 1)):
        assert np.abs(hoops - colour).max(axis=1).min() < 0.02


def test_a_pure_red_is_eased_out_of_the_range_that_wcag_calls_saturated():
    hoops, _ = Colours(Settings(colors=("ff0000",)), 1).along(TEN_MINUTES)
    light = hoops**2.2
    assert 0.6 < (light[:, 0] / light.sum(axis=1)).max() < 0.8
