"""`make safety`: looks for flashing and burn-in, over whole decks and over random options."""

import argparse
import random

import numpy as np

from passage.settings.options import OPTIONS, STYLES, arguments_for
from passage.settings.palettes import PALETTES
from passage.settings.times import SECOND
from passage.tunnel.programme import DECK_SECONDS
from tests.studio import chapter_start, clip, element_span
from tests.tools.safety import FLASH_AREA, brightest_average, flashing_area

SIZE, STRIDE = (960, 540), 3  # every third pixel each way is a fair sample of an area
SKETCH = (320, 180), 2  # quicker, and reads higher, as its lines are thicker for its size
PIECE, DECKS, SUSPECTS = 12, 3, 4  # s; and for each style, decks sketched and pieces measured
RATES = (30, 60, 60, 144, 240)
COLOURS = ((), (), ("ffffff",), ("ff0000",), ("ffff00", "0000ff"))
WHITE_HOT = {"colors": ("ffffff",), "glow": 200}
WILDEST = {"speed": 300, "curves": 200, "bank": 200, "twist": 200, "morph": 200, "fov": 40}


def _at(seconds, **options):
    return {"start": round(seconds * SECOND), **options}


HARD_CASES = {
    "launch": _at(element_span("launch", 1)[1] - 1),
    "drop to the grid": _at(element_span("dive drop", 1)[1] - 2, world="grid", palette="jade"),
    "rolling horizon": _at(element_span("corkscrew", 1)[0] + 2, world="lake", style="wire"),
    "helix": _at(element_span("helix", 1)[0] + 8, palette="gold"),
    "ribbons and hoops": _at(130, seed=476),
    "lights on": _at(chapter_start("blackout", 1) + 8, style="tunnel"),
    "bursting out": _at(element_span("vertical loop", 1)[0] - 3, style="tunnel"),
    "narrow view": _at(chapter_start("honeycomb", 1) + 2, fov=40),
    "high rate": _at(2721, seed=792, rate=240),
    "crossing lines": _at(1207, seed=501, rate=144),
    "whipping rails": _at(2059, seed=825, rate=240, style="tunnel", **WILDEST, **WHITE_HOT),
    "swinging crowd": _at(2059.3, seed=825, rate=240, **WILDEST | {"speed": 130}),
    "white tunnel": _at(chapter_start("chute", 1) + 2, style="tunnel", speed=300, **WHITE_HOT),
}


def flashing_of(seconds, rate=60, size=SIZE, stride=STRIDE, **options):
    frames = clip(size, rate, round(seconds * rate), **options)
    return flashing_area((frame[::stride, ::stride] for frame in frames), rate)


def _any_options(chance):
    """Each slider is at one of its ends or at its default."""
    sliders = {o.name: chance.choice([*o.slider, o.default]) for o in OPTIONS if o.slider}
    return sliders | {
        "speed": chance.choice((60, 100, 140, 200, 300)),  # any slower is only safer
        "style": chance.choice(STYLES),
        "palette": chance.choice(list(PALETTES)),
        "colors": chance.choice(COLOURS),
        "seed": chance.randrange(1000),
        "start": chance.randrange(3000) * SECOND,
    }


def options(chance, clips):
    trials = [(chance.choice(RATES), _any_options(chance)) for _ in range(clips)]
    areas = np.array([flashing_of(2, rate, **given) for rate, given in trials])
    print(f"{clips} clips: median {np.median(areas):.0%}, {sum(areas > FLASH_AREA)} over the limit")
    for n in areas.argsort()[::-1][:8]:
        print(f"{areas[n]:.0%}: --rate {trials[n][0]}", *arguments_for(trials[n][1]), flush=True)


def decks(chance, _):
    """Pieces overlap by the second over which flashes are counted."""
    for style in STYLES:
        seeds, starts = chance.sample(range(1000), DECKS), range(0, DECK_SECONDS, PIECE)
        pieces = [_at(start, style=style, seed=seed) for seed in seeds for start in starts]
        pieces.sort(key=lambda piece: flashing_of(PIECE + 1, 60, *SKETCH, **piece))
        for piece in pieces[-SUSPECTS:]:
            print(f"{flashing_of(PIECE + 1, **piece):.0%}:", *arguments_for(piece), flush=True)


def burn_in(chance, _):
    others = {"palette": "orchid"}, {"calm": True}, {"calm": True, "palette": "glacier"}, WHITE_HOT
    for ride in (*({"style": style} for style in STYLES), *others):
        seeds = [chance.randrange(1000) for _ in range(2)]
        most = max(brightest_average(clip((640, 360), 1.53, 918, seed=s, **ride)) for s in seeds)
        print(*arguments_for(ride), f"averages {most:.0%} at most", flush=True)


if __name__ == "__main__":
    sections = {f.__name__: f for f in (options, decks, burn_in)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=sections, default=sections)
    parser.add_argument("--clips", type=int, default=100)
    parser.add_argument("--seed", type=int)
    arguments = parser.parse_args()
    for section in arguments.only:
        sections[section](random.Random(arguments.seed), arguments.clips)
