"""`passage doctor` names each fault, and its fix mends it."""

import re
import shutil

import pytest

from passage.cli import doctor
from passage.install import launcher
from passage.install.xscreensaver import checks as checks
from tests import rigs
from tests.hosts import rigs as hosts
from tests.hosts.rigs import CONFIG, MENU


def faults():
    """Those in the user's own files: the machine's are not the test's to choose."""
    found = (
        each
        for each in checks.installation(doctor.parse)
        if each.topic not in ("Panel", "MATE/Xfce")
    )
    return [each for each in found if each.fix]


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("maze --root", "not in"),
        ("- GL: {} --root", "switched off"),
        ("{} --root", "lacks `GL:`"),
        ("GL: {}", "lacks --root"),
        ("GL: /gone/passage --root", "missing"),
        ("GL: ~/bin/passage --root", "fails on or skips"),
        ("GL: {} --root --speed 9000", "--speed takes"),
    ],
)
def test_a_faulty_entry_is_named_and_the_fix_mends_it(passage, prefs, written, complaint):
    passage("install")
    prefs.write_text(f"programs: {written.format(launcher.program())}\n")
    [fault] = faults()
    assert complaint in fault.text
    assert fault.fix.startswith("passage install")
    passage("install", "--speed", "90", *["--select"] * ("--select" in fault.fix))
    assert faults() == []


def test_the_checkouts_launcher_is_no_fault_but_another_copy_is(prefs, tmp_path):
    ours = hosts.CHECKOUT / "hacks/passage"
    (tmp_path / "passage").symlink_to(ours)
    prefs.write_text(f"programs: GL: {tmp_path}/passage -root\n")
    assert faults() == []
    (tmp_path / "passage").unlink()
    shutil.copy(ours, tmp_path)
    assert "another copy" in faults()[0].text


@pytest.mark.full
def test_a_whole_install_is_healthy_until_its_panel_is_stale(installed, user, stage, public):
    rigs.need("xscreensaver", "mate-screensaver")
    stage = shutil.copytree(stage, public / "doctor")
    user.run(installed, "install")
    doctor = [*hosts.overlaid(stage, CONFIG, *MENU), *hosts.AS_USER, installed, "doctor"]
    env = {"HOME": str(user.home), "PATH": "/usr/bin:/bin", "LIBGL_ALWAYS_SOFTWARE": "1"}
    report = hosts.output(doctor, env=env)
    assert re.search(r"OpenGL +llvmpipe.*\(software", report)
    assert re.search(r"Hosts +xscreensaver", report)
    (stage / CONFIG[1:] / "passage.xml").write_text("<screensaver/>")
    with pytest.raises(AssertionError, match=r"FAULT Panel.*out of date\s+Fix: sudo .*--system"):
        hosts.output(doctor, env=env)


def test_missing_opengl_is_a_fault_with_a_fix(prefs):
    done = rigs.passage("doctor", __EGL_VENDOR_LIBRARY_FILENAMES="/nonexistent")
    assert done.returncode == 1
    assert re.search(r"FAULT OpenGL .*\n +Fix: ", done.stdout)
    assert "Traceback" not in done.stderr


def test_a_soak_entry_is_no_fault_unless_its_options_are(passage, prefs):
    passage("install")
    soak = f"programs: GL: {launcher.program()} soak --root --duration 1h --report /tmp/report"
    prefs.write_text(soak)
    assert faults() == []
    prefs.write_text(soak.replace("1h", "soon"))
    assert "--duration takes" in faults()[0].text


def test_a_soak_entry_is_no_fault_once_install_has_put_root_before_it(passage, prefs):
    prefs.write_text("programs: GL: passage soak --duration 1h")
    passage("install")
    assert faults() == []
