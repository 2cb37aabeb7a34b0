"""Odd environments, missing libraries, old drivers and X authority files."""

import os
import socket
import struct
import subprocess
from itertools import product

import pytest

from tests import rigs
from tests.faults.rigs import PIPES, assert_silent, complaint, drawing, host, planted, refusal

LOCAL, WILD = 256, 0xFFFF
SECRET, WRONG = b"0123456789abcdef", b"fedcba9876543210"
OLD_GL = {
    "MESA_GL_VERSION_OVERRIDE": "2.1",
    "MESA_GLSL_VERSION_OVERRIDE": "120",
    "MESA_SHADER_CACHE_DISABLE": "true",
}
# Not even root can write there.
READ_ONLY_HOME = {"HOME": "/proc", "XDG_CACHE_HOME": "/proc/.cache"}


@pytest.mark.parametrize(
    "variables",
    [
        {"PYOPENGL_PLATFORM": "osmesa", "WAYLAND_DISPLAY": "gone", "XDG_SESSION_TYPE": "wayland"},
        READ_ONLY_HOME,
        OLD_GL,
    ],
    ids=["stray variables", "read-only home", "only OpenGL ES"],
)
@pytest.mark.full
def test_it_draws_silently_and_renders_in_odd_surroundings(display, tmp_path, variables):
    with drawing(rigs.own_window(display), **variables) as process:
        assert_silent(process)
    out = tmp_path / "out.png"
    assert rigs.passage("render", out, "--size", "64x36", **variables).returncode == 0
    assert out.exists()


def test_it_draws_with_an_empty_environment(display):
    window = rigs.own_window(display)
    words = ["--display", display.get_display_name(), "--window-id", window.id]
    with rigs.running([*rigs.PASSAGE, *words], env={}, **PIPES) as process:
        rigs.assert_moving(lambda: rigs.grab(window))
        assert_silent(process)


def with_streams_closed(*words):
    return ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *rigs.PASSAGE, *map(str, words)]


@pytest.mark.full
def test_it_draws_with_its_standard_streams_closed(display):
    window = rigs.own_window(display)
    env = rigs.environment(**host(window, **READ_ONLY_HOME))  # so that Mesa has something to print
    with rigs.running(with_streams_closed(), env=env):
        rigs.assert_moving(lambda: rigs.grab(window))


@pytest.mark.full
def test_it_renders_a_video_with_its_standard_streams_closed(tmp_path):
    rigs.need("ffmpeg")
    out = tmp_path / "clip.mp4"
    command = with_streams_closed("render", out, "--size", "64x36", "--duration", "0.2")
    subprocess.run(command, env=rigs.environment(), check=True)
    assert out.stat().st_size


def test_a_reader_that_has_gone_gets_no_complaint():
    ours, theirs = os.pipe()
    os.close(ours)
    with rigs.running([*rigs.PASSAGE, "--version"], **PIPES | {"stdout": theirs}) as process:
        os.close(theirs)
        assert process.stderr.read() == ""


@pytest.mark.parametrize(
    "libraries",
    ["libEGL", "libGL libOpenGL libGLESv2", "libEGL_mesa"],
    ids=["EGL", "OpenGL", "driver"],
)
def test_a_missing_library_gets_the_packages_to_install(tmp_path, libraries):
    for library, suffix in product(libraries.split(), ("", ".0", ".1", ".2")):
        (tmp_path / f"{library}.so{suffix}").touch()  # found first, and fails to load
    variables = {"LD_LIBRARY_PATH": str(tmp_path)}
    with rigs.xvfb("320x180x24", "-extension", "GLX") as name:  # GLX would do without EGL
        assert "libegl1" in complaint("--root", DISPLAY=name, **variables)
    assert "libegl1" in refusal(1, "render", tmp_path / "out.png", **variables)


def test_opengl_that_is_too_old_gets_the_remedy(display, tmp_path):
    variables = OLD_GL | {"MESA_GLES_VERSION_OVERRIDE": "2.0"}
    assert "update" in complaint(**host(rigs.own_window(display), **variables))
    assert "update" in refusal(1, "render", tmp_path / "out.png", **variables)


@rigs.linux_only
def test_a_display_that_cannot_be_opened_is_named():
    assert "'nowhere'" in complaint("--root", "--display", "nowhere")


def authority(path, *entries):
    """Write an Xauthority file of (family, address, display number, secret)."""
    with path.open("wb") as file:
        for family, address, number, secret in entries:
            file.write(struct.pack(">H", family))
            for field in (address.encode(), number.encode(), b"MIT-MAGIC-COOKIE-1", secret):
                file.write(struct.pack(">H", len(field)) + field)
    return str(path)


@pytest.fixture
def guarded(tmp_path, monkeypatch):
    """A window on a server that admits only those who know SECRET."""
    ours = authority(tmp_path / "server", (LOCAL, socket.gethostname(), "", SECRET))
    monkeypatch.setenv("XAUTHORITY", ours)
    with rigs.xvfb("320x180x24", "-auth", ours) as name, rigs.connected(name) as display:
        yield rigs.own_window(display)


@pytest.mark.parametrize(
    ("family", "address", "number"),
    [(WILD, "", "{}"), (WILD, "elsewhere", ""), (LOCAL, socket.gethostname(), "")],
    ids=["container", "any host and display", "XWayland"],
)
def test_it_connects_with_any_cookie_that_libxau_finds(guarded, tmp_path, family, address, number):
    ours = guarded.display.get_display_name().removeprefix(":")
    others = (LOCAL, "elsewhere", ours, WRONG), (WILD, "", ours + "9", WRONG)
    file = authority(tmp_path / "client", *others, (family, address, number.format(ours), SECRET))
    with drawing(guarded, XAUTHORITY=file) as process:
        assert_silent(process)


def test_an_empty_authority_file_gets_one_line(guarded, tmp_path):
    assert "XAUTHORITY" in complaint(**host(guarded, XAUTHORITY=authority(tmp_path / "client")))


@rigs.linux_only
def test_a_low_memory_limit_is_named_rather_than_mesa(tmp_path):
    limited = "import resource; resource.setrlimit(resource.RLIMIT_AS, (250 << 20, 250 << 20))"
    done = subprocess.run([*planted(limited), "render", tmp_path / "a.png"], **PIPES)
    assert "ulimit -v" in done.stderr and "Mesa" not in done.stderr and done.returncode == 1
