"""`make safety`: looks for flashing and burn-in, in random clips and over whole decks."""

import argparse
import os
import random
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np

from passage.settings.options import OPTIONS, STYLES, VIEWS, arguments_for
from passage.settings.palettes import PALETTES
from passage.settings.places import PLACES
from passage.settings.times import SECOND
from passage.tunnel.programme import DECK_SECONDS
from tests.studio import chapter_start, clip, element_span
from tests.tools.safety import FLASH_AREA, brightest_average, flashing_area

SIZE, STRIDE = (960, 540), 3  # every third pixel each way is a fair sample of an area
# Quicker, and reads higher, as its lines are thicker for its size.
SKETCH = {"size": (320, 180), "stride": 2}
PIECE, SUSPECTS = 12, 4  # s; and the pieces of each sketched deck that are measured
CLIP = 2  # s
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
    "crest of a lift": _at(2334.3, seed=567, speed=300, fov=40, palette="gold", quality="ultra"),
    "near windows": _at(249, seed=429, world="city"),
    "a near hoop over far ones": _at(1550.3, seed=496, world="grid", quality="ultra"),
    "beads": _at(1456.1, seed=204, quality="ultra"),
    "halos over a moon": _at(114.3, seed=748),
    "chased through a canyon": _at(1277, seed=310, world="canyon", view="chase", speed=200),
    "rushing by": _at(188, seed=650, view="trackside", speed=300, **WHITE_HOT),
    "thin lines over a planet": _at(2181.9, seed=352, rate=240, style="wire", quality="ultra")
    | {"speed": 140, "hills": 200, "bank": 200, "twist": 0, "morph": 0}
    | {"palette": "orchid", "glow": 200, "fov": 40},
    "white tunnel": _at(chapter_start("chute", 1) + 2, style="tunnel", speed=300, **WHITE_HOT),
}


def flashing_of(seconds, rate=60, size=SIZE, stride=STRIDE, **options):
    frames = clip(size, rate, round(seconds * rate), **options)
    return flashing_area((frame[::stride, ::stride] for frame in frames), rate)


def _any_moment(chance, **options):
    usual = {"seed": chance.randrange(1000), "quality": chance.choice(("high", "ultra"))}
    return _at(chance.randrange(3000), **usual | options)


def _any_options(chance):
    """Each slider is at one of its ends or at its default."""
    sliders = {o.name: chance.choice([*o.slider, o.default]) for o in OPTIONS if o.slider}
    return sliders | {
        "speed": chance.choice((60, 100, 140, 200, 300)),  # any slower is only safer
        "style": chance.choice(STYLES),
        "view": chance.choice(VIEWS),
        "palette": chance.choice(list(PALETTES)),
        "colors": chance.choice(COLOURS),
        "quality": chance.choice(("low", "high", "high", "ultra")),
        "rate": chance.choice(RATES),
    }


def _measured(pool, trials, seconds=CLIP, **how):
    jobs = [pool.submit(flashing_of, seconds, **how, **trial) for trial in trials]
    return np.array([job.result() for job in jobs])


def _report(name, trials, areas):
    median, high, worst = np.percentile(areas, (50, 90, 100))
    print(
        f"{name}, {len(areas)} clips: median {median:.0%}, 90th percentile {high:.0%},",
        f"worst {worst:.0%}, {sum(areas > FLASH_AREA)} over the limit",
    )
    for n in areas.argsort()[::-1][: max(3, sum(areas > FLASH_AREA))]:
        rate = trials[n].pop("rate", 60)
        print(f"  {areas[n]:.0%}: --rate {rate}", *arguments_for(trials[n]), flush=True)


def views(pool, chance, clips):
    for view in sorted(set(VIEWS) - {"auto"}):
        trials = [_any_moment(chance, view=view) for _ in range(clips)]
        _report(view, trials, _measured(pool, trials))


def places(pool, chance, clips):
    for world in PLACES:
        trials = [_any_moment(chance, world=world, view="auto") for _ in range(clips)]
        _report(world, trials, _measured(pool, trials))


def options(pool, chance, clips):
    trials = [_any_moment(chance, **_any_options(chance)) for _ in range(clips)]
    _report("random options", trials, _measured(pool, trials))


def decks(pool, chance, _):
    """Pieces overlap by the second over which flashes are counted."""
    for style in STYLES:
        given = {"style": style, "seed": chance.randrange(1000), "view": "auto"}
        pieces = [_at(start, **given) for start in range(0, DECK_SECONDS, PIECE)]
        sketched = _measured(pool, pieces, PIECE + 1, **SKETCH)
        suspects = [pieces[n] for n in sketched.argsort()[-SUSPECTS:]]
        _report(f"the worst of a deck of {style}", suspects, _measured(pool, suspects, PIECE + 1))


def _average_of(ride):
    return brightest_average(clip((640, 360), 1.53, 918, **ride))


def burn_in(pool, chance, _):
    rides = [
        *({"style": style} for style in STYLES),
        *({"view": view} for view in VIEWS if view != "ride"),
        {"palette": "orchid"},
        {"calm": True},
        {"calm": True, "palette": "glacier"},
        WHITE_HOT,
    ]
    rides = [ride | {"seed": chance.randrange(1000)} for ride in rides]
    for ride, most in zip(rides, pool.map(_average_of, rides), strict=True):
        print(*arguments_for(ride), f"averages {most:.0%} at most", flush=True)


if __name__ == "__main__":
    sections = {f.__name__: f for f in (views, places, options, decks, burn_in)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=sections, default=sections)
    parser.add_argument("--clips", type=int, default=40, help="of each kind")
    parser.add_argument("--seed", type=int)
    arguments = parser.parse_args()
    os.environ["LP_NUM_THREADS"] = "0"  # each core has a clip of its own
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as workers:
        for section in arguments.only:
            sections[section](workers, random.Random(arguments.seed), arguments.clips)
