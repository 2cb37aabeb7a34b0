"""The pace and the detail of the real process."""

import time
from statistics import mode

import numpy as np
import pytest

from passage.settings.times import SECOND
from tests import rigs
from tests.desktop import compositors
from tests.desktop.rigs import two_monitors
from tests.faults.rigs import tapped, wait_for_more

pytestmark = pytest.mark.full

STEADY_MACHINE = """
from passage.player import governor, loop
cpu_clock = lambda: time.process_time_ns()
governor.Governor.__init__.__defaults__ = (lambda: False, lambda: False, cpu_clock)
"""
AS_ON_A_GPU = STEADY_MACHINE + "loop.is_software = lambda: False\n"


def usual_step(frames):
    """Seconds of ride from one frame to the next, on one monitor."""
    for _ in range(8):  # each of the first fifty on each monitor may compile a shader
        wait_for_more(frames, 20)
    settled = frames()[-40:]
    width = mode(frame.width for frame in settled)
    times = [frame.time for frame in settled if frame.width == width]
    return mode(np.diff(times)) / SECOND


@pytest.mark.parametrize(
    ("hertz", "words", "code", "refreshes"),
    [
        (90, "--fullscreen", STEADY_MACHINE, 2),
        (165, "--geometry 64x64+0+0", STEADY_MACHINE, 3),
        (75, "--root", STEADY_MACHINE, 2),
        (144, "--root --max-fps 30", AS_ON_A_GPU, 5),
        (75, "--geometry 32x32+0+0", AS_ON_A_GPU, 1),
    ],
    ids=lambda value: "" if "\n" in str(value) else str(value),
)
def test_frames_are_a_whole_number_of_refreshes_apart(tmp_path, hertz, words, code, refreshes):
    with (
        two_monitors(tmp_path, second=(64, 64), hertz=(hertz, 60)) as desk,
        tapped(None, *words.split(), "--quality", "low", code=code, **desk.variables) as (
            _,
            frames,
        ),
    ):
        assert usual_step(frames) * hertz == pytest.approx(refreshes, rel=0.002)


@pytest.mark.parametrize("words", ["--monitor 0", "--window"])
def test_so_they_are_on_wayland(words):
    with compositors.sway(devices=False) as sway:
        sway.tell("output * mode 160x90@90Hz")
        options = *words.split(), "--max-fps", 25
        with tapped(None, *options, code=STEADY_MACHINE, **sway.variables) as (_, frames):
            assert usual_step(frames) * 90 == pytest.approx(4, rel=0.002)


def troubled(flag, trouble):
    """Code that has each frame do something while a file exists. Reviews come faster."""
    return f"""{STEADY_MACHINE}
import os
governor.REVIEW //= 5
sound = Painter.draw
def draw_in_trouble(painter, view):
    sound(painter, view)
    while os.path.exists({str(flag)!r}) and {trouble}:
        pass
Painter.draw = draw_in_trouble
"""


def test_detail_comes_back_once_frames_are_cheap_again(display, tmp_path):
    flag = tmp_path / "trouble"
    # Beside other tests it could not get the cores to overload, so the time is charged instead.
    code = f"""{STEADY_MACHINE}
import os
governor.REVIEW //= 5
used, charged = time.process_time_ns, [0]
def with_charge():
    charged[0] += 10**10 * os.path.exists({str(flag)!r})
    return used() + charged[0]
time.process_time_ns = with_charge
"""
    with tapped(rigs.own_window(display, 64, 36), code=code) as (_, frames):
        flag.touch()
        rigs.eventually(lambda: frames()[-1].detail < 50)
        flag.unlink()
        rigs.eventually(lambda: frames()[-1].detail == 100)


def test_frames_that_are_late_while_it_is_idle_cost_no_detail(display, tmp_path):
    flag = tmp_path / "trouble"
    with tapped(rigs.own_window(display, 64, 36), code=troubled(flag, "time.sleep(0.2)")) as (
        _,
        frames,
    ):
        flag.touch()
        time.sleep(4)
        assert {frame.detail for frame in frames()} == {100}
