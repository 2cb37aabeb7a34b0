"""Kind to eyes and screens. Each measure is first shown to fail a clip that deserves it."""

import numpy as np
import pytest

from passage.settings.options import STYLES
from tests.studio import clip
from tests.tools.flashes import HARD_CASES, flashing_of
from tests.tools.safety import BURN_IN, FLASH_AREA, brightest_average, flashing_area

SIZE = (320, 180)


def blinking(colour, other, hertz, side=30, rate=30, stagger=0):
    """Two seconds of a square turning from one colour to the other, with its rows staggered."""
    late = np.arange(side) % (stagger + 1)
    for frame in range(2 * rate):
        picture = np.zeros((180, 320, 3), np.uint8)
        is_other = (frame - late) * 2 * hertz // rate % 2 == 1
        picture[:side, :side] = np.where(is_other[:, None, None], other, colour)
        yield picture


def test_the_flash_measure_fails_a_strobe_and_a_red_flicker():
    assert flashing_area(blinking(255, 0, hertz=5), 30) > FLASH_AREA
    assert flashing_area(blinking((255, 0, 0), (127, 127, 127), hertz=5), 30) > FLASH_AREA
    assert flashing_area(blinking((90, 0, 0), (0, 0, 140), hertz=5), 30) > FLASH_AREA


@pytest.mark.parametrize(("rate", "stagger"), [(60, 4), (240, 16)])
def test_the_flash_measure_fails_a_strobe_in_staggered_bands(rate, stagger):
    assert flashing_area(blinking(255, 0, 5, 180, rate, stagger), rate) > FLASH_AREA


def test_the_flash_measure_passes_what_is_slow_small_or_faint():
    assert flashing_area(blinking(255, 0, hertz=3), 30) == 0
    assert flashing_area(blinking(255, 0, hertz=5, side=22), 30) < FLASH_AREA
    assert flashing_area(blinking(80, 0, hertz=5), 30) == 0
    assert flashing_area(blinking((255, 0, 0), (230, 0, 0), hertz=5), 30) == 0


def test_the_flash_measure_fails_the_ride_with_every_other_frame_brightened():
    frames = clip(SIZE, 30, 60)
    strobed = (np.maximum(frame, 160 * (n % 2)) for n, frame in enumerate(frames))
    assert flashing_area(strobed, 30) > FLASH_AREA


@pytest.mark.parametrize("name", HARD_CASES)
@pytest.mark.full
def test_the_ride_does_not_flash_at_its_hardest(name):
    assert flashing_of(1.7, **HARD_CASES[name]) < FLASH_AREA


def test_the_burn_in_measure_fails_a_frozen_ride_and_a_steady_blue():
    assert brightest_average(list(clip(SIZE, 1, 1)) * 10) > BURN_IN
    assert brightest_average([np.full((2, 2, 3), (0, 0, 140), np.uint8)]) > BURN_IN


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.full
def test_ten_minutes_burn_nothing_in(style):
    assert brightest_average(clip(SIZE, 0.507, 304, style=style)) < BURN_IN


@pytest.mark.full
def test_nor_does_the_train_that_the_camera_chases():
    assert brightest_average(clip(SIZE, 0.507, 304, view="chase")) < BURN_IN


@pytest.mark.full
def test_nor_does_a_calm_helix_whose_strands_stand_still():
    frames = clip(SIZE, 0.507, 304, calm=True, chapters=("helix",), seed=3)
    assert brightest_average(frames) < BURN_IN
