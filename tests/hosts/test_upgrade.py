"""What release 1.0.0 wrote in a user's home, and what its manual told them to type, still work."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from passage.cli import ride, soak
from passage.cli.arguments import chosen_settings, given
from passage.install.xscreensaver import prefs as preferences
from passage.settings.options import arguments_for
from tests import rigs
from tests.hosts import rigs as hosts

pytestmark = rigs.linux_only

# The texts below are 1.0.0's own output, with braces in place of its paths and options.
OPTIONS = (
    "--speed 150 --curves 80 --hills 120 --bank 90 --twist 50 --rumble 20 --calm --style wire "
    "--palette aurora --colors ff2a6d,05d9e8 --morph 60 --glow 130 --distance 75 --fov 80 --track "
    "--seed 7 --start 12h30m --quality low --max-fps 25 --no-fps"
)
SCRIPT = """\
#!/bin/sh
# Written by passage install.
exec {python} -P -c 'import sys; sys.path.insert(0, sys.argv.pop(1)); \
from passage.__main__ import main; main()' {checkout} "$@"
"""
USERS_OWN = """\
timeout:\t0:10:00
mode:\t\tblank
selected:\t1

programs:\t\t\t\t\\
\t\t\t\tmaze --root\t\\n\\
\t\t\t\tdeco --root\t\\n\\

"""
SELECTED_IN_USERS_OWN = """\
timeout:\t0:10:00
# before Passage: mode:\t\tblank
mode:\tone
# before Passage: selected:\t1
selected:\t2

programs:\t\t\t\t\\
\t\t\t\tmaze --root\t\\n\\
\t\t\t\tdeco --root\t\\n\\
  GL: "Passage" {script} --root {options} \\n\\

"""
SELECTED_WITH_NO_FILE = """\
# before Passage: not set
mode:\tone
# before Passage: not set
selected:\t0

# xscreensaver adds its own savers to this list.
programs:\\
  GL: "Passage" {script} --root \\n\\

"""

# Every command in its README and docs/, by the words after `passage`.
RIDES = (
    "",
    "--fullscreen",
    "--fullscreen --style tunnel",
    "--monitor 1",
    "--geometry 800x450+0+0",
    "--calm --palette glacier",
    "--root",
    "--root --calm",
    "--root --calm --max-fps 30",
    "--window-id 0x1a00007 --calm --max-fps 30",
)
SOAKS = (
    "soak",
    "soak --fast --duration 5m",
    "soak --fast --duration 1h --style tunnel",
    "soak --duration 12h --window --report night",
    "soak --root --fast --duration 12h --quality low --report fast",
    "soak --root --duration 1h --report /path/to/report",
)
RENDERS = (
    "render a.png",
    "render a.png --start 10y",
    "render wallpaper.png --size 3840x2160 --seed 7 --start 1m",
    "render a.mp4",
    "render clip.mp4 --duration 10s",
    "render clip.mp4 --duration 10s --style tunnel",
)
OTHERS = {  # with something that each says
    "--help": "usage: passage",
    "doctor": "Passage is the only saver",
    "install": "Passage is the only saver",
    "install --select": "Passage is the only saver",
    "install --calm --palette aurora": "--root --calm --palette aurora",
    "install --dry-run": ".xscreensaver",
    "uninstall": "Removed from",
    "install --system": "passage.xml",
    "uninstall --system": "no system-wide files",
}


@pytest.fixture
def script(prefs):
    """A home as `passage install --select OPTIONS` left it, from a checkout since updated."""
    path = prefs.parent / ".local/share/passage/passage"
    path.parent.mkdir(parents=True)
    python, checkout = map(shlex.quote, (sys.executable, str(hosts.CHECKOUT)))
    path.write_text(SCRIPT.format(python=python, checkout=checkout))
    path.chmod(0o755)
    prefs.write_text(SELECTED_IN_USERS_OWN.format(script=path, options=OPTIONS))
    return path


def test_its_entry_draws_in_the_hosts_window(script, display):
    window = rigs.own_window(display)
    env = rigs.environment(DISPLAY=display.get_display_name(), XSCREENSAVER_WINDOW=hex(window.id))
    with rigs.running([script, "--root", *OPTIONS.split()], env=env):
        rigs.assert_moving(lambda: rigs.grab(window))


def test_each_option_in_its_entry_keeps_its_value():
    """Under a host a bad option is passed by, so a picture alone would not show this."""
    named = given(ride.read(OPTIONS.split()))
    assert sorted(arguments_for(named)) == sorted(OPTIONS.split())


@pytest.mark.parametrize(
    ("selected", "before"),
    [(SELECTED_IN_USERS_OWN, USERS_OWN), (SELECTED_WITH_NO_FILE, "")],
    ids=["the user's own file", "no file"],
)
def test_uninstall_restores_what_its_select_changed(passage, prefs, script, selected, before):
    prefs.write_text(selected.format(script=script, options=OPTIONS))
    passage("uninstall")
    assert prefs.read_text() == before
    assert not script.exists()


def test_one_install_keeps_its_options_and_the_earlier_choice_past_a_save(passage, prefs, script):
    passage("install")
    assert f"--root {OPTIONS} " in prefs.read_text()
    prefs.write_text(re.sub("#.*\n", "", prefs.read_text()))  # as the settings window does
    passage("uninstall")
    after = prefs.read_bytes()
    assert (preferences.mode(after), preferences.selected(after)) == ("blank", 1)


@pytest.mark.parametrize("line", RIDES)
def test_its_manuals_rides_are_accepted(line):
    chosen_settings(ride.read(line.split()))


@pytest.mark.parametrize("line", SOAKS)
def test_its_manuals_soaks_are_accepted(line):
    chosen_settings(soak.read(line.split()[1:]))


@pytest.mark.parametrize("line", RENDERS)
@pytest.mark.full
def test_its_manuals_renders_make_their_files(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words, small = line.split(), ["--size", "32x18"]
    out = Path(words[1])
    if out.suffix == ".mp4":
        rigs.need("ffmpeg")
        small += ["--duration", "0.1"]
    done = rigs.passage(*words, *small)
    assert (done.returncode, done.stderr) == (0, "")
    assert out.stat().st_size


@pytest.mark.parametrize("line", OTHERS)
def test_its_manuals_other_commands_work_in_the_home_that_it_left(line, script, tmp_path):
    staged = ["--destdir", tmp_path / "stage"] if "--system" in line else []
    done = rigs.passage(*line.split(), *staged)
    assert OTHERS[line] in done.stdout and done.stderr == ""
    assert done.returncode == 0 or line == "doctor"  # which also judges the machine's own files
