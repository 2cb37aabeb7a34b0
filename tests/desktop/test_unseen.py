"""A ride that nobody can see draws nothing, and comes back when it can be seen."""

import pytest
from Xlib import Xatom

from tests.desktop import rigs
from tests.desktop.rigs import XTERM, assert_idles
from tests.faults.rigs import tapped, wait_for_more
from tests.faults.test_windows import window_with_visual
from tests.rigs import QUIET, eventually, own_window

SLOW = ("--max-fps", 20)


def is_composited(desk):
    return desk.display.get_selection_owner(desk.display.get_atom("_NET_WM_CM_S0"))


@pytest.fixture
def composited(desk):
    with desk.start("picom", "--config", "/dev/null", "--backend", "xrender", **QUIET):
        eventually(lambda: is_composited(desk))
        yield desk


@pytest.mark.parametrize("place", ["--window", "--root"])
def test_it_rests_while_the_server_blanks_the_screen(desk, place):
    with tapped(None, place, *SLOW, **desk.variables) as (process, frames):
        desk.run("xset", "s", "activate")
        assert_idles(process)
        desk.run("xset", "s", "reset")
        wait_for_more(frames)


def test_it_is_the_picture_when_a_program_such_as_xss_lock_is_the_servers_saver(desk):
    root = desk.display.screen().root
    root.screensaver_set_attributes(-1, -1, 1, 1, 0)
    desk.display.sync()
    desk.run("xset", "s", "activate")
    with tapped(own_window(desk.display), *SLOW) as (_, frames):
        wait_for_more(frames, 15)


@pytest.mark.parametrize("lock", rigs.LOCKS)
def test_a_window_rests_under_a_lock_with_a_compositor_running(composited, lock):
    with tapped(None, *SLOW, **composited.variables) as (process, frames):
        with rigs.locked(composited, lock):
            assert_idles(process)
        wait_for_more(frames)


@pytest.mark.parametrize("kind", ["root", "xwinwrap"])
@pytest.mark.parametrize("desktop", ["desk", "composited"])
def test_a_wallpaper_rests_under_a_fullscreen_window_but_not_a_smaller(request, desktop, kind):
    desk = request.getfixturevalue(desktop)
    paper = desk.display.screen().root if kind == "root" else own_window(desk.display, 640, 360)
    paper.configure(stack_mode=1)  # to the bottom
    desk.display.sync()
    toggle = "wmctrl", "-r", ":ACTIVE:", "-b", "toggle,fullscreen"
    with tapped(paper, *SLOW) as (process, frames), desk.terminal(*XTERM):
        wait_for_more(frames, 10)
        desk.run(*toggle)
        assert_idles(process)
        desk.run(*toggle)
        wait_for_more(frames)


def test_two_windows_cover_it_together_and_a_see_through_one_does_not(composited):
    display = composited.display
    with tapped(own_window(display), *SLOW) as (process, frames):
        own_window(display, 160, 180)
        glass, _ = window_with_visual(display, 32, 0)
        glass.configure(x=160)
        display.sync()
        wait_for_more(frames, 15)

        region = display.get_atom("_NET_WM_OPAQUE_REGION")
        glass.change_property(region, Xatom.CARDINAL, 32, [0, 0, 320, 180])
        glass.configure(x=150)
        display.sync()
        assert_idles(process)
