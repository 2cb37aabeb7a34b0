"""Passage in a window that the test owns, as a screensaver host runs it."""

import numpy as np
import pytest

from passage.settings.times import SECOND
from tests import rigs
from tests.faults.rigs import assert_silent, drawing, host, tapped, wait_for_more


def assert_rides_silently_in(window, *words, **variables):
    with rigs.riding("--seed", 1, *words, **variables) as process:
        rigs.assert_moving(lambda: rigs.grab(window))
        assert_silent(process)


@pytest.mark.parametrize(
    ("spell", "words"),
    [("0x{:X}", ["--root"]), ("{}", ["-root"]), ("{:#x}", [])],
    ids=["xscreensaver", "xsecurelock", "variable alone"],
)
def test_it_rides_in_the_window_that_the_host_names(display, spell, words):
    window = rigs.own_window(display)
    variables = host(window, XSCREENSAVER_WINDOW=spell.format(window.id))
    with rigs.riding(*words, **variables) as process:
        rigs.assert_moving(lambda: rigs.grab(window))
        assert not rigs.grab(display.screen().root)[180:].any()
        assert_silent(process)


def test_window_id_wins_over_root_and_the_variable(display):
    named, preview = rigs.own_window(display), rigs.own_window(display)
    preview.configure(x=320)
    with rigs.riding("--root", "--window-id", hex(preview.id), **host(named)):
        rigs.assert_moving(lambda: rigs.grab(preview))
        assert not rigs.grab(named).any()


def test_with_no_window_named_it_rides_on_the_root(display):
    assert_rides_silently_in(display.screen().root, "--root", DISPLAY=display.get_display_name())


def test_the_display_option_wins_over_the_variable(display):
    window = rigs.own_window(display)
    words = "--display", display.get_display_name()
    assert_rides_silently_in(window, *words, **host(window, DISPLAY="nowhere"))


def test_it_rides_in_a_window_on_the_second_screen():
    two_screens = rigs.xvfb("320x180x24", "-screen", "1", "320x180x24")
    with two_screens as name, rigs.connected(f"{name}.1") as display:
        window = rigs.own_window(display)
        assert_rides_silently_in(window, **host(window, DISPLAY=name))


@pytest.mark.parametrize("server", [(), ("-extension", "GLX")], ids=["GLX", "EGL"])
def test_the_picture_grows_with_the_window(server):
    with rigs.xvfb("640x360x24", *server) as name, rigs.connected(name) as display:
        window = rigs.own_window(display, 160, 90)
        with drawing(window) as process:
            window.configure(width=640, height=360)
            for corner in (np.s_[:180, :320], np.s_[:180, 320:], np.s_[180:, 320:]):
                rigs.assert_moving(lambda corner=corner: rigs.grab(window)[corner])
            assert_silent(process)


@pytest.mark.parametrize("cap", [("--max-fps", 12), ("-delay", 83333)], ids=lambda cap: cap[0])
@pytest.mark.full
def test_it_draws_no_faster_than_its_cap(display, cap):
    with tapped(rigs.own_window(display, 64, 36), *cap) as (_, frames):
        wait_for_more(frames, 18)
        drawn = frames()[1:]
    seconds = (drawn[-1].clock - drawn[0].clock) / SECOND
    assert len(drawn) <= 12 * seconds + 3


def test_the_ride_keeps_time_with_the_clock_and_not_with_frames(display):
    with tapped(rigs.own_window(display, 64, 36), "--max-fps", 8) as (_, frames):
        wait_for_more(frames, 10)
        steps = np.diff([(frame.time, frame.clock) for frame in frames()[1:]], axis=0)
    ridden, passed = steps.T
    assert np.median(ridden / np.minimum(passed, SECOND / 4)) == pytest.approx(1, abs=0.25)
