"""The size that a window of our own is drawn at."""

import subprocess
import sys

from tests import rigs

ASK_ONCE_TOLD = """
from passage.platforms.listener import Listener
from passage.backends.window import Window
from passage.settings.values import Geometry
window = Window(Geometry(96, 54), Listener())
while window.poll(0.05) and not window.views():
    pass
print(flush=True)
input()
print([(view.width, view.height) for view in window.views()])
"""


def test_an_x_server_that_dies_just_before_a_frame_leaves_it_no_wild_size():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with rigs.x_server(["Xvfb", "-screen", "0", "320x180x24"]) as (name, server):
        env = rigs.environment(DISPLAY=name)
        with rigs.running([sys.executable, "-c", ASK_ONCE_TOLD], env=env, **pipes) as process:
            process.stdout.readline()
            server.terminate()
            server.wait()
            assert process.communicate("\n", timeout=30)[0].strip() == "[(96, 54)]"
