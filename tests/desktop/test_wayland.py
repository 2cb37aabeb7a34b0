"""The window under real, headless compositors."""

import time
from pathlib import Path

import numpy as np

from tests.desktop.compositors import ESCAPE, SPACE, F, H, assert_idle_timeout_fires
from tests.desktop.rigs import (
    assert_ends_quietly,
    assert_fails_with,
    assert_idles,
    still,
)
from tests.rigs import assert_moving, eventually


def fullscreen_count(sway):
    return sum(window["fullscreen_mode"] for window in sway.windows())


def test_a_window_toggles_fullscreen_without_holding_off_the_lock(sway, tmp_path):
    with sway.riding() as process:
        assert_moving(sway.look)
        sway.press(F)
        eventually(lambda: fullscreen_count(sway) == 1)
        assert_idle_timeout_fires(sway, tmp_path)
        sway.press(F)
        eventually(lambda: fullscreen_count(sway) == 0 and len(sway.windows()) == 1)
        assert_moving(sway.look)
        sway.press(ESCAPE)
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


def test_at_scale_2_it_draws_every_pixel_and_text_is_twice_the_size(sway):
    def height_of_keys():
        sway.press(H)
        eventually(lambda: not np.array_equal(sway.look(), plain))
        rows = np.flatnonzero((still(sway.look, 0.3) != plain).any(axis=(1, 2)))
        sway.press(H)
        return rows[-1] - rows[0]

    sway.tell("output HEADLESS-2 position 900 0")
    sway.tell("output HEADLESS-1 mode 900x800")
    sway.move(2000, 0)  # or the pointer would show
    sway.tell("mouse_warping none; focus output HEADLESS-1")
    with sway.riding():
        assert_moving(sway.look)
        sway.press(SPACE)
        plain = still(sway.look)
        small = height_of_keys()
        sway.tell("output HEADLESS-1 scale 2")
        eventually(lambda: np.array_equal(still(sway.look, 0.3), plain))
        assert 1.9 < height_of_keys() / small < 2.1


def test_f_fills_the_monitor_and_gives_the_window_back_where_it_was(wayland):
    def changed():
        """The box round all that differs from the bare desktop."""
        rows, columns = np.nonzero((wayland.screen() != bare).any(axis=-1)[40:])
        return (np.ptp(columns), np.ptp(rows)) if rows.size else (0, 0)

    if hasattr(wayland, "tell"):
        wayland.tell("for_window [app_id=passage] floating enable")
    bare = still(wayland.screen, 0.5)
    with wayland.riding("--geometry", "200x120") as process:
        eventually(lambda: 100 < changed()[0] < 400)
        time.sleep(0.5)
        wayland.press(F)
        eventually(lambda: 550 < changed()[0] <= 640)
        assert_moving(wayland.look)
        wayland.press(F)
        eventually(lambda: 100 < changed()[0] < 400)
        wayland.press(ESCAPE)
        assert_ends_quietly(process)
