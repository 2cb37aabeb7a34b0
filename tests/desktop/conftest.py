import pytest

from tests.desktop import rigs
from tests.rigs import IS_LINUX

if IS_LINUX:
    from tests.desktop import compositors


@pytest.fixture
def desk():
    """An X server with a window manager."""
    with rigs.desk() as session:
        yield session


@pytest.fixture
def monitors(tmp_path):
    with rigs.two_monitors(tmp_path) as session:
        yield session


@pytest.fixture
def sway():
    with compositors.sway() as session:
        yield session


@pytest.fixture
def gnome():
    with compositors.gnome() as session:
        yield session


@pytest.fixture(params=["sway", "kwin", "gnome"])
def wayland(request):
    with getattr(compositors, request.param)() as session:
        yield session


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, which is empty."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(params=["x11", "gnome", "kwin", "sway"])
def desktop(request, tmp_path):
    if request.param == "x11":
        with rigs.two_monitors(tmp_path, second=(320, 200)) as desk:
            yield rigs.X11(desk)
        return
    options = {"session_manager": True} if request.param == "gnome" else {}
    with getattr(compositors, request.param)(**options) as session:
        yield session
