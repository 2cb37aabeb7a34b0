"""--wallpaper, on real desktops."""

import time
from contextlib import ExitStack

import pytest
from Xlib import X, Xatom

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
            assert_idles(process)
        assert_moving(desktop.look)


def test_on_kwin_it_stays_over_a_desktop_that_is_raised_later():
    with compositors.kwin() as kwin, kwin.riding("--wallpaper"):
        assert_moving(kwin.look)
        with kwin.start("swaybg", "-c", "#0000ff", **QUIET):
            time.sleep(1.5)
            assert_moving(kwin.look)


@pytest.mark.parametrize("name", ["sway", "kwin"])
def test_on_wayland_it_rests_under_a_tiled_or_maximised_window_but_not_a_small_one(name):
    with (
        getattr(compositors, name)() as desktop,
        desktop.riding("--wallpaper", "--monitor", 0) as process,
    ):
        assert_moving(desktop.look)
        if name == "sway":
            desktop.tell("gaps inner all set 6")
        with rigs.terminal(desktop, "--maximize"):
            assert_idles(process)
        if name == "sway":
            desktop.tell("for_window [app_id=xfce4-terminal] floating enable")
        with rigs.terminal(desktop, "--geometry=12x3"):
            time.sleep(1.5)
            assert_moving(lambda: desktop.look()[330:])


@pytest.mark.parametrize("manager", ["openbox", "xfwm4"])
def test_started_before_the_window_manager_it_ends_up_behind_and_goes_on(manager):
    with rigs.desk(manager=None) as desk, desk.riding("--wallpaper"):
        assert_moving(desk.screen)
        with rigs.managed(desk, manager), rigs.terminal(desk, "-geometry", "30x8+0+30"):
            eventually(lambda: whiteness(desk.screen()[70:110, 20:160]) > 0.9)
            time.sleep(1)
            assert_moving(lambda: desk.screen()[:, 220:])


@pytest.mark.parametrize("manager", ["openbox", "xfwm4"])
def test_clicks_reach_the_desktops_own_window_and_it_stays_hidden(manager):
    with rigs.desk(manager=manager) as desk, desk.riding("--wallpaper"):
        assert_moving(desk.screen)
        display, atom = desk.display, desk.display.get_atom
        icons = display.screen().root.create_window(
            0, 0, 640, 360, 0, 0, background_pixel=0xFFFFFF, event_mask=X.ButtonPressMask
        )
        kind = atom("_NET_WM_WINDOW_TYPE_DESKTOP")
        icons.change_property(atom("_NET_WM_WINDOW_TYPE"), Xatom.ATOM, 32, [kind])
        icons.map()
        eventually(icons.get_wm_state)
        time.sleep(1)
        assert_moving(desk.screen)
        desk.xdotool("mousemove 300 200 click 3")
        eventually(
            lambda: display.pending_events() and display.next_event().type == X.ButtonPress, 5
        )
        time.sleep(1)
        assert_moving(desk.screen)


def test_a_right_click_opens_openboxs_menu(desk):
    def showing():
        windows = desk.display.screen().root.query_tree().children
        return sum(each.get_attributes().map_state == X.IsViewable for each in windows)

    with desk.riding("--wallpaper"):
        assert_moving(desk.screen)
        time.sleep(0.5)
        before = showing()
        desk.xdotool("mousemove 100 50 click 3")
        eventually(lambda: showing() > before, 5)


@pytest.mark.parametrize("manager", ["openbox", "xfwm4"])
def test_on_x11_it_rests_under_a_maximised_window_beside_a_panel(manager):
    with rigs.desk(manager=manager) as desk, desk.riding("--wallpaper") as process:
        assert_moving(desk.screen)
        with desk.start("tint2", "-c", "/dev/null", **QUIET), rigs.terminal(desk, "-maximized"):
            assert_idles(process)
        assert_moving(desk.screen)


def test_a_second_replaces_the_first_unless_it_is_for_another_monitor_or_cannot_start(monitors):
    with monitors.riding("--wallpaper") as first:
        assert_moving(monitors.screen)
        with monitors.riding("--wallpaper", "--monitor", 5) as wrong:
            assert_fails_with("no monitor 5", wrong)
        assert first.poll() is None
        with monitors.riding("--wallpaper", "--monitor", 0) as left:
            first.wait(30)
            with monitors.riding("--wallpaper", "--monitor", 1) as right:
                assert_moving(lambda: monitors.screen()[:, 320:])
                assert left.poll() is None
                with monitors.riding("--wallpaper") as last:
                    left.wait(30), right.wait(30)
                    assert_moving(monitors.screen)
                    assert last.poll() is None


def test_a_running_one_follows_a_save_and_not_a_typo(desk, look_file):
    def is_green():
        red, green, _ = desk.screen().mean(axis=(0, 1))
        return green > 2 * red

    saved.save({"colors": ("ff0000",)})
    with desk.riding("--wallpaper"):
        assert_moving(desk.screen)
        assert not is_green()
        saved.save({"colors": ("00ff00",)})
        eventually(is_green)
        look_file.write_text("colors = gren")
        time.sleep(2)
        assert is_green()


def test_on_gnome_one_line_says_that_there_is_no_such_place(gnome):
    with gnome.riding("--wallpaper") as process:
        assert_fails_with("cannot show a live wallpaper", process)
