"""The entry that starts the watcher at each login belongs to the user too."""

import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from passage.install import autostart, desktop_entry, launcher, menu
from passage.settings.times import SECOND
from tests import rigs

pytestmark = rigs.linux_only

# As 2.0.0 wrote it, with what a user or a desktop may add in braces.
ENTRY = """\
[Desktop Entry]
Type=Application
Name=Passage
Comment=Starts the screensaver when you are away
Exec={wrapper}{program} watch --idle 2m30s{options}
{more}"""
OLD_PROGRAMS = (
    "/old/bin/passage",
    '/usr/bin/python3 -P -c "import sys; sys.path.insert(0, sys.argv.pop(1)); '
    'from passage.__main__ import main; main()" "/old/Jo\'s 100%% copy"',
)


def write(program=OLD_PROGRAMS[0], wrapper="", options="", more=""):
    autostart.path().parent.mkdir()
    autostart.path().write_text(ENTRY.format(**locals()))


@pytest.mark.parametrize("program", OLD_PROGRAMS, ids=["script", "python"])
def test_install_changes_only_the_program(passage, program):
    users = {
        "wrapper": "env DRI_PRIME=1 ",
        "options": " --style wire",
        "more": "# mine\nX-GNOME-Autostart-Delay=5\n\n[Desktop Action x]\nExec=other\n",
    }
    write(program, **users)
    assert "after 2m30s" in passage("install")
    ours = desktop_entry.exec_line(launcher.start_words())
    assert autostart.path().read_text() == ENTRY.format(program=ours, **users)
    passage("install", "--idle", "5m")
    assert autostart.command()[-4:] == ["--style", "wire", "--idle", "5m"]
    assert autostart.idle_in(autostart.command()) == 300 * SECOND


@pytest.mark.parametrize("line", ["Hidden=true", "X-GNOME-Autostart-enabled = false"])
def test_one_that_was_switched_off_stays_so_until_it_is_selected(passage, line):
    write(more=f"{line}\n")
    assert "stays switched off" in passage("install") and line in autostart.path().read_text()
    assert "is switched off" in passage("doctor", status=1)
    passage("install", "--select")
    assert line not in autostart.path().read_text()


def test_a_menu_entry_that_was_hidden_stays_so(passage):
    passage("install")
    entry, _ = menu.paths()
    entry.write_text(hidden := entry.read_text() + "NoDisplay=true\n")
    passage("install")
    assert entry.read_text() == hidden


@given(st.lists(st.text("a %$`\\\"'\n=#;", min_size=1), max_size=3))
def test_any_command_comes_back_from_the_file_as_it_went_in(words):
    file = autostart.file(command := ["/bin/passage", *words])
    file.path.parent.mkdir(exist_ok=True)
    file.path.write_bytes(file.content)
    assert desktop_entry.exec_words(desktop_entry.read(file.path)["Exec"]) == command


@pytest.mark.full
def test_glib_launches_both_entries_from_a_path_with_a_percent_sign(tmp_path):
    rigs.need("gio")
    (tmp_path / "100% mine").mkdir()
    touch = str(shutil.copy(shutil.which("touch"), tmp_path / "100% mine"))
    for file in (autostart.file([touch, "watch"]), menu.entry_files([touch])[1]):
        (entry := tmp_path / file.path.name).write_bytes(file.content)
        subprocess.run(["gio", "launch", entry], cwd=tmp_path, check=True)
    rigs.eventually(lambda: (tmp_path / "watch").exists() and (tmp_path / "settings").exists())


@pytest.mark.parametrize(
    ("files", "config", "line"),
    [
        (["conf"], "conf", "exec-once = '/a \"b/passage' watch"),
        (["conf", "lua"], "lua", """hl.exec_cmd("'/a \\"b/passage' watch") end)"""),
    ],
)
def test_hyprland_gets_a_line_for_the_file_that_it_reads(monkeypatch, files, config, line):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "Hyprland")
    monkeypatch.delenv("HYPRLAND_CONFIG", raising=False)
    (folder := autostart.path().parents[1] / "hypr").mkdir()
    for suffix in files:
        (folder / f"hyprland.{suffix}").touch()
    path, said = autostart.own_config(['/a "b/passage', "watch"])
    assert path == str(folder / f"hyprland.{config}") and said.endswith(line)


def test_a_shell_command_of_the_users_own_is_left_alone(passage):
    write(wrapper='sh -c "sleep 9; ', options=' --calm"')
    before = autostart.path().read_text()
    passage("install")
    assert "change --idle there" in passage("install", "--idle", "5m", status=1)
    assert autostart.path().read_text() == before
