"""--fullscreen under real, headless compositors."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from tests.desktop import compositors
from tests.desktop.compositors import RETURN, SUPER, A, H, assert_idle_timeout_fires
from tests.desktop.rigs import (
    GRACE,
    STEADY,
    WAYLAND_TERMINAL,
    assert_ends_quietly,
    assert_fails_with,
)
from tests.hosts.rigs import AS_USER
from tests.rigs import QUIET, assert_moving, eventually, is_lit, need

RED = (
    "--colors",
    "ff0000",
    "--glow",
    "0",
    "--world",
    "none",
)  # so that nothing blue or white is ours


def is_ours(picture):
    red, _, blue = np.moveaxis(picture.astype(int), -1, 0)
    is_red = (blue - red > 20).mean() < 0.001 < (red - blue > 30).mean()
    return is_red and (picture.max(axis=-1) < 10).mean() > 0.7


def assert_covers(desktop, *monitors):
    for monitor in monitors:
        eventually(lambda monitor=monitor: is_ours(desktop.look(monitor)))
        assert_moving(lambda monitor=monitor: desktop.look(monitor))


@contextmanager
def saver(desktop, *monitors):
    with desktop.riding(
        *RED, *(("--monitor", *monitors) if monitors else ["--fullscreen"])
    ) as process:
        assert_covers(desktop, *monitors or (0, 1))
        time.sleep(GRACE)
        yield process


def test_the_pointer_is_hidden_and_jitter_does_not_wake_but_the_first_real_move_does(wayland):
    eventually(wayland.pointer_shows)
    with saver(wayland) as process:
        eventually(lambda: not wayland.pointer_shows())
        wayland.move(3, 2)
        time.sleep(0.5)
        assert_covers(wayland, 0)
        wayland.move(30, 0)
        assert_ends_quietly(process)
    with saver(wayland, 0) as process:
        eventually(lambda: not wayland.pointer_shows())
        wayland.move(30, 0)
        assert_ends_quietly(process)


def test_a_terminal_that_opens_stays_covered_and_gets_no_password(wayland):
    with saver(wayland) as process, wayland.terminal(*WAYLAND_TERMINAL) as typed:
        assert_covers(wayland, 0, 1)
        time.sleep(GRACE)
        for _ in range(7):
            wayland.press(H)
            time.sleep(0.02)
        assert_ends_quietly(process)
        time.sleep(0.3)
        wayland.press(A)
        assert eventually(typed) == "a"


def test_a_held_key_does_not_repeat_in_the_terminal(wayland):
    with wayland.terminal(*WAYLAND_TERMINAL) as typed, saver(wayland) as process:
        wayland.key(RETURN, True)
        time.sleep(1.2)
        wayland.key(RETURN, False)
        assert_ends_quietly(process)
        time.sleep(0.3)
        wayland.press(A)
        assert eventually(typed) == "a"


@pytest.mark.parametrize("stir", ["key", "click", "move"])
def test_input_on_the_other_monitor_ends_it(wayland, stir):
    with wayland.terminal(*WAYLAND_TERMINAL), saver(wayland, 1) as process:
        assert (wayland.look(0).min(axis=-1) > 250).mean() > 0.2  # the terminal still shows
        {"key": lambda: wayland.press(A), "click": wayland.click}.get(
            stir, lambda: wayland.move(30, 0)
        )()
        assert_ends_quietly(process)


def test_a_second_ride_leaves_and_one_key_ends_the_first(sway):
    with saver(sway) as process:
        with sway.riding("--fullscreen") as second:
            assert "already" in second.communicate(timeout=30)[1] and second.returncode == 0
        sway.press(A)
        assert_ends_quietly(process)


def test_gnomes_overview_makes_way_and_the_super_key_wakes(gnome):
    gnome.evaluate("Main.overview.show()")
    with saver(gnome) as process:
        gnome.press(SUPER)
        assert_ends_quietly(process)


def test_gnomes_lock_ends_it_and_keeps_the_next_away(gnome):
    with saver(gnome) as process:
        gnome.lock()
        assert_ends_quietly(process)
    with gnome.riding("--fullscreen") as late:
        assert "locked" in late.communicate(timeout=30)[1] and late.returncode == 0
    gnome.unlock()
    with saver(gnome) as process:
        gnome.click()
        assert_ends_quietly(process)


def test_swaylock_ends_it_and_is_not_covered_by_the_next(sway):
    def is_green():
        return (sway.screen() == (0, 255, 0)).all(axis=-1).mean() > 0.9

    need("swaylock")
    with saver(sway) as process, sway.start(*AS_USER, "swaylock", "-c", "00ff00", **QUIET):
        assert_ends_quietly(process)
        with sway.riding("--fullscreen") as late:
            while late.poll() is None:
                assert is_green()
            assert "lock" in late.stderr.read() and late.returncode == 0
        plain = sway.screen()
        sway.press(A)  # the lock still has the keyboard, and shows its ring
        eventually(lambda: (sway.screen() != plain).any())


def test_a_fullscreen_program_is_covered_and_still_fullscreen_afterwards(sway):
    with sway.terminal(*WAYLAND_TERMINAL):
        sway.tell("fullscreen")
        with saver(sway) as process:
            sway.press(A)
            assert_ends_quietly(process)
        assert [window["fullscreen_mode"] for window in sway.windows("xfce4-terminal")] == [1]


def test_it_covers_outputs_as_they_come_and_turn_and_lets_the_screen_lock(tmp_path):
    with compositors.sway(devices=False) as sway, saver(sway) as process:
        assert_idle_timeout_fires(sway, tmp_path)
        sway.tell("output HEADLESS-3 mode 300x200; create_output")
        assert_covers(sway, 0, 1, 2)
        sway.tell("output HEADLESS-3 transform 90 scale 1.25")
        assert_covers(sway, 2)
        sway.server.kill()
        assert_fails_with("compositor has gone", process)


def test_it_outlives_an_output(desk):
    with compositors.sway(within=desk) as sway, sway.riding("--monitor", 1, *RED) as process:
        assert_covers(sway, "X11-2")
        desk.run("wmctrl", "-c", "X11-2")
        assert_covers(sway, "X11-1")
        assert process.poll() is None


def test_a_wrong_number_lists_the_outputs(sway):
    with sway.riding("--monitor", "2") as process:
        assert_fails_with("0 (HEADLESS-1), 1 (HEADLESS-2)", process)


def test_told_of_xwaylands_display_it_covers_the_compositor_or_says_why_not(tmp_path):
    need("Xwayland")
    with compositors.sway(xwayland=True) as sway:
        told = Path(sway.variables["XDG_RUNTIME_DIR"], "display")
        sway.tell(f"exec xhost +local: && echo $DISPLAY > {told}")
        display = eventually(lambda: told.exists() and told.read_text().strip())
        with sway.riding("--fullscreen", DISPLAY=display, WAYLAND_DISPLAY="") as process:
            assert_fails_with("WAYLAND_DISPLAY", process)
        with sway.riding("--fullscreen", "--display", display, *RED):
            assert_covers(sway, 0, 1)


def test_the_documented_swayidle_recipe_starts_the_ride_locks_and_stops_it(sway, tmp_path):
    need("swayidle")
    manual = (Path(__file__).parents[2] / "docs/desktop.md").read_text()
    recipe = manual[manual.index("swayidle -w") :].partition("```")[0]
    locked = tmp_path / "locked"
    for old, new in {
        "600": "6",
        "300": "1",
        "swaylock -f": f"touch {locked}",
        "passage --fullscreen": f"{sys.executable} -m passage --fullscreen {' '.join(STEADY)}",
    }.items():
        assert old in recipe
        recipe = recipe.replace(old, new, 1)
    with sway.start("sh", "-c", f"exec {recipe}", stderr=subprocess.DEVNULL):
        assert_moving(sway.look)
        eventually(locked.exists)
        sway.press(H)
        eventually(lambda: not is_lit(sway.look()))
