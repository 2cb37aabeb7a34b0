"""The chapters of the ride, as data. To add one, add an entry to `CHAPTERS`."""

from passage.tunnel.scene import Scene, check_deck

CHAPTERS = {
    "hoops": (Scene(28, beat=1.25, sparks=0.3),),
    "chute": (
        Scene(
            22,
            pace=6,
            size=0.68,
            morph=0.2,
            beat=1.2,
            offbeat=0.7,
            contrast=1,
            threads=1.1,
            dashed=0.5,
            sparks=0.7,
            stars=0.2,
        ),
    ),
    "cavern": (
        Scene(32, blend=6, pace=-2, size=2.7, morph=0.5, beat=1.2, offbeat=0.22, sparks=1, stars=1),
    ),
    "prisms": (
        Scene(14, turns=2, size=0.8, morph=0, triangle=1, offbeat=0.9, contrast=1),
        Scene(14, turns=-2, size=0.9, morph=0, square=1, offbeat=0.9, contrast=1),
    ),
    "arcs": (Scene(28, size=1.15, morph=0.2, beat=1.1, offbeat=1, arcs=3, gap=0.45, sparks=0.3),),
    "helix": (
        Scene(28, turns=12, morph=0, beat=0.4, offbeat=0, ribbons=1.2, threads=0.45, sparks=0.35),
    ),
    "honeycomb": (Scene(24, size=1.2, morph=0, hexagon=1, offbeat=0.7, threads=0.8),),
    "marquee": (
        Scene(24, turns=1, size=1.3, morph=0.4, offbeat=1.1, contrast=1, arcs=28, gap=0.97),
    ),
    "blackout": (
        Scene(
            13,
            size=1.1,
            morph=0,
            octagon=1,
            beat=0,
            offbeat=0,
            sparks=0.6,
            stars=1.6,
            haze=0,
            pulses=1.4,
        ),
        Scene(
            11,
            blend=0.5,
            size=1.1,
            morph=0,
            octagon=1,
            beat=1.25,
            offbeat=0.85,
            contrast=1,
            threads=0.7,
            dashed=0.8,
            sparks=0.9,
            haze=1.8,
        ),
    ),
}

check_deck(CHAPTERS)
