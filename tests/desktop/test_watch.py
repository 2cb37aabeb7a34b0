"""`passage watch` and `passage install --select`, on real desktops."""

import os
import re
import shlex
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from Xlib.ext import res

from passage import watcher
from passage.platforms import power
from passage.platforms.x11 import idleness
from passage.platforms.x11.connection import connect
from tests import rigs
from tests.desktop import compositors
from tests.desktop import rigs as desks
from tests.desktop.compositors import RETURN, A
from tests.desktop.rigs import X11, terminal
from tests.desktop.test_fullscreen_wayland import assert_covers, is_ours
from tests.hosts.rigs import AS_USER
from tests.rigs import QUIET, eventually

LOOK = shlex.split(
    "--world none --colors red --glow 0 --seed 7 --start 20 --quality low --max-fps 15"
)
# Each holds off idling in the way of a video player, until it is killed.
SUSPEND = """
import ctypes, time
x = ctypes.CDLL("libX11.so.6")
x.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(x.XOpenDisplay(None))
ctypes.CDLL("libXss.so.1").XScreenSaverSuspend(display, True)
x.XSync(display, False)
time.sleep(600)
"""
INHIBIT = """
from passage.platforms.glfw.library import glfw
glfw.init()
glfw.window_hint(glfw.AUTO_ICONIFY, False)
window = glfw.create_window(640, 480, "film", glfw.get_primary_monitor(), None)
glfw.make_context_current(window)
glfw.swap_interval(0)
while True:
    glfw.swap_buffers(window)
    glfw.wait_events_timeout(0.1)
"""


def rides(process):
    found = []
    for child in psutil.Process(process.pid).children():
        with suppress(psutil.Error):
            found += [child] * ("--fullscreen" in child.cmdline())
    return found


@contextmanager
def watching(desktop, idle=1.5, **variables):
    with rigs.riding("watch", "--idle", idle, *LOOK, **desktop.variables | variables) as process:
        yield process


def assert_stays_away(process, seconds=3.5):
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        assert not rides(process) and process.poll() is None
        time.sleep(0.05)


def film(desktop):
    if isinstance(desktop, compositors.Gnome):
        return desktop.start(
            "gnome-session-inhibit", "--inhibit", "idle", "--inhibit-only", **QUIET
        )
    return desktop.start(sys.executable, "-c", SUSPEND if isinstance(desktop, X11) else INHIBIT)


def test_it_comes_on_covers_both_monitors_goes_on_input_and_comes_on_again(desktop):
    with terminal(desktop) as typed, watching(desktop) as process:
        assert_covers(desktop, 0, 1)
        [first] = rides(process)
        desktop.move(2, 1)
        time.sleep(1.5)
        assert rides(process) == [first], "jitter woke it"

        desktop.key(RETURN, True)
        time.sleep(1.2)
        desktop.key(RETURN, False)
        eventually(lambda: first not in rides(process))
        desktop.press(A)
        assert eventually(typed) == "a"
        assert_stays_away(process, 1)

        assert_covers(desktop, 0, 1)
        desktop.server.kill()
        assert process.wait(30) == 0


def test_a_film_keeps_it_away_and_ends_a_ride(desktop):
    with film(desktop) as player:
        time.sleep(1.5)
        with watching(desktop) as process:
            assert_stays_away(process)
            player.terminate()
            assert_covers(desktop, 0, 1)
            with film(desktop):
                eventually(lambda: not rides(process))
                assert_stays_away(process)


@contextmanager
def locked(desktop):
    if isinstance(desktop, X11):
        with desks.locked(desktop.desk, "i3lock"):
            yield
    elif isinstance(desktop, compositors.Sway):
        with desktop.start(*AS_USER, "swaylock", "-c", "0000ff", **QUIET):
            yield
    else:
        desktop.lock()
        yield


def test_a_lock_ends_the_ride_and_no_other_is_drawn_over_it(desktop):
    with watching(desktop, 1) as process:
        assert_covers(desktop, 0, 1)
        with locked(desktop):
            eventually(lambda: not rides(process))
            desktop.move(30, 0)  # so that it is idle afresh
            eventually(lambda: not is_ours(desktop.look(0)))
            until = time.monotonic() + 3
            while time.monotonic() < until:
                assert not is_ours(desktop.look(0))


def test_a_dark_screen_ends_the_ride_and_keeps_it_away(desk):
    with watching(desk) as process:
        rigs.assert_moving(desk.screen)
        desk.run("xset", "s", "activate")
        eventually(lambda: not rides(process))
        assert_stays_away(process)


def test_it_outlives_a_program_that_leaves_while_it_looks_for_a_film(desk, monkeypatch):
    """The server answers a question about a client that has gone with BadValue."""
    monkeypatch.setenv("DISPLAY", desk.variables["DISPLAY"])
    leaver = connect()
    source, ask = idleness.X11Idleness(), res.QueryClients

    def ask_and_leave(**request):
        clients = ask(**request)
        leaver.close()
        time.sleep(0.5)
        return clients

    monkeypatch.setattr(res, "QueryClients", ask_and_leave)
    assert not source.is_inhibited()


def test_a_watched_ride_that_is_not_shown_ends_by_itself(desk):
    command = *rigs.PASSAGE, "--fullscreen", "--watched", *LOOK
    with desk.start(*command, stdin=subprocess.PIPE) as ride:
        rigs.assert_moving(desk.screen)
        desk.run("xset", "s", "activate")
        assert ride.wait(30) == 0


def test_it_loads_no_graphics_survives_a_crash_and_does_not_spin(desk):
    with watching(desk, 1) as process:
        rigs.assert_moving(desk.screen)
        loaded = " ".join(each.path for each in psutil.Process(process.pid).memory_maps())
        assert not re.search("numpy|libE?GL|glfw", loaded)
        [ride] = rides(process)
        for pause in (watcher.SHORTEST_RETRY, 2 * watcher.SHORTEST_RETRY):
            ride.send_signal(signal.SIGSEGV)
            eventually(lambda: not rides(process))
            assert_stays_away(process, 0.7 * pause)
            [ride] = eventually(lambda: rides(process))

        assert "already" in rigs.passage("watch", **desk.variables).stderr
        process.kill()
        eventually(
            lambda: (not desk.windows() and not ride.is_running()) or ride.status() == "zombie"
        )


def test_a_typo_in_the_saved_look_does_not_keep_it_away(desk, look_file):
    look_file.parent.mkdir()
    look_file.write_text("speed = fast")
    with watching(desk, 1):
        rigs.assert_moving(desk.screen)


def files(*folders):
    return {path for folder in folders for path in Path(folder).rglob("*passage*")}


def watchers(home):
    found = []
    for each in psutil.process_iter():
        with suppress(psutil.Error):
            found += [each] * ("watch" in each.cmdline() and each.environ().get("HOME") == home)
    return found


def test_install_starts_it_now_and_at_login_and_uninstall_leaves_only_the_look(desktop):
    def passage(*words, status=0):
        done = rigs.passage(*words, **desktop.variables)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    env = rigs.environment(**desktop.variables)
    home, config = env["HOME"], env["XDG_CONFIG_HOME"]
    assert "FAULT Watcher" in passage("doctor", status=1)
    try:
        said = passage("install", "--select").splitlines()
        assert "after 3m" in said[0] or isinstance(desktop, X11)
        assert "passage --fullscreen" in said[-1]
        assert "xscreensaver" not in passage("doctor")

        said = passage("install", "--idle", "1s", *LOOK).splitlines()
        assert "after 1s" in passage("install", "--select")
        assert_covers(desktop, 0, 1)
        [running] = watchers(home)
        if isinstance(desktop, compositors.Sway):
            line = said[1].removeprefix("  exec ")
        else:
            assert len(said) == 2
            entry = Path(config, "autostart/passage-watch.desktop")
            assert desktop.run("desktop-file-validate", entry) == b""
            line = entry.read_text().partition("Exec=")[2]
        assert shlex.split(line) == running.cmdline()[1:]
    finally:
        passage("uninstall")
    assert not watchers(home)
    eventually(lambda: files(home, config) == {Path(config, "passage")})  # once its ride has gone


def test_the_time_follows_the_desktops_own_and_one_too_late_is_told_of(desk, tmp_path):
    def installed(*words, **variables):
        try:
            return rigs.passage("install", "--select", *words, **desk.variables | variables).stdout
        finally:
            rigs.passage("uninstall", **desk.variables)

    rigs.need("gsettings")
    desk.run("xset", "s", "100")
    assert "after 1m of" in installed()
    assert "after 1m40s, so 2m is never reached" in installed("--idle", "2min")
    desk.run("xset", "s", "off")
    assert "after 3m of" in installed()

    gnome = {"XDG_CURRENT_DESKTOP": "ubuntu:GNOME", "GSETTINGS_BACKEND": "keyfile"}
    setting = "gsettings set org.gnome.desktop.session idle-delay 60"
    desk.run("env", "GSETTINGS_BACKEND=keyfile", *setting.split())
    assert "after 36s of" in installed(**gnome)
    Path(os.environ["XDG_CONFIG_HOME"], "kscreenlockerrc").write_text("[Daemon]\nTimeout=2\n")
    assert "after 1m12s of" in installed(XDG_CURRENT_DESKTOP="KDE")


def test_xscreensavers_file_is_used_only_where_it_can_work(desk, sway):
    rigs.need("xscreensaver")
    prefs = Path.home() / ".xscreensaver"
    prefs.write_text("lock: True\n")
    try:
        assert "comes on after" in rigs.passage("install", "--select", **sway.variables).stdout
    finally:
        rigs.passage("uninstall", **sway.variables)
    assert prefs.read_text() == "lock: True\n"
    assert "only saver" in rigs.passage("install", "--select", **desk.variables).stdout
    assert not watchers(str(Path.home()))


@pytest.mark.parametrize(
    ("desktop_name", "setting", "seconds"),
    [
        ("GNOME", "idle-delay 300", 120),  # which dims after 150
        ("GNOME", "idle-delay 0", 60),
        ("KDE", "[AC][Display]\nDimDisplayIdleTimeoutSec=100", 80),
        ("KDE", "[AC][Display]\nDimDisplayIdleTimeoutSec=100\nDimDisplayWhenIdle=false", 180),
    ],
)
def test_on_a_laptop_it_comes_on_before_the_screen_dims(
    tmp_path, monkeypatch, desktop_name, setting, seconds
):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop_name)
    monkeypatch.setenv("GSETTINGS_BACKEND", "keyfile")
    monkeypatch.setattr(power, "BACKLIGHTS", tmp_path)
    monkeypatch.setattr(power, "on_battery", lambda: False)
    if desktop_name == "GNOME":
        rigs.need("gsettings", "gnome-shell")
        subprocess.run(["gsettings", "set", "org.gnome.desktop.session", *setting.split()])
    else:
        Path(os.environ["XDG_CONFIG_HOME"], "powerdevilrc").write_text(setting)
    assert watcher.usual_time(power.blanking_time()) == 180
    (tmp_path / "intel_backlight").mkdir()
    assert watcher.usual_time(power.blanking_time()) == seconds
