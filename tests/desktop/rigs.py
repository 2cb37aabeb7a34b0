"""Real desktops to open windows on: X11 under a window manager, and two monitors."""

import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil
from PIL import Image

from tests import rigs
from tests.hosts.rigs import AS_USER

# Cheap frames whose look does not depend on how busy the machine is.
STEADY = ("--quality", "high", "--max-fps", "20", "--seed", "7", "--start", "20")
IDLE_LOAD = 0.01  # cores
GRACE = 0.6  # s in which a new saver takes no input, and a little more
XORG_CONF = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 64000
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
EndSection
"""
MANAGERS = {
    "openbox": "openbox --sm-disable",
    "xfwm4": "dbus-run-session xfwm4 --sm-client-disable --vblank=off",  # which composites
    "i3": "i3 -c i3.conf",
}
LOCKS = {
    "i3lock": "exec i3lock --nofork",
    "xsecurelock": "exec xsecurelock",
    "xscreensaver": "(until xscreensaver-command -lock; do sleep 0.2; done) & "
    "exec xscreensaver --no-splash",
}
I3_CONF = "# i3 config file (v4)\nfont pango:monospace 8\n"
XTERM = ("xterm", "-bg", "white", "-e")
WAYLAND_TERMINAL = ("xfce4-terminal", "--disable-server", "--color-bg=white", "--execute")


def read_picture(file):
    with Image.open(file) as image:
        return np.asarray(image.convert("RGB"))


@dataclass(frozen=True)
class Session:
    """A desktop, known by the variables that lead to it."""

    variables: dict
    server: subprocess.Popen

    def run(self, *command, check=True):
        rigs.need(command[0])
        env = rigs.environment(**self.variables)
        words = list(map(str, command))
        return subprocess.run(words, env=env, capture_output=True, timeout=30, check=check).stdout

    def start(self, *command, **options):
        rigs.need(command[0])
        return rigs.running(command, env=rigs.environment(**self.variables), **options)

    @contextmanager
    def terminal(self, *command):
        """A white terminal. Yields a function that gives all that has been typed into it."""
        with tempfile.TemporaryDirectory() as folder:
            typed = Path(folder, "typed")
            with self.start(*command, "sh", "-c", f"stty raw; exec cat >{typed}", **rigs.QUIET):
                rigs.eventually(typed.exists)
                time.sleep(0.5)  # for the focus
                yield typed.read_text

    def riding(self, *words, **variables):
        return rigs.riding(*STEADY, *words, **self.variables | variables)


@dataclass(frozen=True)
class Desk(Session):
    display: object

    def xdotool(self, words):
        return self.run("xdotool", *words.split())

    def windows(self):
        found = self.run("xdotool", "search", "--onlyvisible", "--name", "^Passage$", check=False)
        return [self.display.create_resource_object("window", int(id)) for id in found.split()]

    def is_managed(self):
        window = self.display.screen().root.create_window(0, 0, 9, 9, 0, 0)
        window.map()
        self.display.sync()
        time.sleep(0.1)
        managed = window.get_wm_state()
        window.destroy()
        # Take its id out of use, or a slow manager does to our next window what it meant for this.
        assert self.display.display.allocate_resource_id() == window.id
        self.display.sync()
        return managed

    def screen(self):
        return rigs.grab(self.display.screen().root)

    def place(self, window):
        """Left, top, width and height on the screen."""
        size, corner = (
            window.get_geometry(),
            self.display.screen().root.translate_coords(window, 0, 0),
        )
        return corner.x, corner.y, size.width, size.height

    def look(self, window):
        left, top, width, height = self.place(window)
        return self.screen()[top : top + height, left : left + width]

    @contextmanager
    def window(self, *words, **variables):
        """Passage and its window, once the ride is under way."""
        with self.riding("--geometry", "320x180+40+60", *words, **variables) as process:
            (window,) = rigs.eventually(self.windows)
            rigs.assert_moving(lambda: self.look(window))
            yield process, window


@contextmanager
def desk(command=("Xvfb", "-screen", "0", "640x360x24"), manager="openbox"):
    rigs.need("xdotool")
    with rigs.x_server(command) as (name, server), ExitStack() as stack:
        session = Desk({"DISPLAY": name}, server, stack.enter_context(rigs.connected(name)))
        if manager:
            stack.enter_context(managed(session, manager))
        yield session


@contextmanager
def managed(desk, manager):
    words = MANAGERS[manager].split()
    rigs.need(manager, words[0])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        Path(home, "i3.conf").write_text(I3_CONF)
        with desk.start("env", f"HOME={home}", *words, cwd=home, **rigs.QUIET) as process:
            rigs.eventually(desk.is_managed)
            yield process


@contextmanager
def locked(desk, lock):
    """A real lock screen, run by a user whom it will serve."""
    rigs.need(lock)
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o777)
        Path(home, ".xscreensaver").write_text("mode: blank\nfade: False\n")
        command = [*AS_USER, "env", f"HOME={home}", "PATH=/usr/bin:/bin", "sh", "-c", LOCKS[lock]]
        with desk.start(*command, **rigs.QUIET) as process:
            yield process


@contextmanager
def two_monitors(folder, first=(320, 200), second=(240, 320), hertz=(60, 60)):
    """The second is to the right of the first. Xvfb's monitors are not real enough for GLFW."""
    rigs.need("Xorg", "xrandr")
    (folder / "xorg.conf").write_text(XORG_CONF)
    with desk(["Xorg", "-config", folder / "xorg.conf", "-logfile", folder / "log"]) as session:
        outputs = ("DUMMY0", *first, 0, hertz[0]), ("DUMMY1", *second, first[0], hertz[1])
        for output, width, height, left, rate in outputs:
            megahertz = (width + 80) * (height + 80) * rate / 1e6
            timings = [
                megahertz,
                width,
                width,
                width,
                width + 80,
                height,
                height,
                height,
                height + 80,
            ]
            session.run("xrandr", "--newmode", output, *timings)
            session.run("xrandr", "--addmode", output, output)
            session.run("xrandr", "--output", output, "--mode", output, "--pos", f"{left}x0")
        session.run("xrandr")  # makes the server see that the second is connected
        yield session


def still(look, seconds=2.3):
    """The picture, once it has stopped changing: by default, for longer than a caption stays."""

    def unchanged():
        first = look()
        for _ in range(round(seconds * 10)):
            time.sleep(0.1)
            if not np.array_equal(look(), first):
                return None
        return [first]

    return rigs.eventually(unchanged)[0]


def assert_idles(process):
    """Wait for a second in which it all but sleeps."""
    watched = psutil.Process(process.pid)

    def quiet():
        before = sum(watched.cpu_times()[:2])
        time.sleep(1)
        return sum(watched.cpu_times()[:2]) - before < IDLE_LOAD / 2  # times come in hundredths

    rigs.eventually(quiet)
    assert process.poll() is None


def assert_ends_quietly(process):
    ending = *process.communicate(timeout=30), process.returncode
    assert ending == ("", "", 0), ending


def assert_fails_with(words, process):
    said = process.communicate(timeout=30)[1]
    assert words in said and said.count("\n") == 1, said
    assert process.returncode == 1


class X11:
    """A desk, with the compositors' ways of looking and pressing."""

    def __init__(self, desk):
        self.desk = desk

    def __getattr__(self, name):
        return getattr(self.desk, name)

    def look(self, monitor):
        return self.desk.screen()[:200, 320 * monitor : 320 * (monitor + 1)]

    def key(self, code, down):
        self.desk.xdotool(f"{'keydown' if down else 'keyup'} {code + 8}")

    def press(self, code):
        self.desk.xdotool(f"key {code + 8}")

    def move(self, right, down):
        self.desk.xdotool(f"mousemove_relative {right} {down}")


def terminal(desktop, *options):
    """A white terminal of the desktop's own kind."""
    *command, last = XTERM if isinstance(desktop, X11 | Desk) else WAYLAND_TERMINAL
    return desktop.terminal(*command, *options, last)
