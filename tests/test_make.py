"""`make`, on a machine such as a Mac: with an old Python first in the PATH, and no X."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import rigs

CHECKOUT = Path(__file__).parents[1]


@pytest.fixture
def make(tmp_path):
    """Runs make on a copy of its files. The only python3 in the PATH says that it is 3.9."""
    rigs.need("make")
    for name in (".ci", "xscreensaver"):
        shutil.copytree(CHECKOUT / name, tmp_path / name)
    shutil.copy(CHECKOUT / "Makefile", tmp_path)
    (tmp_path / "bin").mkdir()
    for tool in ("make", "sh", "seq", "cat", "uname", "touch"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    old = tmp_path / "bin/python3"
    lie = "import sys; sys.version_info = (3, 9); exec(sys.argv[1])"
    old.write_text(f'#!/bin/sh\nexec {sys.executable} -c "{lie}" "$2"\n')
    old.chmod(0o755)

    def run(*words):
        env = rigs.environment(PATH=str(tmp_path / "bin"))
        command = ["make", ".venv/made", *words]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


@pytest.mark.full
def test_an_old_python_gets_the_way_to_a_new_one_and_leaves_no_venv(make, tmp_path):
    done = make("PYTHON=python3")
    assert done.returncode and "3.15 or later" in done.stderr and "brew install" in done.stderr
    assert not (tmp_path / ".venv").exists()


@pytest.mark.full
def test_a_newer_python_is_found_and_replaces_a_venv_that_the_old_one_left(make, tmp_path):
    (tmp_path / "bin/python3.15").symlink_to(sys.executable)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/python").symlink_to(tmp_path / "bin/python3")
    done = make()
    assert done.returncode == 0, done.stderr
    assert (tmp_path / ".venv/bin/python").resolve() == Path(sys.executable).resolve()


@pytest.mark.full
def test_the_tests_can_be_collected_without_linuxs_libraries():
    blocked = "dict.fromkeys(['Xlib', 'jeepney', 'passage.platforms.wayland'])"
    code = (
        f"import sys, pytest; sys.modules.update({blocked}); sys.exit(pytest.main(['--co', '-q']))"
    )
    env = rigs.environment(PASSAGE_NO_SKIPS="")
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=CHECKOUT, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
    assert "needs Linux" in done.stdout and "test_references.py::" in done.stdout
