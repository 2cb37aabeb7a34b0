import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from passage.settings import saved
from tests import rigs

CACHE = str(Path.home() / ".cache")  # where Mesa keeps compiled shaders

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of a thousand launches compiles Passage

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


# These need Linux throughout, and most cannot even be imported without it.
LINUX_ONLY = (
    *("desktop/test_*x11.py", "desktop/test_*wayland.py", "desktop/test_unseen.py"),
    *("desktop/test_watch.py", "desktop/test_wallpaper.py", "windows/test_wine.py"),
    *("desktop/test_keyboard.py", "backends/test_own_window.py"),
    *("faults/test_windows.py", "player/test_pace.py"),
    *(f"hosts/test_{name}.py" for name in ("doctor", "install", "real_hosts")),
)
POSIX_ONLY = (
    *("faults/test_signals.py", "faults/test_surroundings.py", "soak/test_soak.py"),
    *("hosts/test_files.py", "hosts/test_listing.py", "hosts/test_system.py", "tests/test_make.py"),
)


class Skipped(pytest.Module):
    def collect(self):
        pytest.skip("needs Linux")


def pytest_pycollect_makemodule(module_path, parent):
    barred = (*LINUX_ONLY, *POSIX_ONLY) if sys.platform == "win32" else LINUX_ONLY
    if not rigs.IS_LINUX and any(map(module_path.match, barred)):
        return Skipped.from_parent(parent, path=module_path)
    return None


def pytest_itemcollected(item):
    if item.path.parent.name == "desktop":
        item.add_marker("full")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    rigs.is_full_test = bool(item.get_closest_marker("full"))


@pytest.fixture(autouse=True)
def look_file(tmp_path_factory, monkeypatch):
    """The saved look, which is not there yet. The developer's own is out of reach."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
    for variable in ("XDG_DATA_HOME", *rigs.SESSION_VARIABLES):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", CACHE)
    monkeypatch.setenv("HOME", home := str(tmp_path_factory.mktemp("home")))
    for variable in ("USERPROFILE", "WIN_PD_OVERRIDE_APPDATA", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, home)
    assert saved.path().is_relative_to(tmp_path_factory.getbasetemp())
    return saved.path()


@pytest.fixture
def display():
    """A connection to a fresh X server."""
    with rigs.xvfb() as name, rigs.connected(name) as connection:
        yield connection


def pytest_sessionfinish(session):
    """CI installs every host, so a skip there means that something went untested."""
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("PASSAGE_NO_SKIPS"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
