"""We hold the keyboard only while the ride can be seen, and for the moment after it."""

import os
import signal
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests import rigs
from tests.desktop import compositors
from tests.desktop.compositors import SHIFT, A
from tests.desktop.rigs import X11, XTERM, terminal
from tests.desktop.test_fullscreen_wayland import assert_covers, is_ours
from tests.desktop.test_watch import assert_stays_away, rides, watching
from tests.rigs import eventually

TOP_ROW = dict(zip("qwertyuiop", range(16, 26), strict=True))  # Linux's codes


def type_on(desktop, text):
    for letter in text:
        desktop.press(TOP_ROW[letter])
        time.sleep(0.03)


def has_loaded_the_driver(ride):
    with suppress(psutil.Error):
        return any("LLVM" in each.path for each in ride.memory_maps())


@pytest.mark.parametrize("moment", [bool, has_loaded_the_driver], ids=["launch", "compiling"])
def test_typing_before_the_first_frame_cancels_the_ride_and_arrives_whole(desktop, moment):
    cold = {"MESA_SHADER_CACHE_DISABLE": "true"}
    with terminal(desktop) as typed, watching(desktop, 3, **cold) as process:
        [ride] = eventually(lambda: rides(process))
        eventually(lambda: moment(ride))
        type_on(desktop, "typewriter" * 4)
        eventually(lambda: ride not in rides(process), 5)
        eventually(lambda: typed() == "typewriter" * 4, 5)


def test_a_driver_that_stalls_at_the_start_takes_no_key(desktop, tmp_path):
    os.mkfifo(tmp_path / ".drirc")
    with terminal(desktop) as typed, desktop.riding("--fullscreen", HOME=str(tmp_path)) as ride:
        eventually(lambda: has_loaded_the_driver(psutil.Process(ride.pid)))
        time.sleep(1)
        type_on(desktop, "quiet")
        eventually(lambda: typed() == "quiet", 5)
        assert ride.poll() is None  # so it really has stalled


def test_the_watcher_ends_a_stopped_ride_on_input(desktop):
    with terminal(desktop) as typed, watching(desktop, 3) as process:
        assert_covers(desktop, 0)
        [ride] = rides(process)
        ride.send_signal(signal.SIGSTOP)
        desktop.move(30, 0)
        eventually(lambda: ride not in rides(process) and not is_ours(desktop.look(0)))
        time.sleep(0.3)
        type_on(desktop, "quiet")
        eventually(lambda: typed() == "quiet", 5)


def test_typing_goes_through_while_the_shift_that_woke_it_is_held(desktop):
    with terminal(desktop) as typed, watching(desktop, 3) as process:
        assert_covers(desktop, 0)
        desktop.key(SHIFT, True)
        eventually(lambda: not rides(process), 5)
        time.sleep(0.3)
        type_on(desktop, "quiet")
        desktop.key(SHIFT, False)
        type_on(desktop, "type")
        eventually(lambda: typed().lower() == "quiettype", 5)
        assert typed().endswith("type")


def test_a_held_key_is_not_idleness(desktop):
    with terminal(desktop) as typed, watching(desktop, 1):
        desktop.key(SHIFT, True)
        time.sleep(4)
        assert not is_ours(desktop.look(0))
        desktop.key(SHIFT, False)
        desktop.press(A)
        assert eventually(typed) == "a"
        assert_covers(desktop, 0)


def test_on_x11_a_held_button_is_not_idleness(desk):
    desk.xdotool("mousedown 2")
    with watching(desk, 1) as process:
        assert_stays_away(process)
        desk.xdotool("mouseup 2")
        eventually(lambda: rides(process))


def assert_stays_away_from(desktop, program):
    with program:
        time.sleep(1)
        with watching(desktop, 1) as process:
            assert_stays_away(process)
    with watching(desktop, 1):
        assert_covers(desktop, 0)


@pytest.mark.parametrize("desktop", ["x11", "kwin", "sway"], indirect=True)
def test_it_stays_away_from_a_fullscreen_program_that_has_the_focus(desktop):
    option = "-fullscreen" if isinstance(desktop, X11) else "--fullscreen"
    assert_stays_away_from(desktop, terminal(desktop, option))


def test_on_gnome_it_stays_away_from_a_fullscreen_x_program():
    rigs.need("Xwayland")
    Path("/tmp/.X11-unix").mkdir(0o1777, exist_ok=True)
    with compositors.gnome(xwayland=True) as gnome:
        assert_stays_away_from(gnome, gnome.terminal(*XTERM[:-1], "-fullscreen", "-e"))
