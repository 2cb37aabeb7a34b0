"""The signals that hosts and users send."""

import signal
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from passage.settings.times import SECOND
from tests import rigs
from tests.faults.rigs import (
    PIPES,
    assert_silent,
    drawing,
    ending,
    host,
    only_line,
    tapped,
    wait_for_more,
)

any_ending_signal = pytest.mark.parametrize(
    "number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP], ids=lambda number: number.name
)


def wait_until_loading(process, library):
    maps = Path(f"/proc/{process.pid}/maps")
    rigs.eventually(lambda: library in maps.read_text())


@any_ending_signal
def test_a_signal_ends_the_ride_without_a_word(display, number):
    with drawing(rigs.own_window(display)) as process:
        process.send_signal(number)
        assert ending(process) == ("", -number)


@any_ending_signal
@pytest.mark.parametrize("library", ["numpy", "libGL"])
def test_a_signal_during_start_up_ends_it_without_a_word(display, number, library):
    with rigs.riding(**host(rigs.own_window(display))) as process:
        wait_until_loading(process, library)
        process.send_signal(number)
        assert ending(process) == ("", -number)


def test_usr1_during_start_up_does_no_harm(display):
    window = rigs.own_window(display)
    with rigs.riding(**host(window)) as process:
        wait_until_loading(process, "numpy")
        process.send_signal(signal.SIGUSR1)
        rigs.assert_moving(lambda: rigs.grab(window))
        assert_silent(process)


def test_usr1_starts_a_new_ride(display):
    with tapped(rigs.own_window(display), "--start", "1h") as (process, frames):
        process.send_signal(signal.SIGUSR1)
        rigs.eventually(lambda: frames()[-1].seed != 1)
        wait_for_more(frames)
        assert 0 < frames()[-1].time < 600 * SECOND
        assert_silent(process)


def test_a_stall_moves_the_ride_by_a_quarter_second_at_most(display):
    with tapped(rigs.own_window(display)) as (process, frames):
        process.send_signal(signal.SIGSTOP)
        time.sleep(1.2)
        process.send_signal(signal.SIGCONT)
        wait_for_more(frames)
        ridden, passed = np.diff([(frame.time, frame.clock) for frame in frames()], axis=0).T
        assert_silent(process)
    assert passed.max() > SECOND
    assert ridden.min() > 0 and ridden.max() <= SECOND / 4


@rigs.linux_only
def test_a_hosted_failure_pauses_so_that_respawning_does_not_spin():
    began = time.monotonic()
    done = rigs.passage("-root", "--speed", "fast")
    assert time.monotonic() - began >= 2
    assert done.returncode == 2 and "--speed" in only_line(done.stderr)


@rigs.linux_only
def test_term_ends_that_pause():
    with rigs.riding("--root") as process:
        assert "no X display" in process.stderr.readline()
        process.terminate()
        assert ending(process) == ("", -signal.SIGTERM)


def rendering(out, *before):
    rigs.need("ffmpeg")
    words = ["render", out, "--size", "64x36", "--duration", "1h"]
    return rigs.running([*before, *rigs.PASSAGE, *words], env=rigs.environment(), **PIPES)


@any_ending_signal
@pytest.mark.full
def test_an_interrupted_render_keeps_the_old_file_and_leaves_no_other(tmp_path, number):
    out = tmp_path / "clip.mp4"
    out.write_text("the old clip")
    with rendering(out) as process:
        rigs.eventually(lambda: any(draft.stat().st_size for draft in tmp_path.glob(".*")))
        process.send_signal(number)
        assert ending(process) == ("", 128 + number)
    assert list(tmp_path.iterdir()) == [out] and out.read_text() == "the old clip"


def test_a_signal_that_lands_inside_a_call_to_opengl_ends_a_render_as_cleanly(tmp_path):
    code = """
import ctypes, signal, sys
from PIL import Image
from passage.cli.main import run
from passage.gl import GL

class Ambush:
    _as_parameter_ = property(lambda self: signal.raise_signal(signal.SIGTERM))

Image.Image.save = lambda *_, **__: GL.glClear(Ambush())
sys.exit(run(sys.argv[1:]))
"""
    command = [sys.executable, "-c", code, "render", tmp_path / "a.png", "--size", "64x36"]
    with rigs.running(command, env=rigs.environment(), **PIPES) as process:
        assert ending(process) == ("", 128 + signal.SIGTERM)
    assert not list(tmp_path.iterdir())


@pytest.mark.full
def test_a_render_under_nohup_outlives_a_hangup(tmp_path):
    with rendering(tmp_path / "clip.mp4", "nohup") as process:
        rigs.eventually(lambda: any(draft.stat().st_size for draft in tmp_path.iterdir()))
        process.send_signal(signal.SIGHUP)
        process.terminate()  # signals are handled in the order of their numbers
        assert ending(process)[1] == 128 + signal.SIGTERM
