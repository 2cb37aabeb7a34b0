"""Kind to eyes and screens. Each measure is first shown to fail a clip that deserves it."""

from itertools import cycle

import numpy as np
import pytest

from passage.settings.options import STYLES
from passage.settings.palettes import PALETTES
from passage.settings.times import SECOND
from tests.studio import clip, scene_starts
from tests.tools.safety import BURN_IN, FLASH_AREA, brightest_average, flashing_area

SIZE, RATE = (320, 180), 30


def blinking(colour, other, hertz, share=0.06):
    """Two seconds of a patch, that share of the screen, turning from one colour to the other."""
    for frame in range(2 * RATE):
        picture = np.zeros((180, 320, 3), np.uint8)
        height, width = (round(side * share**0.5) for side in (180, 320))
        picture[:height, :width] = other if frame * 2 * hertz // RATE % 2 else colour
        yield picture


def test_the_flash_measure_fails_a_strobe_and_a_red_flicker():
    assert flashing_area(blinking(255, 0, hertz=5), RATE) > FLASH_AREA
    assert flashing_area(blinking((255, 0, 0), (127, 127, 127), hertz=5), RATE) > FLASH_AREA


def test_the_flash_measure_passes_what_is_slow_small_or_faint():
    assert flashing_area(blinking(255, 0, hertz=3), RATE) == 0
    assert flashing_area(blinking(255, 0, hertz=5, share=0.02), RATE) < FLASH_AREA
    assert flashing_area(blinking(80, 0, hertz=5), RATE) == 0


def test_the_flash_measure_fails_the_ride_with_every_other_frame_brightened():
    frames = clip(SIZE, RATE, 2 * RATE)
    strobed = (np.maximum(frame, 160 * (n % 2)) for n, frame in enumerate(frames))
    assert flashing_area(strobed, RATE) > FLASH_AREA


@pytest.mark.parametrize("speed", [100, 300])
@pytest.mark.parametrize("style", STYLES)
def test_no_chapter_flashes(style, speed):
    palettes = cycle(np.roll(list(PALETTES), STYLES.index(style) + speed).tolist())
    for (name, start), palette in zip(scene_starts(1), palettes, strict=False):
        options = {"style": style, "speed": speed, "palette": palette}
        frames = clip(SIZE, RATE, 50, start=(start + 5) * SECOND, **options)
        assert flashing_area(frames, RATE) < FLASH_AREA, (name, palette)


def test_the_burn_in_measure_fails_a_frozen_ride():
    assert brightest_average(list(clip(SIZE, 1, 1)) * 10) > BURN_IN


@pytest.mark.parametrize("style", STYLES)
def test_ten_minutes_burn_nothing_in(style):
    assert brightest_average(clip(SIZE, 1.013, 608, style=style)) < BURN_IN
