"""Bad data fails at once and says why; data within its limits gives a sound ride."""

from dataclasses import fields

import numpy as np
import pytest

from passage.render import constants
from passage.settings.options import Settings
from passage.tunnel import ride, stations
from passage.tunnel.chapters import CHAPTERS
from passage.tunnel.layout import Layout
from passage.tunnel.phase import DETUNE
from passage.tunnel.programme import PACE_BLEND
from passage.tunnel.scene import Scene, check_deck
from tests.studio import still


@pytest.mark.parametrize(
    ("scene", "cause"),
    [
        ({"hexagon": 1}, "morph above 2/3"),
        ({"morph": 0, "square": 0.6, "triangle": 0.6}, "more than the whole"),
        ({"pace": 12}, "pace takes a number from -2.5 to 6"),
        ({"turns": 0.5}, "turns takes a whole number"),
        ({"haze": float("nan")}, "haze takes"),
        ({"seconds": 3}, "seconds takes"),
    ],
    ids=str,
)
def test_a_bad_scene_says_why(scene, cause):
    with pytest.raises(ValueError, match=cause):
        Scene(**{"seconds": 24} | scene)


def test_a_quick_blend_may_not_change_the_shape():
    with pytest.raises(ValueError, match="jolt: a blend"):
        check_deck(CHAPTERS | {"jolt": (Scene(10), Scene(10, blend=1, size=2))})


def test_no_change_of_pace_that_a_scene_allows_is_steeper_than_a_sheer_drop():
    low, high = next(each for each in fields(Scene) if each.name == "pace").metadata["span"]
    waves = sum(size * 2 * np.pi / (period * (1 - DETUNE)) for period, size in ride.SPEED_WAVES)
    assert 1.5 * (waves + 1.875 * (high - low) / PACE_BLEND) < ride.GRAVITY


@pytest.mark.parametrize(
    "given",
    [
        *({"hills": 900}, {"hills": 50.5}, {"hills": "50"}, {"hills": None}, {"hills": True}),
        *({"style": "neon"}, {"colors": ("red?",)}, {"colors": "ff0000"}, {"track": 1}),
        *({"seed": -1}, {"start": -1}),
    ],
    ids=str,
)
def test_a_bad_setting_says_what_would_do(given):
    with pytest.raises(ValueError, match=f"^{next(iter(given))} takes "):
        Settings(**given)


def test_the_shaders_follow_the_table_when_it_grows_and_is_shuffled(monkeypatch):
    usual = still()
    widths = dict(reversed(stations.STATION.widths.items()))
    for name, value in vars(Layout(turns=1, **widths)).items():
        monkeypatch.setattr(stations.STATION, name, value)
    assert "float turns;" in constants.as_glsl()
    assert np.array_equal(still(), usual)


def test_a_field_that_is_not_filled_is_named():
    with pytest.raises(ValueError, match="tint"):
        Layout(eye=3, tint=3).pack([0, 0, 0])
