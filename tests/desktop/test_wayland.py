"""The window and --fullscreen under a real, headless sway."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from tests.desktop import rigs
from tests.desktop.rigs import (
    GRACE,
    STEADY,
    assert_ends_quietly,
    assert_fails_with,
    assert_idles,
    still,
)
from tests.rigs import assert_moving, eventually, need

OUTPUTS = ("HEADLESS-1", "HEADLESS-2")
ESCAPE, F, H, SPACE = ("Escape", 1), ("f", 33), ("h", 35), ("space", 57)  # with Linux's key codes


def fullscreen_count(sway):
    return sum(window["fullscreen_mode"] for window in sway.windows())


def assert_idle_timeout_fires(sway, folder):
    fired = folder / "fired"
    with sway.start("swayidle", "-C", "/dev/null", "timeout", 1, f"touch {fired}"):
        eventually(fired.exists)


def test_a_window_toggles_fullscreen_without_holding_off_the_lock(sway, tmp_path):
    with sway.riding() as process:
        assert_moving(sway.look)
        sway.press(*F)
        eventually(lambda: fullscreen_count(sway) == 1)
        assert_idle_timeout_fires(sway, tmp_path)
        sway.press(*F)
        eventually(lambda: fullscreen_count(sway) == 0)
        sway.press(*ESCAPE)
        assert_ends_quietly(process)


def test_the_session_type_alone_leads_to_wayland_and_a_dead_compositor_gets_one_line(sway):
    usual = Path(sway.variables["XDG_RUNTIME_DIR"], "wayland-0")
    usual.symlink_to(sway.variables["WAYLAND_DISPLAY"])
    with sway.riding(WAYLAND_DISPLAY="", XDG_SESSION_TYPE="wayland") as process:
        assert_moving(sway.look)
        sway.server.kill()
        assert_fails_with("compositor has gone", process)


def test_a_hidden_window_neither_spins_nor_blocks(sway):
    with sway.riding() as process:
        assert_moving(sway.look)
        sway.tell("workspace elsewhere")
        assert_idles(process)
        sway.tell("workspace back_and_forth")
        assert_moving(sway.look)
        sway.tell("workspace elsewhere")
        time.sleep(0.5)
        sway.tell("[app_id=passage] kill")
        assert_ends_quietly(process)


def test_fullscreen_covers_every_output_as_more_come_and_lets_the_screen_lock(sway, tmp_path):
    with sway.riding("--fullscreen") as process:
        for output in OUTPUTS:
            assert_moving(lambda output=output: sway.look(output))
        assert fullscreen_count(sway) == 2
        assert_idle_timeout_fires(sway, tmp_path)

        sway.tell("output HEADLESS-3 mode 200x200; create_output")
        eventually(lambda: fullscreen_count(sway) == 3)
        assert_moving(lambda: sway.look("HEADLESS-3"))

        time.sleep(GRACE)
        sway.press(*H)
        assert_ends_quietly(process)


def test_fullscreen_outlives_an_output_and_jitter_but_not_a_move_of_the_mouse(desk):
    with rigs.sway(within=desk) as sway, sway.riding("--fullscreen") as process:
        assert_moving(lambda: sway.look("X11-2"))
        desk.run("wmctrl", "-c", "X11-2")
        eventually(lambda: fullscreen_count(sway) == len(sway.windows()) == 1)
        assert_moving(lambda: sway.look("X11-1"))

        time.sleep(GRACE)
        output = int(desk.run("wmctrl", "-l").split()[0], 16)
        desk.xdotool(f"mousemove --window {output} 100 100 mousemove_relative 3 2")
        assert_moving(lambda: sway.look("X11-1"))
        assert process.poll() is None
        desk.xdotool("mousemove_relative 6 0 " * 4)
        assert_ends_quietly(process)


def test_the_documented_swayidle_recipe_starts_the_ride_locks_and_stops_it(sway, tmp_path):
    need("swayidle", "wtype")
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
        sway.tell("workspace elsewhere")  # takes the keyboard from it, as a lock screen does
        sway.press(*H)
        eventually(lambda: not sway.windows())


def test_at_scale_2_it_draws_every_pixel_and_text_is_twice_the_size(sway):
    def height_of_keys():
        sway.press(*H)
        eventually(lambda: not np.array_equal(sway.look(), plain))
        rows = np.flatnonzero((still(sway.look, 0.3) != plain).any(axis=(1, 2)))
        sway.press(*H)
        return rows[-1] - rows[0]

    sway.tell("output HEADLESS-1 mode 900x720")
    with sway.riding():
        assert_moving(sway.look)
        sway.press(*SPACE)
        plain = still(sway.look)
        small = height_of_keys()
        sway.tell("output HEADLESS-1 scale 2")
        eventually(lambda: np.array_equal(still(sway.look, 0.3), plain))
        assert 1.9 < height_of_keys() / small < 2.1
