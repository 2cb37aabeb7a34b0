"""--fullscreen on X11."""

import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import numpy as np
import pytest
from Xlib import X
from Xlib.error import XError

from tests.desktop import rigs
from tests.desktop.rigs import GRACE, XTERM, assert_ends_quietly, assert_fails_with, assert_idles
from tests.faults.rigs import planted
from tests.rigs import QUIET, assert_moving, eventually, own_window

WHOLE, LEFT, RIGHT = (0, 0, 640, 360), (0, 0, 320, 200), (320, 0, 240, 320)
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
        assert_covers(desk, WHOLE)
        time.sleep(GRACE)
        yield process


@pytest.mark.parametrize("stir", ["key Shift_L", "click 1", "click 4", MOVE])
def test_a_key_click_scroll_or_move_ends_it(desk, stir):
    with saver(desk) as process:
        desk.xdotool(stir)
        assert_ends_quietly(process)


def test_it_needs_no_window_manager():
    with rigs.desk(manager=None) as desk, saver(desk) as process:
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
        assert_covers(desk, WHOLE)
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


def test_it_follows_a_monitor_that_is_moved(monitors):
    with monitors.riding("--fullscreen") as process:
        assert_covers(monitors, LEFT, RIGHT)
        monitors.run("xrandr", "--output", "DUMMY1", "--below", "DUMMY0")
        assert_covers(monitors, LEFT, (0, 200, 240, 320))
        assert process.poll() is None


@pytest.mark.parametrize("stir", ["key a", "click 1", MOVE])
def test_input_on_the_other_monitor_ends_it(monitors, stir):
    monitors.xdotool("mousemove 100 100")
    with monitors.terminal(*XTERM), monitors.riding("--monitor", "1") as process:
        assert_covers(monitors, RIGHT)
        time.sleep(GRACE)
        monitors.xdotool(stir)
        assert_ends_quietly(process)


def whiteness(desk):
    return (desk.screen().min(axis=-1) > 250).mean()


@pytest.mark.parametrize("manager", rigs.MANAGERS)
def test_a_terminal_that_opens_stays_covered_and_gets_no_password(manager):
    with rigs.desk(manager=manager) as desk, saver(desk) as process, desk.terminal(*XTERM) as typed:
        assert whiteness(desk) < 0.05 and process.poll() is None
        desk.xdotool("type hunter2")
        assert_ends_quietly(process)
        desk.xdotool("type ok")
        assert eventually(typed)[0] == "o"


def test_a_held_key_lifts_the_ride_at_once_and_does_not_repeat_in_the_terminal(desk):
    with desk.terminal(*XTERM) as typed, saver(desk) as process:
        desk.xdotool("keydown Return")
        eventually(lambda: whiteness(desk) > 0.2)
        time.sleep(1.2)
        assert process.poll() is None  # it keeps the keyboard meanwhile
        desk.xdotool("keyup Return")
        assert_ends_quietly(process)
        desk.xdotool("key a")
        assert eventually(typed) == "a"


def test_a_key_that_was_down_at_the_start_is_not_left_stuck(desk):
    with desk.terminal(*XTERM) as typed:
        desk.xdotool("keydown Shift_L")
        with saver(desk) as process:
            desk.xdotool("keyup Shift_L")
            eventually(lambda: not any(desk.display.query_keymap()))
            assert_covers(desk, WHOLE)
            desk.xdotool("key Shift_L")
            assert_ends_quietly(process)
        desk.xdotool("key a")
        assert eventually(typed) == "a"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_the_keyboard_goes_back_to_its_window_if_the_ride_is_killed(desk, number):
    with desk.terminal(*XTERM) as typed, saver(desk) as process:
        process.send_signal(number)
        eventually(lambda: not desk.windows())
        desk.xdotool("key a")
        assert eventually(typed) == "a"


def test_an_open_menu_is_covered_and_does_not_get_the_key_that_wakes(desk):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with desk.start("dmenu", "-nb", "white", **pipes) as menu:
        menu.stdin.write("poweroff\nnothing\n")
        menu.stdin.close()
        eventually(lambda: whiteness(desk) > 0.02)
        with saver(desk) as process:
            assert (desk.screen()[:10].min(axis=-1) > 250).mean() < 0.3
            desk.xdotool("key Return")
            assert_ends_quietly(process)
        desk.xdotool("key Down Return")
        assert menu.stdout.read() == "nothing\n"


def test_a_panel_and_a_notification_are_covered():
    with rigs.desk(manager="xfwm4") as desk, desk.start("tint2", "-c", "/dev/null", **QUIET):
        panel = eventually(lambda: desk.run("xdotool", "search", "--class", "tint2", check=False))
        with saver(desk) as process:
            desk.xdotool(f"windowraise {int(panel.split()[0])}")
            own_window(desk.display, 300, 200, background_pixel=0xFFFFFF)
            root, (ours,) = desk.display.screen().root, desk.windows()
            eventually(lambda: root.query_tree().children[-1] == ours and whiteness(desk) < 0.05)
            assert process.poll() is None


def test_a_fullscreen_program_is_still_fullscreen_afterwards():
    with rigs.desk(manager="i3") as desk, desk.terminal(*XTERM), desk.terminal(*XTERM):
        desk.run("i3-msg", "fullscreen")
        eventually(lambda: whiteness(desk) > 0.99)
        before = desk.run("i3-msg", "-t", "get_tree")
        with saver(desk) as process:
            desk.xdotool("key a")
            assert_ends_quietly(process)
        assert desk.run("i3-msg", "-t", "get_tree") == before


def test_a_second_ride_leaves_and_one_key_ends_the_first(desk):
    with saver(desk) as process:
        with desk.riding("--fullscreen") as second:
            assert "already" in second.communicate(timeout=30)[1] and second.returncode == 0
        desk.xdotool("key a")
        assert_ends_quietly(process)


def is_keyboard_grabbed(desk):
    unmapped = desk.display.screen().root.create_window(0, 0, 1, 1, 0, 0)
    return unmapped.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, 0) == X.AlreadyGrabbed


@pytest.mark.parametrize("manager", ["openbox", "xfwm4"])
@pytest.mark.parametrize("lock", rigs.LOCKS)
def test_a_lock_succeeds_ends_the_ride_and_is_not_covered_by_the_next(lock, manager):
    with (
        rigs.desk(manager=manager) as desk,
        saver(desk) as process,
        rigs.locked(desk, lock) as locker,
    ):
        assert_ends_quietly(process)
        eventually(lambda: is_keyboard_grabbed(desk))
        with desk.riding("--fullscreen") as late:
            assert "locked" in late.communicate(timeout=30)[1] and late.returncode == 0
        assert locker.poll() is None


def test_it_rests_while_the_screen_is_blank_and_still_wakes(desk):
    with saver(desk) as process:
        desk.run("xset", "s", "activate")
        assert_idles(process)
        desk.xdotool("key a")
        assert_ends_quietly(process)


def test_it_needs_no_glx_and_a_dead_server_gets_one_line():
    no_glx = ["Xvfb", "-screen", "0", "640x360x24", "-extension", "GLX"]
    with rigs.desk(no_glx, manager=None) as desk, saver(desk) as process:
        desk.server.terminate()
        assert_fails_with("the X server has gone", process)


def test_someone_who_types_on_after_waking_it_is_soon_heard(desk):
    with desk.terminal(*XTERM) as typed, saver(desk):
        desk.xdotool("type --delay 200 " + "x" * 30 + "end")
        assert typed().endswith("xxxxxend")


def test_a_hung_ride_gives_the_screen_and_the_keyboard_back(desk):
    hang = """
        import time
        from passage.backends import fullscreen
        from passage.player.painter import Painter
        fullscreen.LONGEST_HANG, Painter.draw = 2, lambda *_: time.sleep(600)
    """
    with (
        desk.terminal(*XTERM) as typed,
        desk.start(*planted(hang), "--fullscreen", **QUIET) as ride,
    ):
        assert ride.wait(30) == 1
        eventually(lambda: not desk.windows())
        desk.xdotool("key a")
        assert eventually(typed) == "a"


def test_a_wallpaper_or_a_frame_under_an_open_menu_is_no_lock():
    with rigs.desk(manager="i3") as desk, desk.terminal(*XTERM), desk.riding("--wallpaper"):
        eventually(lambda: desk.run("xdotool", "search", "--name", "wallpaper", check=False))
        with desk.start("sh", "-c", "echo | dmenu", **QUIET):
            eventually(lambda: is_keyboard_grabbed(desk))
            with saver(desk) as process:
                assert process.poll() is None
