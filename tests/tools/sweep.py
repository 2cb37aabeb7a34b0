"""Builds the ride at random moments under random options, and reports any that fails.

`python -m tests.tools.sweep COUNT [FIRST]` runs a long one. It needs no OpenGL.
"""

import sys
from random import Random

import numpy as np

from passage.settings.chapters import CHAPTERS
from passage.settings.look import render_command
from passage.settings.options import OPTIONS, SEEDS, Settings
from passage.settings.times import SECOND, UNITS
from passage.tunnel.phase import Loop
from passage.tunnel.programme import loop_period
from passage.tunnel.tunnel import BLOCK, Tunnel

BLOCKS = 3  # that are built in each case


def random_settings(chance):
    """Each option is often at its default or an end of its range, where faults gather."""
    options = {}
    for option in OPTIONS:
        if option.slider:
            ends = option.slider
            options[option.name] = chance.choice([*ends, option.default, chance.randint(*ends)])
        elif not option.kind:
            options[option.name] = chance.random() < 0.5
        elif option.kind.choices:
            options[option.name] = chance.choice([option.default, *option.kind.choices])
    chapters = chance.sample(list(CHAPTERS), chance.choice([0, 0, 1, 2, 5]))
    colours = [f"{chance.randrange(1, 2**24):06x}" for _ in range(chance.choice([0, 0, 1, 3]))]
    latest = chance.choice([60, UNITS["h"], 1000 * UNITS["y"]])
    return Settings(
        **options,
        seed=chance.randrange(SEEDS),
        start=chance.randrange(latest) * SECOND,
        chapters=tuple(name for name in CHAPTERS if name in chapters),
        colors=tuple(colours),
    )


def check(case):
    chance = Random(case)
    settings = random_settings(chance)
    period = loop_period(chance.uniform(0.4, 200) * SECOND) if chance.random() < 0.2 else 0
    try:
        tunnel = Tunnel(settings, settings.seed, Loop(settings.start, period) if period else None)
        for time in range(settings.start, settings.start + BLOCKS * BLOCK, BLOCK):
            frame = tunnel.frame(time)
            tunnel.ride.names(time)
            assert (
                np.isfinite(frame.stretch.stations).all() and np.isfinite(frame.stretch.poses).all()
            )
    except Exception as error:
        error.add_note(f"case {case}, period {period}: {render_command('x.png', [], settings)}")
        raise


if __name__ == "__main__":
    count, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    failed = 0
    for case in range(first, first + count):
        try:
            check(case)
        except Exception as error:
            failed += 1
            print(repr(error), *error.__notes__, flush=True)
    print(f"{failed} of {count} failed")
    sys.exit(bool(failed))
