"""Bad values, absurd values, and good ones at the ends of their ranges."""

import json
import sys
from itertools import combinations

import pytest

from passage.settings.options import OPTIONS, STYLES, arguments_for
from passage.settings.times import SECOND, UNITS
from tests import rigs
from tests.faults.rigs import refusal

ENDS = {
    **{each.name: each.kind.span for each in OPTIONS if each.kind and each.kind.span},
    **{each.name: (False, True) for each in OPTIONS if not each.kind},
    "start": (0, 1000 * UNITS["y"] * SECOND),
    "quality": ("low", "high"),
    "colors": (("000001",), ("ffffff", "ff0000") * 16),
}
# Each option is high in its own four of runs 1 to 7, so any two meet in all four ways.
RUNS = 8
HIGH_IN = dict(zip(ENDS, list(combinations(range(1, RUNS), 4))[::-1], strict=False))


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("--speed fast", "--speed takes a whole percentage from 10 to 300"),
        ("--glow nan", "--glow takes"),
        ("-fov -inf", "--fov takes"),
        ("--curves", "--curves takes"),
        ("--wobble", "--wobble"),
        ("soak --window-id 0xZZ", "--window-id takes an X window id"),
        ("--start 1001y", "to 1000y"),
        ("--start " + "9" * 5000, "to 1000y"),
        ("--colors " + "ff8800," * 10_000, "1 to 32"),
        ("render out.png --size 100000x100000", "from 1 to 8192"),
        ("render out.mp4 --duration 9y", "to 24h"),
        ("soak --duration 100y", "to 30d"),
        ("soak --size 0x0", "from 1 to 8192"),
        ("soak --geometry 64x64", "--window"),
        ("soak --root --size 64x64", "--geometry"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_value_gets_one_short_line_that_says_what_would_do(words, named):
    said = refusal(2, *words.split())
    assert named in said and len(said) < 200


@pytest.mark.skipif(sys.platform == "win32", reason="needs a line break in a name")
def test_a_file_that_cannot_be_written_is_named_on_one_line(tmp_path):
    out = tmp_path / "no such\nfolder" / "out.png"
    assert "folder/out.png: No such file" in refusal(1, "render", out, "--size", "8x8")


@pytest.mark.parametrize("run", range(RUNS))
@pytest.mark.full
def test_options_at_the_ends_of_their_ranges_give_a_sound_picture(run, tmp_path):
    given = {name: ends[run in HIGH_IN[name]] for name, ends in ENDS.items()}
    del given["max_fps"], given["fps"]  # which a fast soak has no use for
    words = arguments_for(given | {"style": STYLES[run % len(STYLES)]})
    done = rigs.passage("soak", "--fast", "--duration", 2, "--report", tmp_path, *words)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    spots = json.loads((tmp_path / "soak.json").read_text())["spots"].values()
    assert max(spot["brightness"]["highest"] for spot in spots) > 0.2
