"""`make references`: renews the small pictures that tests/render compares the ride with.

There is one of each style, and one of each part by itself. Look at them before you commit them.
"""

from pathlib import Path
from unittest.mock import patch

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from passage.render import parts, renderer
from passage.settings.options import STYLES
from tests.studio import chapter_start, still

FOLDER = Path(__file__).parents[1] / "render/references"
DIFFERENCES = Path(__file__).parents[2] / "build/differences"
SIZE, SHRINK = (640, 360), 2  # drawn at this size, and kept at a fraction of it
MOMENT = {"seed": 57, "at": chapter_start("helix", 57) + 1.2}  # one in which every part shows

# Drivers round and dither differently, and may put a hard edge one pixel over. So a picture is
# judged by the mean of each patch, in levels of 255, and by the mean of the whole.
PATCH = 4  # pixels
PATCH_TOLERANCE, WHOLE_TOLERANCE = 12, 0.5

# Each picture's style, and the parts that are drawn: all, unless some are named.
PICTURES = {
    **{style: (style, None) for style in STYLES},
    **{
        part: ("coaster", {part})
        for part in ("hoops", "ribbons", "threads", "rails", "ties", "sparks", "stars", "haze")
    },
    "floor": ("tunnel", {"floor", "sparks"}),  # a frame ends with light
    "walls": ("tunnel", {"walls", "sparks"}),
    "reflections": ("tunnel", {"floor", "reflections", "sparks"}),
}


def drawn(name, without=None):
    style, only = PICTURES[name]

    def chosen(*plan):
        wanted = (part for part in parts.parts(*plan) if not only or part.name in only)
        return [part for part in wanted if part.name != without]

    with patch.object(renderer, "parts", chosen):
        picture = still(SIZE, style=style, **MOMENT)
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
    for name in PICTURES:
        Image.fromarray(drawn(name)).save(FOLDER / f"{name}.png", optimize=True)
    print(FOLDER)
