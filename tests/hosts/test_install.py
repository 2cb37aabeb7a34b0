"""`passage install` and `passage uninstall`, as a user runs them."""

import os
import resource
import shlex
import shutil
import subprocess
import sys

import pytest

from passage.cli.saving import save_settings
from passage.install import autostart, launcher, menu
from passage.install.xscreensaver import listing
from passage.settings import saved
from passage.settings.options import Settings
from tests import rigs
from tests.hosts import rigs as hosts

LIST = b'lock: True\nprograms: \\\n  "Caf\xe9" maze --root \\n\\\n\nnice: 10\n'


def entry(prefs):
    [listed] = listing.find_all(prefs.read_bytes())
    return listed.entry


def assert_starts_from_anywhere(home):
    env = {"HOME": str(home), "PATH": "/usr/bin:/bin"}
    command = f"{entry(home / '.xscreensaver').program} install --help"
    assert "usage: passage install" in hosts.output(["sh", "-c", command], cwd="/", env=env)


def test_install_makes_the_file_and_says_what_is_left(passage, prefs):
    said = passage("install", "--speed=50%", "--colors", "#FF0000, #00ff00", "-no-track")
    assert entry(prefs).arguments == "--root --speed 50 --colors ff0000,00ff00 --no-track"
    assert str(entry(prefs)) in said
    assert "passage install --select" in said
    assert_starts_from_anywhere(prefs.parent)


def test_options_from_the_panel_stay_until_new_ones_are_given(passage, prefs):
    prefs.write_bytes(b'programs: - "Mine" /old/passage --glow 7 \\\n\t\t --colors "#ff0000"\\n\n')
    passage("install")
    assert str(entry(prefs)) == (
        f'- GL: "Mine" {launcher.program()} --root --glow 7 \t\t --colors "#ff0000"'
    )
    assert "--glow 7" in passage("install", "--calm")  # the old entry is shown, so it is not lost
    assert entry(prefs).arguments == "--root --calm"


def test_an_entry_that_was_switched_off_stays_so_until_it_is_selected(passage, prefs):
    prefs.write_text("programs: - GL: passage --root\n")
    assert "switched off" in passage("install") and not entry(prefs).enabled
    passage("install", "--select")
    assert entry(prefs).enabled


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("DRI_PRIME=1 nice -n 19 python3 -m", "env DRI_PRIME=1 nice -n 19"),
        ("timeout 10m prime-run", "timeout 10m prime-run"),
        ("/usr/bin/env python3 -m", ""),
    ],
)
def test_what_the_user_wrapped_it_in_stays(passage, prefs, written, kept):
    prefs.write_text(f"programs: {written} passage --root --glow 7\\n\n")
    for _ in range(2):
        passage("install")
        assert entry(prefs).command == f"{kept} {launcher.program()} --root --glow 7".lstrip()


@pytest.mark.parametrize("command", ["install", "uninstall"])
@pytest.mark.full
def test_a_dry_run_prints_the_very_change_and_makes_none(passage, prefs, tmp_path, command):
    rigs.need("patch")
    prefs.write_bytes(b"mode: blank\nprograms: maze\\n passage --root")
    copy = shutil.copy(prefs, tmp_path / "copy")
    diff = passage(command, "--dry-run")
    assert prefs.read_bytes() == copy.read_bytes()
    hosts.output(["patch", copy], input=diff)
    passage(command)
    assert prefs.read_bytes() == copy.read_bytes()


def test_a_dry_run_tells_of_a_watcher_that_the_desktops_own_config_started(passage):
    claim = "from passage import watcher; watcher.claim(); input()"
    with rigs.running([sys.executable, "-c", claim], stdin=subprocess.PIPE):
        rigs.eventually(autostart.is_running)
        said = passage("uninstall", "--dry-run")
        assert "Would stop the watcher" in said and "not your screensaver" not in said
        assert autostart.is_running()


def test_a_symlink_its_mode_and_its_owner_survive(passage, prefs, tmp_path):
    real = tmp_path / "dotfiles/xscreensaver"
    real.parent.mkdir()
    real.write_bytes(LIST)
    real.chmod(0o640)
    if hosts.IS_ROOT:
        os.chown(real, 1234, 5678)
    prefs.symlink_to("dotfiles/xscreensaver")
    before = real.stat()
    passage("install", "--select")
    assert listing.is_only_saver(real.read_bytes())
    passage("uninstall")
    after = real.stat()
    assert (after.st_mode, after.st_uid, after.st_gid) == (before.st_mode, *before[4:6])
    assert prefs.is_symlink()
    assert real.read_bytes() == LIST
    assert list(real.parent.iterdir()) == [real]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (LIST.replace(b"\n", b"\r\n"), "CRLF"),
        (LIST.decode("latin-1").encode("utf-16"), "UTF-16"),
        (LIST + b"#" * 2**20, "1 MB"),
        (LIST.replace(b"\\\n  ", b"\\ \n  "), "backslash that ends line 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_unsafe_to_edit_is_left_alone(passage, prefs, data, cause):
    prefs.write_bytes(data)
    [line] = passage("install", status=1).splitlines()
    assert cause in line
    assert prefs.read_bytes() == data


def test_a_read_only_file_is_left_alone(passage, prefs):
    prefs.write_bytes(LIST)
    prefs.chmod(0o444)
    assert "read-only" in passage("install", status=1)
    assert prefs.read_bytes() == LIST


def test_a_write_that_runs_out_of_room_loses_nothing(prefs):
    prefs.write_bytes(LIST * 100)
    done = subprocess.run(
        [*rigs.PASSAGE, "install"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        env=rigs.environment(PYTHONDONTWRITEBYTECODE="1"),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (1, f"passage: cannot write {prefs}: File too large\n")
    assert prefs.read_bytes() == LIST * 100
    assert not list(prefs.parent.glob(".passage*"))


@pytest.mark.parametrize(
    "words", [["--colors", "ff0000;id"], ["--style", "$(id)"], ["--prefix", "/usr"], ["stray"]]
)
def test_a_bad_argument_never_reaches_the_file(passage, prefs, words):
    assert len(passage("install", *words, status=2).splitlines()) == 1
    assert not prefs.exists()


def test_sudo_without_system_is_refused(passage, prefs, monkeypatch):
    monkeypatch.setenv("SUDO_USER", "jo")
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert "leave out sudo" in passage("install", status=2)
    assert not prefs.exists()


@pytest.mark.parametrize("home", ["jo", "Jo Smith"])
def test_a_checkout_under_an_awkward_name_gets_a_command_that_works(tmp_path, home):
    home = tmp_path / home
    checkout = home / "it's $(mine) \\n; really"
    shutil.copytree(launcher.PACKAGE, checkout / "passage")
    options = {"cwd": checkout, "env": {"HOME": str(home)}}
    hosts.output([*rigs.PASSAGE, "install"], **options)
    assert_starts_from_anywhere(home)
    assert str(checkout) in shlex.split((home / launcher.IN_HOME).read_text())
    hosts.output([*rigs.PASSAGE, "uninstall"], **options)
    assert not (home / launcher.IN_HOME).exists()


def test_install_loads_neither_numpy_nor_opengl(prefs):
    done = rigs.passage("install", PYTHONPROFILEIMPORTTIME="1")
    assert "passage.install.xscreensaver.listing" in done.stderr
    assert "numpy" not in done.stderr
    assert "OpenGL" not in done.stderr


READABLE = {
    "a CR in a comment": b"# x\r\n" + LIST,
    "CRLF on settings": b"mode: blank\r\nselected: 0\r\n" + LIST.replace(b"10\n", b"10\r\n"),
    "CRLF with the list on one line": b"mode: blank\r\nprograms: deco\\n maze --root\r\n",
    "CRLF after the last backslash": LIST.replace(b"\\\n\n", b"\\\r\n\r\n"),
    "a space after the last backslash": LIST.replace(b"\\\n\n", b"\\ \n"),
    "trailing NULs": LIST + b"\0" * 300,
    "NULs straight after the list": b"programs: maze --root" + b"\0" * 9,
    "NULs and no list": b"lock: True\n\0\0\0",
}


@pytest.mark.parametrize("data", READABLE.values(), ids=READABLE)
def test_a_file_that_the_daemon_reads_is_edited_and_restored(passage, prefs, data):
    prefs.write_bytes(data)
    passage("install", "--select")
    assert listing.is_only_saver(prefs.read_bytes())
    assert b"\r\\n" not in prefs.read_bytes()  # which would end up in another saver's command
    passage("uninstall")
    assert prefs.read_bytes() == data
    assert list(prefs.parent.rglob("*passage*")) == []


@pytest.mark.skipif(not hosts.IS_ROOT, reason="only root can give a file to a foreign group")
@pytest.mark.full
def test_ones_own_file_in_a_foreign_group_is_edited_and_opened_to_nobody_new(installed, user):
    user.write_prefs("lock: True\n")
    shutil.chown(user.prefs, group="root")
    user.prefs.chmod(0o640)
    user.run(installed, "install")
    assert listing.find(user.prefs.read_bytes())
    assert user.prefs.stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(not hosts.IS_ROOT, reason="needs root")
@pytest.mark.full
def test_root_leaves_nothing_in_another_users_home(user):
    done = rigs.passage("install", "--select", HOME=str(user.home))
    assert done.returncode == 2 and "as that user" in done.stderr
    assert list(user.home.iterdir()) == []


def test_its_options_become_the_saved_look_and_a_later_save_wins_under_xscreensaver(passage, prefs):
    passage("install", "--style", "tunnel", "--palette", "ember")
    assert saved.load() == {"style": "tunnel", "palette": "ember"}
    assert "its own --palette ember wins" in passage("settings", "--style", "wire")
    assert entry(prefs).arguments == "--root --palette ember"
    passage("uninstall")
    assert saved.load() == {"style": "wire", "palette": "ember"}


@pytest.mark.full
def test_the_menu_entry_opens_the_panel_from_an_awkward_folder(tmp_path, display):
    rigs.need("desktop-file-validate", "gio", "xdotool")
    checkout = tmp_path / 'it\'s "$(mine)" 100% \\n'
    shutil.copytree(launcher.PACKAGE, checkout / "passage")
    hosts.output([*rigs.PASSAGE, "install"], cwd=checkout)
    entry, icon = menu.paths()
    assert hosts.output(["desktop-file-validate", entry]) == "" and icon.exists()
    env = rigs.environment(DISPLAY=display.get_display_name())
    subprocess.run(["gio", "launch", entry], env=env, check=True, **rigs.QUIET)
    window = display.create_resource_object("window", hosts.window_named("Passage", env["DISPLAY"]))
    rigs.assert_moving(lambda: rigs.grab(window))
    window.destroy()


@pytest.mark.parametrize(
    ("own", "saving", "left"),
    [
        ("--style wire --colors reed -visual GL", "--colors red", "--style wire -visual GL"),
        ("--palette ember --delay 5000", "--colors red --max-fps 9", ""),
        (
            "--calm --bank 9",
            "--speed 80 --track",
            "--bank 9 --curves 50 --hills 0 --twist 0 --no-spin",
        ),
        (
            "-calm -bank 9",
            "--speed 80 --track",
            "-bank 9 --curves 50 --hills 0 --twist 0 --no-spin",
        ),
        ("--calm", "--calm --speed 80", ""),
    ],
)
def test_whatever_in_the_entry_would_hide_a_saved_option_goes(passage, prefs, own, saving, left):
    prefs.write_text(f"programs: GL: passage --root {own}\n")
    passage("settings", *saving.split())
    assert entry(prefs).arguments == f"--root {left}".strip()


@pytest.mark.parametrize("own", ["--root --speed $PACE", "soak --speed 9", "--root soak --speed 9"])
def test_a_saved_option_leaves_a_soak_or_shell_entry_alone(passage, prefs, own):
    prefs.write_text(f"programs: GL: passage {own}\n")
    passage("settings", "--speed", "80")
    assert entry(prefs).arguments == own


def test_the_panels_save_leaves_what_the_user_did_not_change_in_the_entry(prefs):
    prefs.write_text("programs: GL: passage --root --quality low --speed 150\n")
    assert "--quality low wins" in save_settings(Settings(speed=80))
    assert entry(prefs).arguments == "--root --quality low"
