"""Passage.scr, installed by a Windows Python under Wine."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests import rigs
from tests.desktop import rigs as desks
from tests.desktop.rigs import X11
from tests.desktop.test_fullscreen_wayland import assert_covers
from tests.hosts.rigs import CHECKOUT, output
from tests.rigs import eventually

pytestmark = [pytest.mark.full, pytest.mark.xdist_group("wine")]

ANY_PYTHON = "--ignore-requires-python"  # see the version in .ci/windows
STATE = """
import json
from passage.install import windows
print(json.dumps(windows.current()))
"""
EARLIER_SAVER = """
from passage.install import windows
windows._choose(windows.Choice("C:\\\\windows\\\\Bubbles.scr", 1, 420))
"""
IS_DISPLAY_HELD = """
import ctypes, os
ctypes.windll.kernel32.SetThreadExecutionState(0x80000000)  # Wine starts with it held
from passage.player.painter import Painter
draw = Painter.draw
def asking(painter, view):
    draw(painter, view)
    print(ctypes.windll.kernel32.SetThreadExecutionState(0x80000000) & 2, flush=True)
    os._exit(0)
Painter.draw = asking
from passage.__main__ import scr
scr()
"""
# A window such as the dialog's little monitor. Wine shows no picture that another process draws,
# so for that the preview runs in this one.
DIALOG = """
import ctypes, subprocess, sys
from ctypes import wintypes
user = ctypes.windll.user32
window = user.CreateWindowExW(0, "STATIC", "dialog", 0x92000004, 20, 20, 152, 112, 0, 0, 0, 0)
if sys.argv[1] == "inside":
    sys.argv[1:] = ["/P", str(window)]
    from passage.__main__ import scr
    scr()
preview = subprocess.Popen([sys.argv[1], f"/p:{window}"])
message = wintypes.MSG()
while not user.GetWindow(window, 5):
    user.PeekMessageW(ctypes.byref(message), 0, 0, 0, 1)
user.DestroyWindow(window)
print(preview.wait(30))
"""


class Windows:
    def __init__(self, desk, folder, prefix):
        self.desk, self.python = desk, folder / "python.exe"
        self.env = rigs.environment(
            **desk.variables,
            WINEPREFIX=str(prefix),
            WINEDEBUG="-all",
            # numpy calls functions that Wine 8's ucrtbase lacks, so it gets Python's own copy.
            WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b",
            WINEPATH=f"Z:{folder};Z:{folder}/Library/bin",
        )
        self.prefix = prefix

    @contextmanager
    def start(self, *command):
        """Python starts only with pipes for its streams."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with rigs.running(["wine", *command], env=self.env, cwd="/", text=True, **pipes) as process:
            yield process

    def run(self, *words, status=0):
        with self.start(self.python, *words) as process:
            said = "".join(process.communicate(timeout=120))
        assert process.returncode == status, said
        return said

    def passage(self, *words, **expected):
        return self.run("-m", "passage", *words, **expected)

    def choice(self):
        return json.loads(self.run("-c", STATE))

    def files(self):
        return sorted(path.name for path in self.prefix.glob("drive_c/users/*/AppData/*/passage/*"))

    def saver(self):
        return next(self.prefix.glob("drive_c/users/*/AppData/Local/passage/Passage.scr"))


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    rigs.need("wine", "wineserver", "micromamba")
    folder = tmp_path_factory.mktemp("wine")
    output([CHECKOUT / ".ci/windows", folder], env=os.environ | {"PYTHON": sys.executable})
    output([sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT])
    with desks.two_monitors(folder, second=(320, 200)) as desk:
        system = Windows(desk, folder / "python", folder / "prefix")
        system.prefix.mkdir()
        # Its own server, kept running, holds none of the pipes of the programs that follow.
        subprocess.run(["wineserver", "--persistent"], env=system.env, **rigs.QUIET)
        try:
            subprocess.run(["wineboot", "--init"], env=system.env, timeout=300, **rigs.QUIET)
            wheel = next(folder.glob("*.whl"))
            system.run("-m", "pip", "install", "--no-index", "--no-deps", ANY_PYTHON, f"Z:{wheel}")
            system.run("-c", EARLIER_SAVER)
            yield system
        finally:
            subprocess.run(["wineserver", "--kill"], env=system.env)
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture(scope="module")
def installed(windows):
    """Once for all the tests, as Wine starts slowly. Uninstalling must put everything back."""
    before = windows.choice()
    look = "--colors", "red", "--glow", 0, "--world", "none", "--max-fps", 15
    windows.said = windows.passage("install", "--select", *look)
    yield windows
    windows.passage("uninstall")
    assert windows.choice() == before and windows.files() == ["look.toml"]


def test_install_registers_it_and_keeps_the_users_time_unless_given_another(installed):
    assert len(installed.said.splitlines()) == 2 and "after 7m" in installed.said
    installed.passage("install", "--idle", "2min")
    saver, active, seconds = installed.choice()
    assert saver.endswith("\\passage\\Passage.scr") and (active, seconds) == (1, 120)
    assert "xscreensaver" not in installed.passage("doctor")


def test_it_opens_no_console_and_lets_the_display_sleep(installed):
    program = installed.saver().read_bytes()
    subsystem = int.from_bytes(program[0x3C:0x40], "little") + 92
    assert program[subsystem] == 2 and b"pythonw.exe" in program
    assert installed.run("-c", IS_DISPLAY_HELD, "/s").strip() == "0"


@pytest.mark.parametrize(("switch", "stir"), [("/s", "key a"), ("-S", "mousemove_relative 40 0")])
def test_s_covers_both_monitors_until_any_input(installed, switch, stir):
    with installed.start(installed.saver(), switch) as process:
        assert_covers(X11(installed.desk), 0, 1)
        time.sleep(desks.GRACE)
        assert process.poll() is None
        installed.desk.xdotool(stir)
        assert process.wait(30) == 0


def test_p_draws_in_the_dialog_and_ends_with_it(installed):
    assert installed.run("-c", DIALOG, f"Z:{installed.saver()}").strip() == "0"
    with installed.start(installed.python, "-c", DIALOG, "inside"):
        rigs.assert_moving(lambda: installed.desk.screen()[20:132, 20:172])
        red, _, blue = installed.desk.screen()[20:132, 20:172].mean(axis=(0, 1))
        assert red > blue


@pytest.mark.parametrize("words", [["/C:1234"], []])
def test_c_opens_the_settings_panel(installed, words):
    def has_sliders():
        red, green, blue = installed.desk.screen().transpose(2, 0, 1)
        return ((red < 60) & (green > 170) & (blue > 230)).sum() > 20

    with installed.start(installed.saver(), *words) as process:
        eventually(has_sliders)
        installed.desk.xdotool("key Escape Escape")
        assert process.wait(30) == 0
