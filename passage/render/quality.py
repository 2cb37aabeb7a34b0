"""What each `--quality` draws. One renderer serves them all, and only these numbers differ."""

import math
from typing import NamedTuple

# Scenery that fills the view is dear to draw, so the world then has this share of its lines.
CROWDED = 0.78


class Quality(NamedTuple):
    detail: float = 1.0  # share of the full reach, halo width and number of segments
    work: float = 1.0  # what a frame costs to draw, against `high`
    world_lines: float = 7.5  # times the root of the view's lines: 246 at 1080p, and 349 at 4K
    glow_lines: int = 120
    scenery: float = 0.7  # share of the distance to which props are drawn
    smoothness: float = 1.0  # multiplies the segments of rails and strands
    octaves: int = 1  # of the patterns on water, clouds and planets
    hdr: bool = False  # light adds up in floats, with a tight bloom too, and is then tone-mapped


QUALITIES = {
    "low": Quality(detail=0.45, work=0.75, world_lines=5.5),
    "medium": Quality(detail=0.7, work=0.85, world_lines=6.5),
    "high": Quality(),
    "ultra": Quality(
        work=4, world_lines=math.inf, glow_lines=216, scenery=1, smoothness=3, octaves=4, hdr=True
    ),
}
