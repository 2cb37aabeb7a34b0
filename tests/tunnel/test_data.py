"""Bad data fails at once and says why; data within its limits gives a sound ride."""

import numpy as np
import pytest

from passage.render import constants
from passage.settings.chapters import CHAPTERS
from passage.settings.options import Settings
from passage.settings.scene import Chapter, Scene
from passage.tunnel import stations
from passage.tunnel.element import Element, Sweep
from passage.tunnel.elements import ELEMENTS
from passage.tunnel.layout import Layout
from passage.tunnel.moves import Bend, Straight
from passage.tunnel.ride import Ride
from tests.studio import still


@pytest.mark.parametrize(
    ("scene", "cause"),
    [
        ({"hexagon": 1}, "morph above 2/3"),
        ({"morph": 0, "square": 0.6, "triangle": 0.6}, "more than the whole"),
        ({"size": 12}, "size takes a number from 0.6 to 3"),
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
    with pytest.raises(ValueError, match="a blend under"):
        Chapter((), (Scene(10), Scene(10, blend=1, size=2)))


def test_a_chapter_that_asks_for_no_known_kind_of_element_is_refused(monkeypatch):
    monkeypatch.setitem(CHAPTERS, "odd", Chapter(("lop",), (Scene(30),)))
    with pytest.raises(ValueError, match="odd asks for a lop"):
        Ride(Settings(), 1)


@pytest.mark.parametrize(
    ("element", "cause"),
    [
        ({"moves": (Bend(30, (1,)),)}, "end level and upright"),
        ({"rolls": (Sweep(0, 1, 180),)}, "end level and upright"),
        ({"turns": (Sweep(0, 2, 90),)}, "within the 1 moves"),
        ({"moves": (Bend(60, (2,)), Straight(9), Bend(0, (1,)))}, "cannot ride Straight"),
    ],
    ids=str,
)
def test_a_bad_element_says_why(element, cause):
    with pytest.raises(ValueError, match=cause):
        _ = Element(**{"kind": "hills", "speed": 20, "moves": (Straight(3),)} | element).shape


def test_a_new_element_needs_only_its_entry(monkeypatch):
    hump = Element("hills", 24, (Bend(25, (1,)), Bend(-25, (1,)), Bend(0, (1,))))
    monkeypatch.setitem(ELEMENTS, "hump", hump)
    ride = Ride(Settings(chapters=("honeycomb",)), 1)
    assert any("hump" in ride.leg(index).names for index in range(9))


@pytest.mark.parametrize(
    "given",
    [
        *({"hills": 900}, {"hills": 50.5}, {"hills": "50"}, {"hills": None}, {"hills": True}),
        *({"style": "neon"}, {"colors": ("red?",)}, {"colors": "ff0000"}, {"track": 1}),
        *({"seed": -1}, {"chapters": ("tunnel",)}, {"world": "moon"}, {"start": -1}),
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
        Layout(eye=3, tint=3).pack(Layout(eye=3), [0, 0, 0])
