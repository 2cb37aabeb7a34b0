"""The keys and the mouse, pressed for real."""

import shlex
import signal
import time

import numpy as np
import pytest
from PIL import Image

from passage.settings.times import SECOND, read_time
from passage.ui.controls import SKIP_PAUSE
from tests.desktop.rigs import assert_idles, read_picture, still
from tests.rigs import assert_moving, eventually, own_window, passage


def copied(desk, keys=""):
    """Press these keys and C. Returns the words of the command that it copies."""

    def clipboard():
        return desk.run("xclip", "-out", "-selection", "clipboard", check=False).decode()

    before = clipboard()
    desk.xdotool(f"key {keys} c")
    return shlex.split(eventually(lambda: (now := clipboard()) != before and now))


def value(command, flag):
    return command[command.index(flag) + 1]


def rendered(command):
    assert command[:2] == ["passage", "render"]
    done = passage(*command[1:])
    assert done.returncode == 0, done.stderr
    return read_picture(command[2])


@pytest.mark.parametrize(
    "options",
    [
        "--calm --hills 100 --colors ff2a6d,05d9e8 --style wire --quality medium",
        "--style tunnel --start 10y --speed 250",
        "--view chase --world canyon",
        "--view trackside --world city --quality ultra",
    ],
)
def test_c_copies_a_command_that_renders_the_very_frame_on_screen(desk, folder, options):
    with desk.window(*options.split()) as (_, window):
        command = copied(desk, "Up Up Up space")  # paused while the speed is still easing
        picture = rendered(command)
        eventually(lambda: np.array_equal(desk.look(window), picture))  # when the caption has gone


def test_keys_change_speed_style_palette_and_ride(desk):
    with desk.window("--speed", "280", "--colors", "ff0000") as (process, _):
        assert value(copied(desk, "space Up Up Up"), "--speed") == "300"
        assert value(copied(desk, "Down"), "--speed") == "290"
        assert value(copied(desk, "s"), "--style") == "wire"
        assert value(copied(desk, "v"), "--view") == "ride"
        assert "--colors" not in copied(desk, "p")
        assert value(copied(desk, "p"), "--palette") == "synthwave"
        assert value(copied(desk, "r"), "--start") == "20s"

        assert read_time(value(copied(desk, "Right"), "--start")) > 25 * SECOND
        time.sleep(SKIP_PAUSE)
        assert "--start" not in copied(desk, "Left")  # the first chapter, from its start

        renewed = copied(desk, "n")
        assert value(renewed, "--seed") != "7" and "--start" not in renewed
        process.send_signal(signal.SIGUSR1)
        assert value(copied(desk), "--seed") != value(renewed, "--seed")


def test_a_paused_ride_idles_yet_repaints_shows_the_keys_and_looks_around(desk):
    with desk.window() as (process, window):

        def difference():
            return np.abs(desk.look(window).astype(int) - paused).mean()

        desk.xdotool("key space")
        paused = still(lambda: desk.look(window))
        assert_idles(process)

        cover = own_window(desk.display, 200, 200)
        assert difference()
        cover.destroy()
        eventually(lambda: not difference())

        desk.xdotool("key h")
        eventually(lambda: difference() > 3)
        desk.xdotool("key question")
        eventually(lambda: not difference())

        desk.xdotool(f"mousemove --window {window.id} 160 90 mousedown 1 mousemove_relative 200 0")
        eventually(difference)
        behind = still(lambda: desk.look(window), 0.5)
        assert difference() > 3
        assert (behind[45:135, 80:240].max(axis=-1) > 100).mean() > 0.01  # the tunnel is there too
        desk.xdotool("mouseup 1")
        eventually(lambda: not difference())

        desk.xdotool("key space")
        assert_moving(lambda: desk.look(window))


def test_f12_saves_the_frame_without_captions_and_never_overwrites(desk, folder):
    taken = folder / "passage-7-20s.png"
    taken.write_text("precious")
    with desk.window("--fps"):
        command = copied(desk, "space r F12 F12")
    shots = sorted(set(folder.iterdir()) - {taken})
    assert taken.read_text() == "precious"
    assert [shot.name for shot in shots] == ["passage-7-20s-2.png", "passage-7-20s-3.png"]
    with Image.open(shots[1]) as shot:
        assert shlex.split(shot.info["Comment"]) == command
    assert np.array_equal(read_picture(shots[1]), rendered(command))


def test_a_screenshot_that_cannot_be_saved_does_not_end_the_ride(desk, folder):
    with desk.window() as (process, _):
        folder.rmdir()
        copied(desk, "F12")
        copied(desk, "Up")
        assert process.poll() is None
