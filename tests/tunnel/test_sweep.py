"""The ride can be built at any moment, whatever the options."""

import numpy as np
import pytest

from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.tunnel.colour import Colours
from passage.tunnel.phase import Times
from passage.tunnel.tunnel import Tunnel
from tests.tools import sweep


@pytest.mark.parametrize("first", range(0, 40, 10))
def test_random_options_give_a_ride_of_finite_numbers(first):
    for case in range(first, first + 10):
        sweep.check(case)


def test_a_station_that_falls_a_hair_short_of_a_colour_stop_has_a_colour():
    assert np.isfinite(
        Tunnel(Settings(distance=300), 71).frame(468 * SECOND).stretch.stations
    ).all()
    for settings in (Settings(), Settings(colors=("ff0000", "0000ff"))):
        times = Times(0, np.array([-100.0, -1e-17]))
        colours = Colours(settings, 1, None)
        fields = colours.along(times) | colours.sky(times, dawn=np.zeros(2))
        assert np.isfinite([*fields.values()]).all()
