"""--wallpaper, on real desktops."""

import time
from contextlib import ExitStack

import pytest

from passage.cli import ride
from passage.cli.arguments import chosen_settings
from passage.settings import saved
from tests.desktop import compositors, rigs
from tests.desktop.compositors import A
from tests.desktop.rigs import WAYLAND_TERMINAL, XTERM, assert_fails_with, assert_idles
from tests.rigs import QUIET, assert_moving, eventually


def whiteness(picture):
    return (picture.min(axis=-1) > 250).mean()


def test_it_is_calm_unless_told_otherwise():
    def chosen(*words):
        return chosen_settings(ride.read(["--wallpaper", *words]))

    saved.save({"speed": 200, "style": "wire"})
    assert (chosen().speed, chosen().hills, chosen().style, chosen().max_fps) == (35, 0, "wire", 30)
    assert (chosen("--speed", "50").speed, chosen("--no-calm").speed) == (50, 200)


@pytest.mark.parametrize("manager", [*rigs.MANAGERS, None])
def test_on_x11_it_stays_behind_takes_no_input_and_rests_when_covered(manager):
    with (
        rigs.desk(manager=manager) as desk,
        desk.terminal(*XTERM) as typed,
        desk.riding("--wallpaper") as process,
    ):
        terminal = desk.run("xdotool", "search", "--class", "xterm").split()[0].decode()
        if manager == "i3":
            desk.run("i3-msg", "floating enable")
        desk.xdotool(f"windowsize {terminal} 200 100 windowmove {terminal} 0 30")
        assert_moving(lambda: desk.screen()[:, 220:])
        assert whiteness(desk.screen()[60:110, 20:180]) > 0.9
        desk.xdotool("mousemove 500 200 click 1 mousemove 100 80 click 1 key a")
        assert eventually(typed) == "a"
        if manager:
            desk.run("wmctrl", "-i", "-r", terminal, "-b", "add,fullscreen")
            assert_idles(process)


def test_on_x11_each_monitor_has_its_own_as_they_move(monitors):
    with monitors.riding("--wallpaper"):
        assert_moving(lambda: monitors.screen()[:200, :320])
        assert_moving(lambda: monitors.screen()[:, 320:])
        monitors.run("xrandr", "--output", "DUMMY1", "--below", "DUMMY0")
        assert_moving(lambda: monitors.screen()[200:, :240])


@pytest.mark.parametrize("name", ["sway", "kwin"])
def test_on_wayland_it_lies_over_a_still_wallpaper_and_under_the_windows(name):
    with getattr(compositors, name)() as desktop, ExitStack() as stack:
        stack.enter_context(desktop.start("swaybg", "-c", "#0000ff", **QUIET))
        time.sleep(0.5)
        process = stack.enter_context(desktop.riding("--wallpaper", "--monitor", 0))
        assert_moving(desktop.look)
        with desktop.terminal(*WAYLAND_TERMINAL[:-1], "--fullscreen", "--execute") as typed:
            eventually(lambda: whiteness(desktop.look()) > 0.8)
            desktop.press(A)
            assert eventually(typed) == "a"
            if name == "sway":  # KWin goes on asking a covered layer for frames
                assert_idles(process)
        assert_moving(desktop.look)


def test_on_gnome_one_line_says_that_there_is_no_such_place(gnome):
    with gnome.riding("--wallpaper") as process:
        assert_fails_with("cannot show a live wallpaper", process)
