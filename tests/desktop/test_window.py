"""A window on X11, and what befalls it."""

import psutil
import pytest

from tests.desktop import rigs
from tests.desktop.rigs import assert_ends_quietly, assert_fails_with, assert_idles
from tests.rigs import assert_moving, eventually, linux_only, own_window, passage, riding


@pytest.mark.parametrize("ending", ["xdotool key Escape", "xdotool key q", "wmctrl -c Passage"])
def test_the_window_rides_until_it_is_told_to_go(desk, ending):
    with desk.window() as (process, _):
        desk.run(*ending.split())
        assert_ends_quietly(process)


def test_plain_passage_opens_a_window_that_fits_the_screen_whatever_variables_are_astray(desk):
    stray = {
        "WAYLAND_DISPLAY": "gone",
        "XDG_SESSION_TYPE": "wayland",
        "PYOPENGL_PLATFORM": "osmesa",
    }
    with riding(**desk.variables, **stray) as process:
        (window,) = eventually(desk.windows)
        assert desk.place(window)[2:] == (512, 288)
        assert_moving(lambda: desk.look(window))
        window.destroy()
        desk.display.sync()
        assert_ends_quietly(process)


def test_the_window_wins_over_a_hosts_variable_and_needs_neither_glx_nor_a_manager():
    no_glx = ["Xvfb", "-screen", "0", "640x360x24", "-extension", "GLX"]
    with (
        rigs.desk(no_glx, manager=None) as desk,
        desk.window("--window", XSCREENSAVER_WINDOW="0x1") as (_, window),
    ):
        assert desk.place(window) == (40, 60, 320, 180)


def test_f_and_f11_toggle_fullscreen_and_leave_the_screensaver_alone(desk):
    timeout = desk.display.get_screen_saver().timeout
    with desk.window() as (_, window):
        before = desk.place(window)
        desk.xdotool("key f")
        eventually(lambda: desk.place(window) == (0, 0, 640, 360))
        assert desk.display.get_screen_saver().timeout == timeout > 0
        desk.xdotool("key F11")
        eventually(lambda: desk.place(window) == before)


def test_the_ride_fills_the_window_after_200_resizes_and_leaks_no_files():
    with rigs.desk(manager=None) as desk, desk.window() as (process, window):
        files = psutil.Process(process.pid).num_fds()
        for step in range(200):
            window.configure(width=1 + step * 37 % 500, height=1 + step * 23 % 280)
            desk.display.sync()
        window.configure(width=600, height=300)
        eventually(lambda: desk.look(window)[:100, 400:].max() > 100)
        assert psutil.Process(process.pid).num_fds() == files


def test_a_minimised_or_covered_window_idles_and_comes_back(desk):
    with desk.window() as (process, window):
        desk.xdotool(f"windowminimize {window.id}")
        assert_idles(process)
        desk.xdotool(f"windowactivate --sync {window.id}")
        eventually(lambda: desk.look(window).size)  # it slides back onto the screen
        assert_moving(lambda: desk.look(window))

        cover = own_window(desk.display, 640, 360)
        assert_idles(process)
        cover.destroy()
        assert_moving(lambda: desk.look(window))


def test_a_dead_x_server_gets_one_line():
    with rigs.desk(manager=None) as desk, desk.window() as (process, _):
        desk.server.terminate()
        assert_fails_with("the X server has gone", process)


def test_an_8_bit_screen_gets_one_line():
    with rigs.desk(["Xvfb", "-screen", "0", "320x200x8"], None) as desk, desk.riding() as process:
        assert_fails_with("24-bit", process)


@linux_only
@pytest.mark.parametrize("words", [[], ["--fullscreen"]])
def test_no_display_gets_one_line_with_the_remedy(words):
    done = passage(*words)
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and "passage render" in done.stderr


def test_a_minus_in_the_geometry_counts_from_the_right_or_the_bottom():
    with rigs.desk(manager=None) as desk, desk.window("--geometry", "200x100-0-10") as (_, window):
        assert desk.place(window) == (440, 250, 200, 100)


def test_it_opens_after_the_window_manager_was_killed():
    with rigs.desk(manager=None) as desk:
        with rigs.managed(desk, "openbox") as openbox:
            openbox.kill()
        with desk.window() as (process, _):
            assert process.poll() is None
