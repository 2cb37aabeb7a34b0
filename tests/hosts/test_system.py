"""The files that need root, and the generated ones in the checkout."""

import shlex
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from passage.cli.arguments import Parser, given
from passage.install import launcher
from passage.install.xscreensaver import dialog, manual
from passage.settings.options import OPTIONS
from tests import rigs
from tests.hosts import rigs as hosts

XML = "usr/share/xscreensaver/config/passage.xml"
MANUAL = "usr/local/share/man/man6/passage.6"
DESKTOP = "usr/share/applications/screensavers/passage.desktop"


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def parsed(text):
    parser = Parser("passage", "")
    parser.add_ride_options()
    return given(parser.read(text.split()))


def test_the_committed_files_match_the_options(tmp_path):
    hosts.output([sys.executable, "-m", "passage.install.xscreensaver", tmp_path])
    for name in ("passage.xml", "passage.6", "passage.desktop"):
        committed = hosts.CHECKOUT / "xscreensaver" / name
        assert committed.read_text() == (tmp_path / name).read_text(), "run `make generated`"


def test_each_control_gives_no_option_at_rest_and_a_good_one_anywhere_else():
    offered = set()
    for control in ElementTree.fromstring(dialog.xml()).find("hgroup").iter():
        lines = []
        if control.tag in ("select", "_select"):
            assert "as saved" in control[0].get("_label") and not control[0].get("arg-set")
            lines = [item.attrib["arg-set"] for item in control[1:]]
        elif control.tag == "number":
            low, high = int(control.get("low")), int(control.get("high"))
            assert (control.get("default"), control.get("_high-label")) == (str(high), "as saved")
            lines = [control.get("arg").replace("%", str(value)) for value in (low, high - 1)]
        elif control.tag == "string":
            lines = [
                control.get("arg").replace(
                    "%", "helix" if control.get("id") == "chapters" else "100"
                )
            ]
        offered |= {name for line in lines for name in parsed(line)}
    assert offered == {option.name for option in OPTIONS}


def test_xfce_is_shown_only_menus():
    controls = ElementTree.fromstring(dialog.xml()).iterfind("hgroup/vgroup/*")
    shown = [control for control in controls if control.get("_id") != ""]
    assert {control.tag for control in shown} == {"select", "_select"}
    assert {o.name for o in OPTIONS} - {c.get("id") for c in shown} == {"colors", "seed", "start"}


@rigs.linux_only
@pytest.mark.full
def test_the_man_page_is_clean_and_names_every_option():
    rigs.need("mandoc")
    assert hosts.output(["mandoc", "-Tlint"], input=manual.page()) == ""
    html = hosts.output(["mandoc", "-Thtml"], input=manual.page())
    assert [option.flag for option in OPTIONS if f">{option.flag}<" not in html] == []


@pytest.mark.parametrize("hacks", ["usr/libexec/xscreensaver", "usr/lib/xscreensaver"])
@pytest.mark.full
def test_system_files_follow_the_distributions_layout(installed, tmp_path, hacks):
    rigs.need("desktop-file-validate")
    (tmp_path / hacks).mkdir(parents=True)
    hosts.output([installed, "install", "--system", "--destdir", tmp_path], umask=0o077)
    assert files_in(tmp_path) == {XML, MANUAL, DESKTOP, f"{hacks}/passage"}
    assert all(path.stat().st_mode & 0o004 for path in (tmp_path / "usr/share").rglob("*"))
    assert f"Exec=/{hacks}/passage --root\n" in (tmp_path / DESKTOP).read_text()
    hosts.output(["desktop-file-validate", tmp_path / DESKTOP])
    assert "usage" in hosts.output([tmp_path / hacks / "passage", "doctor", "--help"])
    hosts.output([installed, "uninstall", "--system", "--destdir", tmp_path])
    assert files_in(tmp_path) == set()


@pytest.mark.full
def test_no_system_launcher_points_into_a_home(installed, tmp_path):
    command = [installed, "install", "--system", "--destdir", tmp_path]
    said = hosts.output(command, env={"HOME": str(installed.parents[2])})
    assert files_in(tmp_path) == {XML, MANUAL}
    assert "sudo make install" in said


@pytest.mark.skipif(not hosts.IS_ROOT, reason="only root can give a file away")
@pytest.mark.parametrize("part", ["..", ".", "lib/python3*/site-packages/numpy/__init__.py"])
@pytest.mark.parametrize("change", ["chown nobody", "chmod o+w"])
@pytest.mark.full
def test_no_system_launcher_points_where_another_user_can_write(installed, tmp_path, part, change):
    venv = installed.parents[1]
    path = next(venv.glob(part)) if "*" in part else (venv / part).resolve()
    before, command = path.stat(), [installed, "install", "--system", "--destdir", tmp_path]
    hosts.output(command)
    assert DESKTOP in files_in(tmp_path)
    try:
        hosts.output([*change.split(), path])
        assert f"others than root can change {path}" in hosts.output(command)
    finally:
        shutil.chown(path, "root")
        path.chmod(before.st_mode)
    assert files_in(tmp_path) == {XML, MANUAL}


@pytest.mark.full
def test_without_root_it_prints_the_sudo_line(installed, user):
    command = [*hosts.AS_USER, installed, "install", "--system"]
    done = subprocess.run(command, capture_output=True, text=True, env={"HOME": str(user.home)})
    assert done.returncode == 1
    line = done.stderr.partition("; run: ")[2]
    assert shlex.split(line) == ["sudo", str(installed), "install", "--system"]


def make(goal, stage):
    rigs.need("make")
    variables = [f"DESTDIR={stage}", "PREFIX=/srv/ride", f"PYTHON={hosts.BASE_PYTHON}"]
    command = ["make", "-C", hosts.CHECKOUT, goal, *variables]
    return subprocess.run(command, capture_output=True, text=True)


@rigs.linux_only
@pytest.mark.full
def test_make_install_stages_a_tree_that_works_once_moved(tmp_path):
    stage = tmp_path / "a stage"
    done = make("install", stage)
    assert done.returncode == 0, done.stderr
    [script] = stage.glob("usr/lib*/xscreensaver/passage")
    assert script.read_bytes() == launcher.script(["/srv/ride/lib/passage/bin/passage"])
    assert subprocess.run(["grep", "-rlF", stage, stage]).returncode == 1
    moved = [*hosts.overlaid(stage, "/srv"), "/srv/ride/bin/passage", "doctor", "--help"]
    assert "usage" in hosts.output(moved, cwd="/")
    assert make("uninstall", stage).returncode == 0
    assert files_in(stage) == set()


@rigs.linux_only
@pytest.mark.full
def test_make_spares_another_program_called_passage(tmp_path):
    (tmp_path / "srv/ride/bin").mkdir(parents=True)
    shutil.copy("/bin/true", tmp_path / "srv/ride/bin/passage")
    assert "another program" in make("install", tmp_path).stderr
    assert make("uninstall", tmp_path).returncode == 0
    assert files_in(tmp_path) == {"srv/ride/bin/passage"}
