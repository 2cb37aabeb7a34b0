"""A backend that is closed has let go of its sockets."""

import subprocess
import sys

import pytest

from tests import rigs

OPENERS = {
    "window": "from passage.backends.window import Window\n"
    "opener = lambda size: Window(size, Listener())",
    "fullscreen": "from passage.backends.fullscreen import Fullscreen as opener",
    "wallpaper": "from passage.backends.wallpaper import open_wallpaper as opener",
}
OPEN_AND_CLOSE = """
import gc
from passage.platforms.listener import Listener
opener(None).close()
gc.collect()
"""


@pytest.mark.parametrize("name", OPENERS)
@pytest.mark.full
def test_nothing_is_left_to_the_garbage_collector(name, tmp_path):
    rigs.need("dbus-run-session")
    script = OPENERS[name] + OPEN_AND_CLOSE
    python = [sys.executable, "-W", "always::ResourceWarning", "-c", script]
    with rigs.xvfb() as display:
        env = rigs.environment(DISPLAY=display, XDG_RUNTIME_DIR=str(tmp_path))
        done = subprocess.run(
            ["dbus-run-session", *python], env=env, capture_output=True, text=True, timeout=60
        )
    assert done.returncode == 0, done.stderr
    assert "ResourceWarning" not in done.stderr
