"""The chapters of the ride, as data. To add one, add an entry to `CHAPTERS`."""

from dataclasses import replace

from passage.settings.scene import Chapter, Scene

_PRISM = Scene(16, morph=0, offbeat=0.9, contrast=1)
_OCTAGON = Scene(18, size=1.1, morph=0, octagon=1, spokes=16)
_BULBS = Scene(31, size=1.3, beat=1.25, offbeat=1.1, contrast=1, arcs=28, gap=0.97, vista=0.55)
_DARK = replace(_OCTAGON, seconds=12, beat=0, offbeat=0, haze=0.25, pulses=1.4)
_LIT = replace(_OCTAGON, offbeat=0.3, contrast=1, haze=1.8)

CHAPTERS = {
    "hoops": Chapter(("drop", "roll"), (Scene(58, beat=1.25, vista=1, spokes=6, sparks=0.3),)),
    "chute": Chapter(
        ("launch",),
        (
            Scene(
                34,
                size=0.72,
                morph=0.2,
                beat=1.2,
                offbeat=0.7,
                contrast=1,
                threads=1.1,
                spokes=16,
                dashed=0.5,
                sparks=0.7,
            ),
        ),
    ),
    "cavern": Chapter(
        ("turn",),
        (Scene(30, 6, size=2.7, morph=0.5, beat=1.2, offbeat=0.22, vista=1, braid=1, sparks=1),),
    ),
    "prisms": Chapter(
        ("roll",),
        (
            replace(_PRISM, turns=2, size=0.8, triangle=1, spokes=3),
            replace(_PRISM, turns=-2, size=0.9, square=1, spokes=4),
        ),
    ),
    "arcs": Chapter(
        ("loop",),
        (Scene(36, size=1.15, morph=0.2, offbeat=1, arcs=3, gap=0.45, vista=0.55, spokes=0),),
    ),
    "helix": Chapter(
        ("spiral",),
        (Scene(32, turns=12, morph=0, beat=0.8, offbeat=0, ribbons=1, spokes=9),),
    ),
    "honeycomb": Chapter(
        ("hills",),
        (Scene(34, size=1.2, morph=0, hexagon=1, offbeat=0.7, threads=0.5, spokes=6, braid=2),),
    ),
    "marquee": Chapter(
        ("drop", "loop"),
        (
            replace(_BULBS, turns=2, morph=0.4, spokes=14, dashed=0.6),
            replace(_BULBS, size=1, morph=0, square=1, arcs=32, gap=0.95, threads=1.1, spokes=4),
        ),
    ),
    "blackout": Chapter(
        ("weave",),
        (
            replace(_DARK, threads=1.3, dashed=0.85, sparks=1),
            replace(_LIT, blend=0.5, threads=0.4, dashed=0.8),
        ),
    ),
}
