import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from passage import __version__
from passage.cli import arguments
from passage.cli.ride import read
from passage.settings.options import OPTIONS, Settings, arguments_for, settings_from
from passage.settings.times import SECOND, UNITS
from tests import rigs
from tests.tools import options_table
from tests.tunnel.rides import choices


def settings(line):
    return settings_from(arguments.given(read(line.split())))


def values(option):
    if not option.kind:
        return st.booleans()
    if option.name == "start":
        return st.integers(0, 1000 * UNITS["y"] * SECOND)
    if option.name == "colors":
        return st.lists(st.integers(1, 0xFFFFFF).map("{:06x}".format), min_size=1).map(tuple)
    if option.name == "chapters":
        return choices.filter(bool)
    kind = option.kind
    return st.integers(*kind.span) if kind.span else st.sampled_from(kind.choices)


@given(st.fixed_dictionaries({}, optional={option.name: values(option) for option in OPTIONS}))
def test_any_options_can_be_written_out_and_read_back(named):
    assert arguments.given(read(arguments_for(named))) == named


@pytest.mark.parametrize("line", ["--speed 50", "-speed 50", "--speed=50", "-speed=50%"])
def test_options_take_one_dash_or_two(line):
    assert settings(line + " -no-track") == Settings(speed=50, track=False)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("90", 90), ("90s", 90), ("1.5h", 5400), ("12h30m", 45000), ("3D", 259200), (".25", 0.25)],
)
def test_times_are_read_as_people_write_them(text, seconds):
    assert settings(f"--start {text}").start == seconds * SECOND


def test_colours_come_in_either_case_with_or_without_a_hash():
    assert settings("--colors #FF2A6D,05d9e8,").colors == ("ff2a6d", "05d9e8")


def test_delay_is_the_stock_way_to_say_max_fps():
    assert [settings(f"--delay {delay}").max_fps for delay in (0, 20000, 10**6)] == [0, 50, 1]


@pytest.mark.parametrize("line", ["--calm --speed 80 --track", "--speed 80 --track --calm"])
def test_explicit_options_override_calm(line):
    calm = settings(line)
    assert (calm.speed, calm.track, calm.hills, calm.twist) == (80, True, 0, 0)


def test_help_names_every_option():
    help = rigs.passage("--help").stdout
    assert [option.flag for option in OPTIONS if option.flag not in help] == []


def test_the_manuals_tables_match_the_declarations():
    assert options_table.MANUAL.read_text("utf-8") == options_table.manual(), "run `make generated`"
    assert "| `--speed` | 10 to 300% | 100 |" in options_table.manual()


@pytest.mark.skipif(sys.platform == "win32", reason="needs #!")
def test_the_checkout_launcher_is_the_same_program(tmp_path):
    launcher = Path(__file__).parents[2] / "hacks/passage"
    said = subprocess.check_output([launcher, "-version"], cwd=tmp_path, text=True)
    assert said == rigs.passage("--version").stdout == f"passage {__version__}\n"
