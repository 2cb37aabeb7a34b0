"""`make references`: renews the small pictures that tests/render compares the ride with.

There is one of each moment, and one of each part by itself. Look at them before you commit them.
"""

from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from passage.render import parts, renderer
from passage.settings.options import STYLES
from passage.settings.places import PLACES
from passage.tunnel.visits import SIGHTS
from tests.studio import chapter_start, element_span, still, visit_with

FOLDER = Path(__file__).parents[1] / "render/references"
DIFFERENCES = Path(__file__).parents[2] / "build/differences"
SIZE, SHRINK = (640, 360), 2  # drawn at this size, and kept at a fraction of it
HELIX = {"seed": 57, "at": chapter_start("helix", 57) + 2}
LIFT = {"seed": 57, "at": element_span("lift hill", 57)[1] - 2.5}
CAVERN = {"seed": 57, "at": chapter_start("cavern", 57) + 3}
LOOP = {"seed": 57, "at": element_span("vertical loop", 57)[0] + 2}
STRAIGHT = {"seed": 57, "at": chapter_start("hoops", 57) + 2, "curves": 0, "hills": 0}
LEVEL = {"seed": 7, "curves": 0, "hills": 0, "twist": 0, "world": "lake"}

# Every style and every place has a picture, so a new one needs no line here.
MOMENTS = {
    **{style: STRAIGHT | {"style": style} for style in STYLES},
    **{f"in-{place}": STRAIGHT | {"world": place} for place in PLACES},
    "coaster": HELIX | {"world": "lake"},
    "wire": HELIX | {"style": "wire", "world": "none"},
    "mouth": {"seed": 376, "at": 2406, "style": "tunnel", "fov": 40},
    "bend": {"seed": 2, "at": 150.01, "style": "tunnel", "world": "clouds"},
    "chase": STRAIGHT | {"world": "lake", "view": "chase"},
    "glass": STRAIGHT | {"world": "grid", "view": "chase", "style": "tunnel"},
    "trackside": LOOP | {"world": "lake", "view": "trackside"},
    "ultra": STRAIGHT | {"world": "lake", "quality": "ultra"},
    "lift": LIFT | {"world": "none"},
    "cavern": CAVERN | {"world": "space", "fov": 40},
    "skyline": LOOP | {"world": "city", "view": "trackside", "quality": "ultra"},
    "cloudscape": LOOP | {"world": "clouds", "view": "trackside"},
    "crest": LIFT | {"world": "city", "at": LIFT["at"] + 2.5},
    **{f"with-{name}": LEVEL | {"at": visit_with(name, 7)} for name in ("snow", *SIGHTS)},
}
# The parts that are each drawn alone at one of those moments.
PARTS_AT = {
    "coaster": "ribbons rails supports reflections",
    "wire": "halos threads",
    "ultra": "tight",
    "chase": "train",
    "trackside": "trail",
    "tunnel": "walls seams sheen",
    "lift": "drives guides ties layout",
    "cavern": "sparks stars",
    "in-lake": "beats hoops ground planet pools",
    "in-fjord": "aurora ranges",
    "in-grid": "grid shape",
    "in-clouds": "clouds",
    "cloudscape": "billow",
    "in-canyon": "rock",
    "crest": "tower street",
    "skyline": "sprawl beacons",
    **{f"with-{name}": name for name in ("snow", "meteors", "fireworks")},
    "in-space": "sky rings",
}
# These make no picture by themselves, and are in every one. Each is missed in that of this part.
HELPERS = {
    **dict.fromkeys(("glow", "across", "bloom", "world"), "halos"),
    "sharp": "tight",
    "shutter": "bend",
}
# These show only in another part, which is drawn with them.
SHOWN_IN = {"reflections": "ground", "pools": "ground", "sheen": "walls"}

# Drivers round and dither differently, and may put a hard edge one pixel over. So a picture is
# judged by the mean of each patch, in levels of 255, and by the mean of the whole.
PATCH = 4  # pixels
PATCH_TOLERANCE, WHOLE_TOLERANCE = 12, 0.5

# Each picture's options, and the one part that is drawn, if not all are.
PICTURES = {name: (options, None) for name, options in MOMENTS.items()} | {
    part: (MOMENTS[moment], part) for moment, names in PARTS_AT.items() for part in names.split()
}


def drawn(name, without=None):
    options, only = PICTURES[name]

    def chosen(*plan):
        """A part that is left out still clears its layer."""
        for part in parts.parts(*plan):
            is_wanted = not only or part.name in (only, SHOWN_IN.get(only), *HELPERS)
            is_wanted &= part.name != without
            yield part if is_wanted else replace(part, vertices=0, blends=True)

    with patch.object(renderer, "parts", chosen):
        picture = still(SIZE, **options)
    return np.asarray(Image.fromarray(picture).reduce(SHRINK))


def reference(name):
    with Image.open(FOLDER / f"{name}.png") as image:
        return np.asarray(image)


def distance(picture, other):
    """As a share of the tolerance."""
    error = picture.astype(float) - other
    patches = sliding_window_view(error, (PATCH, PATCH), axis=(0, 1)).mean(axis=(-2, -1))
    return max(abs(patches).max() / PATCH_TOLERANCE, abs(error).mean() / WHOLE_TOLERANCE)


def write_difference(name, picture):
    """The reference, the picture, and their difference made four times as strong, side by side."""
    wanted = reference(name)
    difference = np.minimum(4 * abs(picture.astype(int) - wanted), 255).astype(np.uint8)
    DIFFERENCES.mkdir(parents=True, exist_ok=True)
    path = DIFFERENCES / f"{name}.png"
    Image.fromarray(np.hstack([wanted, picture, difference])).save(path)
    return path


if __name__ == "__main__":
    for old in FOLDER.iterdir():
        old.unlink()
    for name in PICTURES:
        Image.fromarray(drawn(name)).save(FOLDER / f"{name}.png", optimize=True)
    print(FOLDER)
