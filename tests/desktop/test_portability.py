"""What can be shown on Linux of machines that are not here: a Mac, a Raspberry Pi."""

import subprocess
import sys
from itertools import product

import numpy as np
import pytest

from passage.render import programs
from passage.settings.options import STYLES
from tests import rigs
from tests.desktop.rigs import STEADY, assert_ends_quietly, read_picture

OLD_DRIVERS = {"3.1": ("3.1", "140"), "OpenGL ES": ("2.1", "120")}

# Saves a captioned frame of each style, and prints what the context is and OpenGL's errors.
SURVEY = """
import ctypes, sys
import numpy as np
from passage.backends.window import Window
from passage.platforms.glfw.library import glfw
from passage.platforms.listener import Listener
from passage.gl import GL
from passage.settings.options import STYLES
from passage.settings.options import Settings
from passage.gl.context import read_pixels
from passage.ui.overlay import Overlay
from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.settings.times import SECOND
from passage.settings.values import Geometry

desktop = Window(Geometry(320, 180), Listener())
while not desktop.views():
    desktop.poll(0.05)
(view,) = desktop.views()
playback, overlay, pictures = Playback(Settings(seed=7, start=20 * SECOND)), Overlay(), {}
painter = Painter(playback)
for style in STYLES:
    playback.change(style=style)
    for name in (f"before {style}", style):
        painter.draw(view)
        overlay.draw("card", (("Style", style),), (320, 180), 1.0, (0, 0), 0.8)
        pictures[name] = read_pixels(320, 180)
np.savez(sys.argv[1], **pictures)

window = glfw.get_current_context()
core = glfw.get_window_attrib(window, glfw.OPENGL_PROFILE) == glfw.OPENGL_CORE_PROFILE
forward = glfw.get_window_attrib(window, glfw.OPENGL_FORWARD_COMPAT)
version = ctypes.string_at(GL.glGetString(GL.GL_VERSION)).decode()
print(version, f"{core=} {forward=} error={GL.glGetError()}")
"""

# The libraries are loaded for the machine that they are on; Passage alone is told that it is a Mac.
# Apple's frameworks are not here, so the few calls to them are left out.
AS_ON_A_MAC = """
import os, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
import glfw, numpy, platformdirs, psutil, PIL.Image, passage.gl
sys.modules.update(dict.fromkeys(["Xlib", "OpenGL.EGL", "passage.platforms.x11.window"]))
from unittest.mock import Mock
sys.modules["passage.platforms.macos.cocoa"] = Mock()
sys.platform = "darwin"
from passage.__main__ import main
main()
"""


def survey(desk, file, **variables):
    env = rigs.environment(**desk.variables, **variables)
    done = subprocess.run([sys.executable, "-c", SURVEY, file], env=env, capture_output=True)
    assert done.returncode == 0, done.stderr
    with np.load(file) as pictures:
        return done.stdout.decode(), dict(pictures)


def test_core_old_and_es_contexts_draw_the_same_pictures_without_errors(desk, tmp_path):
    said, usual = survey(desk, tmp_path / "core.npz")
    assert "core=True forward=1 error=0" in said
    for style in STYLES:
        assert usual[style][40:, :, :3].max() > 100
        assert (usual[style][..., 3] == 255).all()
        assert np.array_equal(usual[style], usual[f"before {style}"]), "a caption left its mark"

    for name, (version, language) in OLD_DRIVERS.items():
        said, pictures = survey(
            desk,
            tmp_path / "old.npz",
            MESA_GL_VERSION_OVERRIDE=version,
            MESA_GLSL_VERSION_OVERRIDE=language,
            MESA_SHADER_CACHE_DISABLE="true",
        )
        assert said.startswith(name) and "error=0" in said
        for style in STYLES:
            # Under ES Mesa stretches the three small layers by another path, which rounds
            # otherwise.
            difference = np.abs(pictures[style].astype(int) - usual[style])
            assert difference.max() <= 5 and difference.mean() < 1, (name, style)


@pytest.mark.parametrize("dialect", ["410", "140", "es"])
def test_the_reference_compiler_accepts_every_shader(dialect, tmp_path):
    rigs.need("glslangValidator")
    paths = programs.SHADERS.rglob("*.[vf][er][ra][tg]")
    for path, (solid, octaves) in product(paths, ((False, 4), (True, 1))):
        name = path.relative_to(programs.SHADERS).as_posix()
        source = programs.source(name, dialect, solid, octaves)
        (tmp_path / f"{solid}-{path.name}").write_text(source)
    shaders = list(tmp_path.iterdir())
    assert len(shaders) > 40
    done = subprocess.run(["glslangValidator", *shaders], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()


def test_the_way_that_macos_takes_needs_neither_xlib_nor_egl(desk, tmp_path):
    def on_a_mac(*words):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return desk.start(sys.executable, "-c", AS_ON_A_MAC, *words, **pipes)

    with on_a_mac("render", tmp_path / "mac.png", "--size", "320x180", *STEADY[4:]) as process:
        assert_ends_quietly(process)
    rigs.passage("render", tmp_path / "linux.png", "--size", "320x180", *STEADY[4:])
    assert np.array_equal(read_picture(tmp_path / "mac.png"), read_picture(tmp_path / "linux.png"))

    with on_a_mac("--geometry", "320x180") as process:
        (window,) = rigs.eventually(desk.windows)
        rigs.assert_moving(lambda: desk.look(window))
        for size in ((640, 360), (320, 180)):
            desk.xdotool("key f")
            rigs.eventually(lambda size=size: desk.place(window)[2:] == size)
        desk.xdotool("key q")
        assert_ends_quietly(process)

    with on_a_mac("--fullscreen") as process:
        rigs.assert_moving(desk.screen)
        rigs.eventually(lambda: desk.xdotool("key a") or process.poll() is not None)
        assert_ends_quietly(process)
