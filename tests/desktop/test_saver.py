"""--fullscreen on X11."""

import time
from contextlib import contextmanager, suppress

import numpy as np
import pytest
from Xlib import X
from Xlib.error import XError

from tests.desktop import rigs
from tests.desktop.rigs import GRACE, assert_ends_quietly, assert_fails_with
from tests.rigs import assert_moving, eventually, own_window

LEFT, RIGHT = (0, 0, 320, 200), (320, 0, 240, 320)
MOVE = "mousemove_relative 6 0 " * 4


def assert_covers(desk, *places):
    def covered():
        with suppress(XError):  # a window may go while we ask about it
            return sorted(map(desk.place, desk.windows())) == list(places)

    eventually(covered)
    for left, top, width, height in places:
        area = np.s_[top : top + height, left : left + width]
        assert_moving(lambda area=area: desk.screen()[area])


@contextmanager
def saver(desk):
    with desk.riding("--fullscreen") as process:
        assert_covers(desk, (0, 0, 640, 360))
        time.sleep(GRACE)
        yield process


@pytest.mark.parametrize("stir", ["key Shift_L", "click 1", "click 4", MOVE])
def test_a_key_click_scroll_or_move_ends_it(desk, stir):
    with saver(desk) as process:
        desk.xdotool(stir)
        assert_ends_quietly(process)


def test_it_needs_no_window_manager():
    with rigs.desk(managed=False) as desk, saver(desk) as process:
        desk.xdotool("key a")
        assert_ends_quietly(process)


def test_the_cursor_is_hidden_and_jitter_focus_and_the_starting_key_do_not_end_it(desk):
    def cursor_shows():
        return any(desk.display.xfixes_get_cursor_image(desk.display.screen().root).cursor_image)

    desk.display.xfixes_query_version()
    desk.run("xset", "r", "off")
    desk.xdotool("keydown Return")
    assert cursor_shows()
    with saver(desk) as process:
        assert not cursor_shows()
        desk.xdotool("keyup Return mousemove_relative 3 2 mousemove_relative -- -5 1")
        own_window(desk.display, 10, 10).set_input_focus(X.RevertToParent, X.CurrentTime)
        desk.display.sync()
        time.sleep(0.5)
        assert_covers(desk, (0, 0, 640, 360))
        assert process.poll() is None


def test_the_servers_screensaver_timeout_is_untouched_even_after_sigkill(desk):
    desk.run("xset", "s", "77")
    with saver(desk) as process:
        assert desk.display.get_screen_saver().timeout == 77
        process.kill()
        process.wait()
    assert desk.display.get_screen_saver().timeout == 77


def test_each_monitor_has_its_own_view_as_monitors_come_and_go(monitors):
    with monitors.riding("--fullscreen") as process:
        assert_covers(monitors, LEFT, RIGHT)
        monitors.run("xrandr", "--output", "DUMMY1", "--off")
        assert_covers(monitors, LEFT)
        monitors.run("xrandr", "--output", "DUMMY1", "--mode", "DUMMY1", "--pos", "320x0")
        assert_covers(monitors, LEFT, RIGHT)
        time.sleep(GRACE)
        monitors.xdotool("key a")
        assert_ends_quietly(process)


def test_monitor_picks_one_and_a_wrong_number_lists_them(monitors):
    with monitors.riding("--monitor", "2") as process:
        assert_fails_with("0 (DUMMY0), 1 (DUMMY1)", process)
    with monitors.riding("--monitor", "1"):
        assert_covers(monitors, RIGHT)
        monitors.run("xrandr", "--output", "DUMMY1", "--off")
        assert_covers(monitors, LEFT)
