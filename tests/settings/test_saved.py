"""The saved look: its file, `passage settings`, and who reads it."""

import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from passage.cli.saving import save_options, save_settings
from passage.errors import UsageError
from passage.settings import saved
from passage.settings.look import layered, look_of
from passage.settings.options import OPTIONS, settings_from
from passage.settings.times import SECOND
from tests import rigs
from tests.desktop.rigs import read_picture
from tests.faults.rigs import planted, refusal
from tests.settings.test_options import values

CLEAN = (
    'style = "tunnel"\nspeed = 150\nmax-fps = 30\ntrack = false\ncolors = ["ff0000", "00ddee"]\n'
)
LOOK = {
    "style": "tunnel",
    "speed": 150,
    "max_fps": 30,
    "track": False,
    "colors": ("ff0000", "00ddee"),
}
looks = st.fixed_dictionaries({}, optional={option.name: values(option) for option in OPTIONS})


@pytest.fixture
def write(look_file):
    def write(text):
        look_file.parent.mkdir(parents=True, exist_ok=True)
        look_file.write_bytes(text if isinstance(text, bytes) else text.encode())

    return write


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.upper(),
        CLEAN.replace("max-fps", "Max_FPS").replace("colors", "colours").rstrip(),
        CLEAN.replace("150", '"150%"').replace("false", '"no"'),
        CLEAN.replace("150", "150.0").replace("track = false", "no-track = true"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        b"# caf\xe9\n" + CLEAN.encode(),
        CLEAN.replace(", ", ",\n  ") + 'seed = ""',
        CLEAN.replace('"tunnel"', "\u201ctunnel\u201d"),
        "style = Tunnel # solid\nspeed: 150 %\n--max-fps=30\ntrack = Off\ncolors = red, #0de # x",
        CLEAN.replace('["ff0000", "00ddee"]', "'red', \"#0de\"").replace("150", "150% #add more"),
    ],
    ids=range(11),
)
def test_a_file_as_people_type_it_reads_as_the_clean_one_and_can_be_saved_to(write, text):
    write(text)
    assert saved.load() == LOOK
    saved.save({"speed": 80, "track": True, "start": 90 * SECOND})
    assert saved.load() == LOOK | {"speed": 80, "track": True, "start": 90 * SECOND}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("glow = 900", "glow takes a whole percentage from 0 to 200"),
        ('palette = "embr"', "did you mean ember?"),
        ("sped = 80", "did you mean speed?"),
        ("SPEED = 80", "set twice"),
        ("speed = 80", "set twice"),
        ("calm = 7", "true or false"),
        ("what is this", "one line like"),
        ("[look]", "no sections"),
    ],
)
def test_a_bad_line_is_named_and_costs_no_other(write, look_file, line, cause):
    write(f"{CLEAN}\n{line}\n")
    said = refusal(2, "--fullscreen")
    assert f"{look_file}, line 7: " in said and cause in said
    faults = []
    assert saved.load(faults.append) == LOOK and len(faults) == 1


@pytest.mark.parametrize(
    ("data", "cause"),
    [(CLEAN.encode("utf-16"), "UTF-8"), (b"#" * 10**5, "64 kB"), (b"?\n" * 99, "line 1")],
    ids=["UTF-16", "large", "junk"],
)
def test_a_file_that_cannot_be_read_is_not_saved_over_but_can_be_reset(
    write, look_file, data, cause
):
    write(data)
    assert cause in refusal(2, "settings", "--speed", 80)
    assert look_file.read_bytes() == data
    assert rigs.passage("settings", "--reset").returncode == 0 and saved.load() == {}


def test_comments_and_spelling_survive_a_save(write, look_file):
    write("# mine\r\nSpeed = 150  # brisk\r\n\r\n# warm\r\nglow = '90%'\r\nseed = 7 # lucky\r\n")
    saved.save({"speed": 80, "calm": True}, dropping=["seed"])
    text = look_file.read_text()
    assert text.startswith("# mine\nSpeed = 80  # brisk\n\n# warm\nglow = '90%'\n")
    assert "lucky" in text and saved.load() == {"speed": 80, "glow": 90, "calm": True}
    saved.clear()
    assert saved.load() == {} and all(word in look_file.read_text() for word in ("warm", "brisk"))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(looks)
def test_any_look_comes_back_as_it_was_saved(look):
    saved.clear()
    saved.save(look)
    assert saved.load() == look
    assert settings_from(look_of(settings_from(look))) == settings_from(look)


def test_a_later_calm_or_palette_shows_through_an_earlier_speed_or_colours():
    over = settings_from(layered(LOOK, {"calm": True, "palette": "ember"}))
    assert (over.speed, over.colors, over.style) == (35, (), "tunnel")
    assert settings_from(layered({"calm": True}, {"calm": False})).speed == 100


def test_settings_saves_its_options_keeps_the_rest_shows_and_resets(look_file):
    rigs.passage("settings", "--style", "tunnel", "--speed", "80")
    rigs.passage("--speed", "90%", "settings")
    shown = rigs.passage("settings", "--show").stdout
    assert shown == f"{look_file}:\n  --speed 90\n  --style tunnel\n"
    assert "No look is saved" in rigs.passage("settings", "--reset").stdout
    assert not look_file.exists()


def test_a_bad_value_can_be_mended_by_setting_it(write):
    write("speed = 9000")
    with pytest.raises(UsageError):
        saved.load()
    assert rigs.passage("settings", "--speed", 80).returncode == 0
    assert saved.load() == {"speed": 80}


@pytest.mark.full
def test_render_and_soak_use_it_only_when_told(write, tmp_path):
    def picture(*words):
        rigs.passage("render", tmp_path / "a.png", "--size", "64x36", "--seed", 1, *words)
        return read_picture(tmp_path / "a.png")

    def soaked(*words):
        return rigs.passage("soak", "--fast", "--duration", 1, "--size", "16x9", *words).stdout

    plain, told = picture(), picture("--style", "tunnel", "--fov", 90)
    write('style = "tunnel"\nfov = 50')
    assert np.array_equal(picture(), plain)
    assert np.array_equal(picture("--saved", "--fov", 90), told)
    assert "coaster style" in soaked() and "tunnel style" in soaked("--saved")


def test_the_panels_save_mends_the_file_and_touches_only_what_changed(write, look_file):
    write('start = "5min"\nsped = 3\nstyle tunnel\nhills = 150\ncolors = [\n"red", # warm\n]\n')
    save_settings(settings_from({"start": 300 * SECOND, "calm": True, "colors": ("00ff00",)}))
    assert saved.load() == {"start": 300 * SECOND, "calm": True, "colors": ("00ff00",)}
    for kept in ('start = "5min"', "# sped = 3", "# style tunnel", "warm"):
        assert kept in look_file.read_text()


def test_a_colour_that_looks_like_a_float_is_a_colour(write):
    write("colors = 1234e2")
    assert saved.load() == {"colors": ("1234e2",)}


@pytest.mark.parametrize("text", ["seed = " + "9" * 5000, "colors = " + "[" * 5000], ids=["n", "["])
def test_an_absurd_value_is_a_complaint_like_any_other(write, text):
    write(text)
    faults = []
    assert saved.load(faults.append) == {} and faults


def test_a_saved_value_can_be_undone_and_a_reset_goes_through_a_link(write, look_file, tmp_path):
    write("seed = 7\nspeed = 80\n")
    rigs.passage("settings", "--seed", "random")
    assert saved.load() == {"speed": 80}
    look_file.symlink_to(look_file.replace(tmp_path / "dotfile"))
    rigs.passage("settings", "--reset")
    assert look_file.is_symlink() and saved.load() == {}


@pytest.mark.parametrize(
    "line",
    [
        'colors = ["red", "bleu", "#0de"]',
        'colors = [\n  "red",\n  "bleu",\n]',
        'world = "from-a-later-release"',
        "speed = 9000  # fast",
        'weather = "rain"',
        "GLOW = 20",
    ],
)
@pytest.mark.parametrize("changes", [{}, {"speed": 80, "world": "lake", "colors": ("00ff00",)}])
def test_the_panels_save_keeps_an_unreadable_line_as_a_comment(write, look_file, line, changes):
    write(f"glow = 50\n{line}\n")
    save_settings(settings_from({"glow": 50, **changes}))
    assert saved.load() == {"glow": 50, **changes}
    assert "".join(f"# {part}\n" for part in line.split("\n")) in look_file.read_text()


def test_turning_calm_on_and_off_brings_back_what_it_replaced(write, look_file):
    write("speed = 80\nbank = 50\ntrack = true\nglow = 70")
    save_options({"calm": True})
    assert saved.load() == {"glow": 70, "calm": True}
    save_options({"calm": False, "bank": 60})
    assert saved.load() == {"speed": 80, "bank": 60, "track": True, "glow": 70, "calm": False}
    assert "before calm" not in look_file.read_text()


def test_saves_at_the_same_moment_are_all_kept(look_file):
    look = {"speed": 80, "glow": 50, "bank": 10, "hills": 20, "twist": 30, "curves": 40}
    saver = "from passage.settings import saved; import tomlkit; print(flush=True); "
    saver += "saved.save(eval(input()))"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with ExitStack() as stack:
        command = sys.executable, "-c", saver
        savers = [stack.enter_context(rigs.running(command, **pipes)) for _ in look]
        for each in savers:
            each.stdout.readline()
        for each, item in zip(savers, look.items(), strict=True):
            print(dict([item]), file=each.stdin)
        assert [each.wait(60) for each in savers] == [0] * len(look)
    assert saved.load() == look and list(look_file.parent.iterdir()) == [look_file]


def test_the_next_save_removes_what_killed_ones_left(look_file):
    killed = [*planted("import os; os.fsync = lambda _: os._exit(9)"), "settings", "--glow", "5"]
    for _ in range(2):
        assert subprocess.run(killed).returncode == 9
    saved.save({"speed": 80})
    assert saved.load() == {"speed": 80} and list(look_file.parent.iterdir()) == [look_file]


@pytest.mark.parametrize(
    "text",
    [
        "a" + ".a" * 30_000 + " = 1",
        "[a" + ' . "a"' * 9_000 + "]",
        "x = {a" + ".'a'" * 9_000 + "=1}",
    ],
    ids=["key", "section", "inline"],
)
def test_a_key_of_thousands_of_parts_is_refused_unread_and_a_reset_keeps_it(write, look_file, text):
    look_file.parent.mkdir()
    look_file.with_suffix(".old").write_text("from an earlier reset")
    write(f"speed = 80\n{text}")
    with pytest.raises(UsageError, match="line 2: no option has dots"):
        saved.load()
    saved.clear()
    assert saved.load() == {} and look_file.with_suffix(".old1").read_text().endswith(text)


@pytest.mark.parametrize(
    "text", ["a = " + "[" * 300 + "]" * 300, "[a]\n[b]\n[a.c]", "[[a]]", None], ids=range(4)
)
def test_a_reset_works_on_any_file(write, look_file, text):
    write(text) if text else look_file.mkdir(parents=True)
    saved.clear()
    assert saved.load() == {}
