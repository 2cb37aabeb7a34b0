"""`passage render`, with the real ffmpeg."""

import json
import shlex
import subprocess
from fractions import Fraction
from itertools import repeat
from operator import itemgetter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from passage.cli.output import RATE
from passage.export.clip import Clip
from passage.export.pictures import DESCRIPTION
from passage.export.videos import VIDEOS, save_video
from passage.gl.context import Raster
from tests import rigs
from tests.studio import still

RIDE = ("--size", "320x180", "--seed", 1, "--start", 20, "--view", "ride")


def render(out, *words, **variables):
    return rigs.passage("render", out, *RIDE, *words, **variables)


def test_a_png_is_the_frame_itself_and_needs_no_display(tmp_path):
    done = render(tmp_path / "100%done.PNG")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert np.array_equal(Image.open(tmp_path / "100%done.PNG"), still(at=20, quality="ultra"))


def probed(path):
    command = ["ffprobe", "-v", "error", "-of", "json", "-show_format", "-show_streams", path]
    return json.loads(subprocess.check_output(command))


def decoded(source, given=None):
    """By ffmpeg, which cannot read an animated WebP; Pillow does that."""
    if Path(source).suffix == ".webp":
        return np.array(
            [each.convert("RGB") for each in ImageSequence.Iterator(Image.open(source))]
        )
    command = ["ffmpeg", "-v", "error", "-i", source, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
    data = subprocess.run(command, input=given, capture_output=True, check=True).stdout
    return np.frombuffer(data, np.uint8).reshape(-1, 180, 320, 3)


def stored_command(path):
    if path.suffix in (".mp4", ".mov", ".mkv", ".webm"):
        return {k.lower(): v for k, v in probed(path)["format"]["tags"].items()}["comment"]
    with Image.open(path) as picture:
        if path.suffix == ".gif":
            return picture.info["comment"].decode()
        return picture.info.get("Comment") or picture.getexif()[DESCRIPTION]


@pytest.mark.parametrize("suffix", [*VIDEOS, ".webp"])
@pytest.mark.full
def test_a_video_has_the_length_and_the_colours_of_the_ride(tmp_path, suffix):
    rigs.need("ffmpeg", "ffprobe")
    out = tmp_path / f"-a:b %s $(clip){suffix}"
    assert render(out, "--duration", "1s", "--rate", 20).returncode == 0
    assert list(tmp_path.iterdir()) == [out]

    frames = decoded(out)
    assert len(frames) == 20
    assert np.abs(frames[10] - still(at=20.5).astype(int)).mean() < 6
    assert shlex.split(stored_command(out))[2] == f"./{out.name}"
    if suffix != ".webp":
        assert float(probed(out)["format"]["duration"]) == 1
    if suffix not in (".gif", ".webp"):
        tags = itemgetter("color_space", "color_primaries", "color_transfer")
        assert tags(probed(out)["streams"][0]) == ("bt709", "bt709", "iec61966-2-1")


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp", "a.gif"])
@pytest.mark.full
def test_a_lucky_render_can_be_had_again(tmp_path, name):
    rigs.need("ffmpeg")
    out, words = tmp_path / name, ["--duration", "0.2", "--rate", "33.33333"] * name.endswith("gif")
    done = rigs.passage("render", out, "--size", "64x36", "--calm", "--style", "random", *words)
    assert done.stdout.strip() == stored_command(out).replace(name, str(out))
    lucky = out.read_bytes()
    out.unlink()
    assert rigs.passage(*shlex.split(done.stdout)[1:]).stdout == ""
    assert out.read_bytes() == lucky


@pytest.mark.parametrize(
    "words",
    [
        ("--duration", "4", "--rate", "29.97", "--world", "clouds"),
        ("--duration", "4", "--rate", "20", "--calm", "--world", "fjord", "--chapters", "helix"),
        ("--duration", "9", "--rate", "24", "--speed", "300", "--style", "tunnel"),
    ],
    ids=["clouds", "calm", "tunnel"],
)
@pytest.mark.full
def test_a_loop_steps_from_its_last_frame_to_its_first_as_between_any_others(words):
    rigs.need("ffmpeg")
    command = [*rigs.PASSAGE, "render", "-", "--loop", *map(str, RIDE), *words]
    frames = decoded("-", subprocess.check_output(command, env=rigs.environment())).astype(np.int16)
    steps = abs(frames - np.roll(frames, 1, axis=0)).mean(axis=(1, 2, 3))
    beside = steps[[-3, -2, -1, 1, 2, 3]]
    assert 0.8 * beside.min() < steps[0] < 1.2 * beside.max()


def test_numbered_frames_are_the_frames_themselves(tmp_path):
    assert render(tmp_path / "f%04d.png", "--duration", "0.3", "--rate", 10).returncode == 0
    assert sorted(each.name for each in tmp_path.iterdir()) == [f"f000{n}.png" for n in (1, 2, 3)]
    assert np.array_equal(Image.open(tmp_path / "f0003.png"), still(at=20.2))


@pytest.mark.parametrize(
    ("typed", "exact"), [("29.97", "30000/1001"), ("23.976", "24000/1001"), ("12.5", "25/2")]
)
@pytest.mark.full
def test_a_broadcast_rate_is_the_exact_one(tmp_path, typed, exact):
    rigs.need("ffmpeg", "ffprobe")
    render(tmp_path / "a.mp4", "--duration", "0.5", "--rate", typed)
    assert probed(tmp_path / "a.mp4")["streams"][0]["r_frame_rate"] == exact


@pytest.mark.full
def test_a_pipe_that_is_closed_ends_the_render_without_a_word():
    rigs.need("ffmpeg")
    command = [*rigs.PASSAGE, "render", "-", "--duration", "1h", *map(str, RIDE)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with rigs.running(command, env=rigs.environment(), **pipes) as process:
        assert process.stdout.read(25).startswith(b"nut/")
        process.stdout.close()
        assert (process.wait(30), process.stderr.read()) == (1, b"")


@pytest.mark.full
def test_a_gif_at_its_defaults_is_under_10_mb(tmp_path):
    rigs.need("ffmpeg")
    busiest = ("--style", "tunnel", "--chapters", "chute", "--palette", "rainbow", "--seed", 1)
    assert rigs.passage("render", tmp_path / "a.gif", *busiest).returncode == 0
    assert (tmp_path / "a.gif").stat().st_size < 10**7


@pytest.mark.full
def test_an_ffmpeg_that_lacks_the_best_encoder_uses_the_next(tmp_path, monkeypatch):
    rigs.need("ffmpeg", "ffprobe")
    kind = VIDEOS[".mp4"]
    monkeypatch.setitem(VIDEOS, ".mp4", kind._replace(encoders=("-c:v absent", *kind.encoders[1:])))
    raster = Raster((64, 36), "BGRX", bytearray(64 * 36 * 4))
    save_video(tmp_path / "a.mp4", Clip(raster, repeat(raster), Fraction(30), 3, ""))
    assert probed(tmp_path / "a.mp4")["streams"][0]["nb_frames"] == "3"


@pytest.mark.full
def test_a_vivid_colour_plays_back_as_it_was_drawn(tmp_path):
    rigs.need("ffmpeg")
    raster = Raster((320, 180), "RGBX", bytearray([20, 230, 60, 255] * 320 * 180))
    save_video(tmp_path / "a.mp4", Clip(raster, repeat(raster), Fraction(30), 2, ""))
    assert abs(decoded(tmp_path / "a.mp4") - np.array([20, 230, 60])).max() <= 4


@pytest.mark.full
def test_running_out_of_memory_names_the_remedy(tmp_path):
    rigs.need("prlimit")
    words = ["render", tmp_path / "a.png", "--size", "8192x8192"]
    command = ["prlimit", f"--data={600 * 2**20}", *rigs.PASSAGE, *words]
    env = rigs.environment(LP_NUM_THREADS="2")
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "smaller --size" in done.stderr and not list(tmp_path.iterdir())


def test_a_missing_ffmpeg_is_named(tmp_path):
    done = render(tmp_path / "clip.mp4", PATH=str(tmp_path))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "needs ffmpeg" in done.stderr


@pytest.mark.parametrize("name", ["old.mp4", "old.gif", "old.png"])
@pytest.mark.full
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


@pytest.mark.parametrize("text", ["1.001", "2.001", "1.999", "30.003", "239.999"])
def test_a_rate_that_is_only_near_a_broadcast_one_is_taken_as_it_is(text):
    assert RATE.read(text) == Fraction(text)
