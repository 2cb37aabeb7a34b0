"""What a host can do to the window, and what kinds of window and screen it can give."""

import select
import time

import numpy as np
import psutil
import pytest
from Xlib import X
from Xlib.display import Display

from tests import rigs
from tests.faults.rigs import (
    PATIENCE,
    PIPES,
    assert_silent,
    complaint,
    drawing,
    ending,
    host,
    only_line,
    planted,
    tapped,
    wait_for_more,
)

NO_GLX = ("-extension", "GLX")
either_interface = pytest.mark.parametrize("server", [(), NO_GLX], ids=["GLX", "EGL"])


def wait_until_idle(frames):
    def idle():
        before = len(frames())
        time.sleep(0.5)
        return len(frames()) == before

    rigs.eventually(idle)


@either_interface
def test_it_leaves_silently_when_its_window_is_destroyed_in_mid_frame(server):
    with rigs.xvfb("320x180x24", *server) as name, rigs.connected(name) as display:
        window = rigs.own_window(display)
        with drawing(window, "--max-fps", 0) as process:
            window.destroy()
            display.sync()
            assert ending(process) == ("", 0)


def test_it_leaves_silently_when_its_window_is_destroyed_as_opengl_starts(display):
    destroy_first = """
        from passage.platforms.x11 import foreign
        open_context = foreign.open_context
        def late(display, window):
            window.destroy()
            display.sync()
            return open_context(display, window)
        foreign.open_context = late
    """
    env = rigs.environment(**host(rigs.own_window(display)))
    with rigs.running(planted(destroy_first), env=env, **PIPES) as process:
        assert ending(process) == ("", 0)


def test_it_idles_while_hidden_and_comes_back_where_it_was(display):
    frame, cover = rigs.own_window(display), rigs.own_window(display)
    window = rigs.own_window(display)
    window.reparent(frame, 0, 0)
    cover.unmap()
    display.sync()
    ways = [(window.unmap, window.map), (frame.unmap, frame.map), (cover.map, cover.unmap)]
    with tapped(window) as (process, frames):
        for hide, show in ways:
            hide()
            display.sync()
            wait_until_idle(frames)
            last = len(frames()) - 1
            show()
            rigs.assert_moving(lambda: rigs.grab(window))
            wait_for_more(frames)
            assert frames()[last + 1].time - frames()[last].time <= 250_000_000
        assert_silent(process)


def test_it_leaves_when_a_hidden_window_goes_with_its_host(display):
    owner = Display(display.get_display_name())
    window = rigs.own_window(owner)
    with tapped(window) as (process, frames):
        window.unmap()
        owner.sync()
        wait_until_idle(frames)
        owner.close()
        assert ending(process) == ("", 0)


@either_interface
def test_it_leaves_with_one_line_when_the_server_dies(server):
    command = ["Xvfb", "-screen", "0", "320x180x24", *server]
    with rigs.x_server(command) as (name, xvfb), rigs.connected(name) as display:
        window = rigs.own_window(display)
        with drawing(window, "--max-fps", 0) as process:
            xvfb.terminate()
            said, status = ending(process)
    assert "X server has gone" in only_line(said)
    assert status == 1


def test_a_window_that_does_not_exist_is_named(display):
    said = complaint("--window-id", "0x7654321", DISPLAY=display.get_display_name())
    assert "no window 0x7654321" in said


def test_a_window_with_no_pixels_is_refused(display):
    window = display.screen().root.create_window(0, 0, 99, 99, 0, 0, X.InputOnly)
    display.sync()
    assert "InputOnly" in complaint("--root", **host(window))


def test_a_variable_that_is_no_window_id_is_quoted():
    assert "XSCREENSAVER_WINDOW is 'wayland-0'" in complaint(XSCREENSAVER_WINDOW="wayland-0")


def resize(window, frames, width, height):
    window.configure(width=width, height=height)
    window.display.flush()
    rigs.eventually(lambda: frames()[-1][2:4] == (width, height))
    wait_for_more(frames, 2)


@pytest.mark.full
def test_it_follows_the_window_from_one_pixel_to_8k(display):
    window = rigs.own_window(display, background_pixel=0xFF00FF)
    with tapped(window, "--palette", "glacier") as (process, frames):
        resize(window, frames, 1, 1)
        resize(window, frames, 7680, 4320)
        root = display.screen().root
        for x, y in ((0, 0), (640 - 7680, 360 - 4320)):  # the screen shows a corner at a time
            window.configure(x=x, y=y)
            rigs.eventually(lambda: not (rigs.grab(root) == (255, 0, 255)).all(axis=-1).any())
        window.configure(x=0, y=0)
        resize(window, frames, 320, 180)
        rigs.assert_moving(lambda: rigs.grab(window))
        assert_silent(process)


@either_interface
@pytest.mark.full
def test_two_hundred_resizes_leak_nothing(server):
    def holdings(pids):
        resize(window, frames, 400, 300)
        return np.array([(p.memory_info().rss, p.num_fds()) for p in map(psutil.Process, pids)])

    command = ["Xvfb", "-screen", "0", "640x360x24", *server]
    with rigs.x_server(command) as (name, xvfb), rigs.connected(name) as display:
        window = rigs.own_window(display, 640, 360)
        with tapped(window, "--max-fps", 0, "--quality", "low") as (process, frames):
            before = holdings([process.pid, xvfb.pid])
            for n in range(200):
                window.configure(width=401 + n, height=360 - n % 50)
                window.display.flush()
                deadline = time.monotonic() + PATIENCE
                while frames()[-1].width != 401 + n:
                    assert time.monotonic() < deadline
                    time.sleep(0.002)
            memory, files = (holdings([process.pid, xvfb.pid]) - before).T
            rigs.assert_moving(lambda: rigs.grab(window))
            assert_silent(process)
    assert max(memory) < 30e6  # a colour buffer lost each time would be 130 MB
    assert max(files) == 0


def window_with_visual(display, depth, which):
    screen = display.screen()
    visual = next(each for each in screen.allowed_depths if each.depth == depth).visuals[which]
    colours = screen.root.create_colormap(visual.visual_id, X.AllocNone)
    details = {"visual": visual.visual_id, "colormap": colours, "border_pixel": 0}
    return rigs.own_window(display, depth=depth, **details), visual


def channels(window, visual):
    """The window's red, green and blue as bytes, and its pixels as they are."""
    size = window.get_geometry()
    data = window.get_image(0, 0, size.width, size.height, X.ZPixmap, 0xFFFFFFFF).data
    pixels = np.frombuffer(data, np.uint16 if size.depth == 16 else np.uint32)
    masks = visual.red_mask, visual.green_mask, visual.blue_mask
    return np.stack([(pixels & mask) / mask * 255 for mask in masks], axis=-1), pixels


@pytest.mark.parametrize(
    ("screen", "depth", "which", "server"),
    [
        pytest.param(16, 16, 0, (), id="16-bit"),
        pytest.param(30, 30, 0, (), id="30-bit"),
        pytest.param(24, 32, 0, (), id="ARGB"),
        pytest.param(24, 24, 2, (), id="not the default"),
        pytest.param(24, 32, 1, (), id="ARGB with no back or depth buffer"),
        pytest.param(16, 16, 0, NO_GLX, id="16-bit, no GLX"),
        pytest.param(30, 30, 0, NO_GLX, id="30-bit, no GLX"),
        pytest.param(24, 32, 0, NO_GLX, id="ARGB, no GLX"),
    ],
)
@pytest.mark.full
def test_it_draws_opaque_and_in_the_right_colours_on_any_visual(screen, depth, which, server):
    with rigs.xvfb(f"320x180x{screen}", *server) as name, rigs.connected(name) as display:
        window, visual = window_with_visual(display, depth, which)
        with rigs.riding("--seed", 1, "--colors", "0040ff", **host(window)) as process:
            rigs.assert_moving(lambda: channels(window, visual)[0])
            picture, pixels = channels(window, visual)
            assert_silent(process)
    red, green, blue = picture.mean(axis=0)
    assert red < green < blue
    assert depth != 32 or (pixels >> 24 == 255).all()


def test_an_8_bit_screen_is_refused_with_the_remedy():
    with rigs.xvfb("320x180x8") as name:
        assert "use a 24-bit screen" in complaint("--root", DISPLAY=name)


def test_a_window_is_refused_rather_than_drawn_see_through():
    """Mesa 22 offers no config that would make this one opaque, and Mesa 25 does."""
    with rigs.xvfb("320x180x30", *NO_GLX) as name, rigs.connected(name) as display:
        window, visual = window_with_visual(display, 32, 0)
        with rigs.riding("--seed", 1, **host(window)) as process:

            def has_complained():
                return select.select([process.stderr], [], [], 0)[0]

            rigs.eventually(lambda: has_complained() or rigs.is_lit(channels(window, visual)[0]))
            if has_complained():
                assert "use a 24-bit screen" in only_line(process.stderr.readline())
            else:
                assert (channels(window, visual)[1] >> 24 == 255).all()
