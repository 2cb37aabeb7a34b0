"""The settings panel, and the saved look in a live ride."""

import time
from contextlib import contextmanager

import numpy as np
import pytest

from passage.player.playback import Playback
from passage.settings import saved
from passage.settings.options import Settings
from passage.ui import cards, widgets
from passage.ui.panel import Panel
from tests import rigs
from tests.desktop import rigs as desks
from tests.desktop.rigs import assert_ends_quietly
from tests.desktop.test_captions import has_text
from tests.faults.rigs import assert_silent, host
from tests.rigs import eventually

WINDOW = 960, 720
ROWS = Panel(Playback(Settings()), save=None).rows()
TEXT = cards.fitting(cards.TEXT_SIZE, widgets.extent(ROWS), WINDOW)  # pixels high


def across(x):
    return round((cards.MARGIN + x) * TEXT)


def down(row):
    top = (WINDOW[1] - widgets.extent(ROWS)[1] * TEXT) / 2
    ys = [y for y in range(WINDOW[1]) if widgets.row_at(ROWS, 0, (y - top) / TEXT) is row]
    return (ys[0] + ys[-1]) // 2


LINE = {row.label: down(row) for row in ROWS if hasattr(row, "label")}
SPEED, CALM, STYLE = LINE["Speed"], LINE["Calm glide"], LINE["Style"]
SAVE, RESET = ((across(widgets.WIDTH * share), down(ROWS[-1])) for share in (0.25, 0.75))
TRACK_START, TRACK_END = across(widgets.CONTROL), across(widgets.TRACK_END)
TRACK_MIDDLE = (TRACK_START + TRACK_END) // 2
TO_COLOURS = list(LINE).index("Own colours")


@pytest.fixture
def tall():
    with desks.desk(("Xvfb", "-screen", "0", "960x720x24"), manager=None) as desk:
        yield desk


def panel_shows(desk):
    """By the white knobs of five sliders that stand at 100%."""
    lines = [LINE[label] for label in ("Curves", "Hills", "Banking", "Inversions", "Morphing")]
    return (desk.screen()[lines, TRACK_MIDDLE] > 240).all()


@contextmanager
def panel(desk, *words):
    with rigs.riding(*words, "--geometry", "960x720+0+0", **desk.variables) as process:
        eventually(desk.windows)
        desk.xdotool("mousemove 800 300")
        if "settings" not in words:
            rigs.assert_moving(desk.screen)
            desk.xdotool("key Tab")
        eventually(lambda: panel_shows(desk))
        yield process


def click(desk, x, y):
    desk.xdotool(f"mousemove {x} {y} click 1")


def assert_saves(look):
    eventually(lambda: saved.load() == look)


def test_the_mouse_slides_chooses_switches_saves_and_resets(tall):
    with panel(tall, "settings"):
        click(tall, across(widgets.RIGHT), STYLE)
        tall.xdotool(f"mousemove {TRACK_MIDDLE} {SPEED} mousedown 1 mousemove 500 400 mouseup 1")
        click(tall, *SAVE)
        assert_saves({"speed": 300, "style": "wire"})

        click(tall, TRACK_START + TEXT, CALM)
        eventually(lambda: (tall.screen()[LINE["Hills"], TRACK_START] > 240).all())
        click(tall, TRACK_MIDDLE, SPEED)
        click(tall, *SAVE)
        assert_saves({"calm": True, "speed": 155, "style": "wire"})

        click(tall, *RESET)
        click(tall, *SAVE)
        assert_saves({})


def test_tab_opens_it_and_the_keyboard_changes_the_ride_at_once(tall):
    def is_green():
        red, green, blue = tall.screen()[:, 400:].mean(axis=(0, 1))
        return green > 2 * red and green > 1.2 * blue

    with panel(tall, "--palette", "ember") as process:
        tall.xdotool("key Left Left" + " Down" * TO_COLOURS)
        tall.xdotool("type --delay 30 qf")  # neither quits nor fills the screen here
        tall.xdotool("key Return BackSpace BackSpace type lime")
        tall.xdotool("key Return")
        eventually(is_green)
        assert saved.load() == {}
        tall.xdotool("key" + " Up" * (TO_COLOURS + 2) + " Return")
        assert_saves({"speed": 90, "palette": "ember", "colors": ("00ff00",)})
        tall.xdotool("key Escape")
        eventually(lambda: not panel_shows(tall))
        tall.xdotool("key Escape")
        assert_ends_quietly(process)


@pytest.mark.parametrize("place", ["--window", "--fullscreen", "--root"])
def test_every_live_ride_has_the_saved_look_unless_an_option_says_otherwise(desk, place):
    def hue(*words):
        with desk.riding(place, "--glow", 0, *words):
            eventually(lambda: (abs(np.diff(desk.screen().astype(int))[..., 0]) > 100).any())
            red, green, _ = np.moveaxis(desk.screen().astype(int), -1, 0)
            return int((green - red > 100).sum() > (red - green > 100).sum())

    saved.save({"colors": ("00ff00",), "track": False})
    assert hue() == 1
    desk.run("xsetroot", "-solid", "black")
    assert hue("--colors", "red") == 0


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("--palette reed", ""),
        ("--sped 50 stray", ""),
        ("--seed", ""),
        ("", "speed = fast"),
        ("", "?"),
    ],
)
def test_under_a_host_a_typo_is_shown_for_a_while_and_the_ride_goes_on(
    display, look_file, words, line
):
    look_file.parent.mkdir()
    look_file.write_text(f'colors = "red"\ntrack = false\nglow = 0\n{line}')
    window = rigs.own_window(display, 423, 237)
    with rigs.riding("--root", *words.split(), **host(window)) as process:
        rigs.assert_moving(lambda: rigs.grab(window))
        eventually(lambda: has_text(rigs.grab(window)[170:]))
        if words == "--seed":
            eventually(lambda: not has_text(rigs.grab(window)[170:]))
        assert_silent(process)


def test_closing_the_window_with_unsaved_changes_asks_first(tall):
    with desks.managed(tall, "openbox"), tall.window() as (process, _):
        tall.xdotool("key Tab Right")
        time.sleep(0.5)
        tall.run("wmctrl", "-c", "Passage")
        time.sleep(1)
        tall.xdotool("key Return")
        eventually(lambda: saved.load().get("speed") == 105)
        tall.run("wmctrl", "-c", "Passage")
        assert_ends_quietly(process)
