"""What people type."""

import pytest

from passage.cli import commands, ride
from passage.cli.arguments import given
from passage.settings.times import SECOND, read_time
from passage.settings.values import COLORS, GEOMETRY, SIZE
from tests import rigs
from tests.faults.rigs import refusal


@pytest.mark.parametrize(
    ("text", "colours"),
    [
        ("#f00", "ff0000"),
        ("Red, #0DE", "ff0000 00ddee"),
        ("sky blue,grey", "87ceeb 808080"),
        ("red blue", "ff0000 0000ff"),
        ("f00 0f0", "ff0000 00ff00"),
        ("fad bed", "ffaadd bbeedd"),
    ],
)
def test_colours(text, colours):
    assert COLORS.read(text) == tuple(colours.split())


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        *(("1:30", 90), ("90:00", 5400), ("1:02:03.5", 3723.5), ("5min", 300), ("10 s", 10)),
        *(("2 Hours", 7200), ("1h 30 mins", 5400), ("1m30", 90)),
    ],
)
def test_times(text, seconds):
    assert read_time(text) == seconds * SECOND


@pytest.mark.parametrize("text", ["1:5", "1:75", "1:75:00", "min", "5ms", "", ":30"])
def test_a_time_that_is_unclear_is_refused(text):
    with pytest.raises(ValueError):
        read_time(text)


def test_sizes():
    sizes = [SIZE.read(text) for text in ("4K", "1080p", "480p", "800 x 450", "800X450")]
    assert sizes == [(3840, 2160), (1920, 1080), (854, 480), (800, 450), (800, 450)]
    assert GEOMETRY.read("720p-0+-5") == (1280, 720, (0, -5), (True, False))


@pytest.mark.parametrize(
    ("line", "clean"),
    [
        ("--colours red, blue --Max_FPS 30", "--colors ff0000,0000ff --max-fps 30"),
        ("--colors red, sky blue --start 1h 30m", "--colors f00,87ceeb --start 5400"),
        ("--start 5 min --calm", "--start 300 --calm"),
        ("--track off --calm=yes", "--no-track --calm"),
        ("-visual 0x21 -install -noinstall -speed 50", "--speed 50"),
    ],
)
def test_lines(line, clean):
    assert given(ride.read(line.split())) == given(ride.read(clean.split())) != {}


def test_options_may_come_before_the_command_and_a_value_is_no_command():
    assert commands.split(["--seed", "7", "render", "a.png"]) == (
        "render",
        ["--seed", "7", "a.png"],
    )
    assert commands.split(["--colors", "soak"])[0] == "ride"
    assert commands.split(["--report", "render", "soak"]) == ("soak", ["--report", "render"])


def test_help_is_a_command():
    assert rigs.passage("help").stdout == rigs.passage("--help").stdout != ""
    assert rigs.passage("help", "render").stdout.startswith("usage: passage render")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("rendr a.png", "did you mean render?"),
        ("--sped 50", "did you mean --speed?"),
        ("--style tunel", "did you mean tunnel?"),
        ("--colors reed", "did you mean red?"),
        ("render a.mp4 --max-fps 24", "use --rate"),
        ("render a.mp4 --fps 30", "use --rate"),
        ("render --fps 30 a.mp4", "use --rate"),
        ("render a.png --geometry 8x8", "use --size"),
        ("--fps 30", "use --max-fps"),
        ("--size 4k", "use --geometry"),
        ("--speed --calm", "--speed takes"),
    ],
)
def test_a_near_miss_gets_the_right_word(line, advice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert advice in refusal(2, *line.split())


def test_a_still_is_made_despite_an_option_that_cannot_change_it(tmp_path):
    done = rigs.passage("render", tmp_path / "a.png", "--size", "8x8", "--max-fps", 24)
    assert done.returncode == 0 and "does nothing" in done.stderr and (tmp_path / "a.png").exists()
