"""Real programs to run Passage in: an X server, a window of our own, and ways to watch them."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from importlib.util import find_spec

import numpy as np
import psutil
import pytest

# Whether this is a system with X11, Wayland, D-Bus and the hosts that go with them.
IS_LINUX = sys.platform == "linux" and bool(find_spec("Xlib"))
linux_only = pytest.mark.skipif(not IS_LINUX, reason="needs Linux")
if IS_LINUX:
    from Xlib import X
    from Xlib.display import Display

    from passage.platforms.x11.connection import disconnect

PASSAGE = [sys.executable, "-m", "passage"]
SESSION_VARIABLES = (
    *("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XSCREENSAVER_WINDOW"),
    *("DBUS_SESSION_BUS_ADDRESS", "XDG_CURRENT_DESKTOP", "XDG_RUNTIME_DIR", "SWAYSOCK"),
    "HYPRLAND_INSTANCE_SIGNATURE",
)
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


QUICK_PROGRAMS = {"Xvfb"}
is_full_test = True  # conftest.py sets it for each test


def need(*programs):
    for program in programs:
        assert is_full_test or program in QUICK_PROGRAMS, f"it needs {program}, so mark it `full`"
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")


def environment(**variables):
    """Ours, less any way to the developer's own screen."""
    kept = {name: value for name, value in os.environ.items() if name not in SESSION_VARIABLES}
    return kept | variables


def passage(*words, timeout=120, **variables):
    """Run Passage to its end."""
    command = [*PASSAGE, *map(str, words)]
    env = environment(**variables)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=timeout)


@contextmanager
def running(command, **options):
    """A process that is gone when the block is."""
    with subprocess.Popen([str(word) for word in command], **options) as process:
        try:
            yield process
        finally:
            family = []
            with suppress(psutil.NoSuchProcess):
                if process.poll() is None:
                    family = psutil.Process(process.pid).children(recursive=True)
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
            for each in family:
                with suppress(psutil.NoSuchProcess):
                    each.kill()


def riding(*words, **variables):
    """Passage, running for the length of a block, with its output kept."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return running([*PASSAGE, *words], env=environment(**variables), **pipes)


def eventually(condition, seconds=30):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s in vain"
        time.sleep(0.05)
    return value


@contextmanager
def x_server(command):
    """Start an X server on a free display. Yields the display's name and the process."""
    if not IS_LINUX:
        pytest.skip("needs X11 on Linux")
    need(command[0])
    ours, theirs = os.pipe()
    command = [*command, "-displayfd", theirs, "-nolisten", "tcp", "-noreset"]
    with running(command, pass_fds=[theirs], stderr=subprocess.DEVNULL) as process:
        os.close(theirs)
        with os.fdopen(ours) as pipe:
            number = pipe.readline().strip()
        assert number, f"{command[0]} did not start"
        yield f":{number}", process


@contextmanager
def xvfb(screen="640x360x24", *options):
    """Yields the name of a fresh display."""
    with x_server(["Xvfb", "-screen", "0", screen, *options]) as (name, _):
        yield name


@contextmanager
def connected(name):
    display = Display(name)
    try:
        yield display
    finally:
        disconnect(display)


def own_window(display, width=320, height=180, depth=0, **attributes):
    """A mapped, black window such as a host gives to its hack."""
    attributes = {"background_pixel": 0, "override_redirect": True} | attributes
    window = display.screen().root.create_window(0, 0, width, height, 0, depth, **attributes)
    window.map()
    display.sync()
    return window


def grab(window):
    """The pixels of a window of depth 24, as rows of RGB bytes."""
    size = window.get_geometry()
    image = window.get_image(0, 0, size.width, size.height, X.ZPixmap, 0xFFFFFFFF)
    return np.frombuffer(image.data, np.uint8).reshape(size.height, size.width, 4)[..., 2::-1]


def is_lit(picture):
    """Whether there is bright light on a dark ground, as in any frame of the ride."""
    brightest = picture.max(axis=-1)
    return picture.size and (brightest > 100).mean() > 0.001 and (brightest < 100).mean() > 0.3


def assert_moving(look):
    """Wait until `look` has given two lit pictures that differ."""
    seen = set()

    def second_picture():
        if is_lit(picture := look()):
            seen.add(picture.tobytes())
        return len(seen) > 1

    eventually(second_picture)
