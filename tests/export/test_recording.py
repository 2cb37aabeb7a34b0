"""`passage render`, with the real ffmpeg."""

import json
import subprocess

import numpy as np
import pytest
from PIL import Image

from tests import rigs
from tests.studio import still

RIDE = ("--size", "320x180", "--seed", 1, "--start", 20)


def render(out, *words, **variables):
    return rigs.passage("render", out, *RIDE, *words, **variables)


def test_a_png_is_the_frame_itself_and_needs_no_display(tmp_path):
    done = render(tmp_path / "a still.PNG")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert np.array_equal(Image.open(tmp_path / "a still.PNG"), still(at=20))


@pytest.mark.parametrize("suffix", [".mp4", ".webm", ".gif"])
def test_a_video_has_the_length_and_the_colours_of_the_ride(tmp_path, suffix):
    rigs.need("ffmpeg", "ffprobe")
    out = tmp_path / f"-a:b %d $(clip){suffix}"
    assert render(out, "--duration", "1s", "--rate", 20).returncode == 0
    assert list(tmp_path.iterdir()) == [out]

    probe = ["ffprobe", "-v", "error", "-of", "json", "-show_format", out]
    assert float(json.loads(subprocess.check_output(probe))["format"]["duration"]) == 1
    decode = ["ffmpeg", "-v", "error", "-i", out, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
    frames = np.frombuffer(subprocess.check_output(decode), np.uint8).reshape(-1, 180, 320, 3)
    assert len(frames) == 20
    assert np.abs(frames[10] - still(at=20.5).astype(int)).mean() < 6


def test_a_missing_ffmpeg_is_named(tmp_path):
    done = render(tmp_path / "clip.mp4", PATH=str(tmp_path))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "needs ffmpeg" in done.stderr


@pytest.mark.parametrize("name", ["old.mp4", "old.gif", "old.png"])
def test_a_write_that_fails_half_way_keeps_the_old_file(tmp_path, name):
    rigs.need("ffmpeg", "prlimit")
    (tmp_path / name).write_text("old")
    command = ["prlimit", "--fsize=9000", *rigs.PASSAGE, "render", tmp_path / name, *map(str, RIDE)]
    # The limit would cut cached shaders and bytecode short too.
    env = rigs.environment(MESA_SHADER_CACHE_DISABLE="true", PYTHONDONTWRITEBYTECODE="1")
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert name in done.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "old")]
