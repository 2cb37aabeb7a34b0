import shutil
import tempfile
from pathlib import Path

import pytest

from passage.cli import main
from tests import rigs
from tests.hosts import rigs as hosts


@pytest.fixture(scope="session")
def public():
    """A folder that any user can enter, unlike pytest's own."""
    with tempfile.TemporaryDirectory(prefix="passage-", dir="/tmp") as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture(scope="session")
def installed(public):
    """The `passage` of a wheel installed outside the checkout, under an awkward name."""
    if not rigs.IS_LINUX:
        pytest.skip("the hosts need Linux")
    return hosts.install_wheel(public / "Jo's programs")


@pytest.fixture(scope="session")
def stage(public, installed):
    """What `passage install --system` places, in a folder that stands for the root."""
    hosts.output([installed, "install", "--system", "--destdir", public / "stage"])
    return public / "stage"


@pytest.fixture
def new_user(public):
    def make(prefix="user-"):
        home = Path(tempfile.mkdtemp(prefix=prefix, dir=public))
        if hosts.IS_ROOT:
            rigs.need("setpriv")
            shutil.chown(home, "nobody", "nogroup")
        return hosts.User(home)

    return make


@pytest.fixture
def user(new_user):
    return new_user()


@pytest.fixture
def prefs(tmp_path, monkeypatch):
    """The ~/.xscreensaver of an empty home, which is this process's for the test."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("SUDO_USER", raising=False)
    return tmp_path / ".xscreensaver"


@pytest.fixture
def passage(prefs, capsys):
    """Runs a command in that home, checks its status and returns all that it printed."""

    def run(*words, status=0):
        actual = main.run([str(word) for word in words])
        printed = "".join(capsys.readouterr())
        assert actual == status, printed
        return printed

    return run
