"""`make gallery`: sheets for judging the look by eye, and with --docs the pictures in the docs."""

import argparse
import math
import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from passage.settings.options import STYLES, VIEWS, Settings
from passage.settings.palettes import PALETTES
from passage.settings.places import PLACES
from passage.settings.times import SECOND
from passage.tunnel.elements import ELEMENTS
from passage.tunnel.pieces import DRIVES
from passage.tunnel.programme import DECK_SECONDS
from passage.tunnel.ride import Ride
from tests.studio import clip, element_span, scene_starts, still
from tests.tools.layouts import drawings

ROOT = Path(__file__).parents[2]
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
SHAPES = ((423, 237), (2560, 1080), (3840, 1080), (1080, 1920))
GAP = 4

# Chosen by eye.
PORTRAITS = {
    "coaster": {"seed": 971, "at": 1330, "world": "lake"},
    "wire": {"seed": 56, "at": 223.7},
    "tunnel": {"seed": 67, "at": 318.1},
}
OUTSIDE = (
    ("trackside", 469, 1108),
    ("chase", 928, 2415),
    ("trackside", 928, 1148),
    ("trackside", 941, 1194),
)
CHAPTER_SEED = 37
MOMENT = {"seed": 815, "at": 1878}
ANIMATION = {"seed": 3, "chapters": ("hoops",), "world": "lake", "palette": "orchid", "speed": 150}
ANIMATION_SIZE, ANIMATION_RATE, ANIMATION_SECONDS = (448, 252), 20, 28


def picture(size=FULL_HD, **options):
    return Image.fromarray(still(size, **{"quality": "ultra"} | options))


def sheet(tiles, columns, height=360):
    """Rows of labelled pictures, each scaled to one height."""
    scaled = []
    for label, tile in tiles:
        tile = tile.resize((tile.width * height // tile.height, height), Image.LANCZOS)
        ImageDraw.Draw(tile).text((8, 6), label, font_size=16, stroke_width=2, stroke_fill="black")
        scaled.append(tile)
    rows = [scaled[n : n + columns] for n in range(0, len(scaled), columns)]
    width = max(sum(tile.width + GAP for tile in row) for row in rows) - GAP
    page = Image.new("RGB", (width, len(rows) * (height + GAP) - GAP), (40, 40, 40))
    for y, row in enumerate(rows):
        x = 0
        for tile in row:
            page.paste(tile, (x, y * (height + GAP)))
            x += tile.width + GAP
    return page


def contact_sheets(folder, chance):
    def moment():
        return {"seed": chance.randrange(1000), "at": chance.randrange(DECK_SECONDS)}

    def label(options):
        return "--seed {seed} --start {at}".format(**options)

    for style in STYLES:
        moments = [moment() for _ in range(12)]
        tiles = [(label(each), picture(style=style, **each)) for each in moments]
        sheet(tiles, 3).save(folder / f"{style}.png")

        crops = []
        for width, height in (FULL_HD, ULTRA_HD):
            whole = picture((width, height), style=style, **(each := moment()))
            for x, y in (
                (width // 2 - 480, height // 2 - 270),
                (width // 6, height * 2 // 3 - 200),
            ):
                crops.append((f"{label(each)}, {height}p", whole.crop((x, y, x + 960, y + 540))))
        sheet(crops, 2, 540).save(folder / f"{style}-crops.png")

        each = moment()
        frames = clip(FULL_HD, 30, 9, style=style, seed=each["seed"], start=each["at"] * SECOND)
        strip = [(f"{n}/30 s", Image.fromarray(frame)) for n, frame in enumerate(frames)]
        sheet(strip, 3).save(folder / f"{style}-strip.png")

        shapes = [("{}x{}".format(*size), picture(size, style=style, **each)) for size in SHAPES]
        sheet(shapes, 2).save(folder / f"{style}-shapes.png")

        turns = [
            (f"{n * 45}°", picture(style=style, yaw=n * math.pi / 4, **each)) for n in range(6)
        ]
        sheet(turns, 3).save(folder / f"{style}-around.png")


def view_sheets(folder, chance):
    for view in VIEWS:
        moments = [(chance.randrange(1000), chance.randrange(3600)) for _ in range(20)]
        tiles = [
            (f"{seed} at {at} s", picture(view=view, seed=seed, at=at)) for seed, at in moments
        ]
        sheet(tiles, 4, 270).save(folder / f"view-{view}.png")


def element_sheets(folder, chance):
    drawings(Ride(Settings(), chance.randrange(1000)), range(9)).save(folder / "layouts.png")
    strips = []
    for name in (*DRIVES, *ELEMENTS):
        options = {"hills": 0} if name == "barrel roll" else {}
        first, last = element_span(name, seed := chance.randrange(1000), **options)
        for at in np.linspace(first - 2.5, last, 6):
            strips.append(
                (f"{name} {at - first:.1f}", picture((960, 540), seed=seed, at=at, **options))
            )
    sheet(strips, 6, 180).save(folder / "elements.png")


def docs_pictures(folder):
    def save(image, name):
        image.save(folder / f"{name}.jpg", quality=78, subsampling=0)

    for style, moment in PORTRAITS.items():
        save(picture(style=style, **moment), style)
    tiles = [
        (name, picture(seed=CHAPTER_SEED, at=at + 3)) for name, at in scene_starts(CHAPTER_SEED)
    ]
    save(sheet(tiles, 4, 270), "chapters")
    tiles = [(view, picture(view=view, seed=seed, at=at)) for view, seed, at in OUTSIDE]
    save(sheet(tiles, 2, 450), "views")
    tiles = [(name, picture(world=name, **MOMENT)) for name in (*PLACES, "none")]
    save(sheet(tiles, 2, 400), "places")
    tiles = [(name, picture(palette=name, world="clouds", **MOMENT)) for name in PALETTES]
    save(sheet(tiles, 3, 270), "palettes")

    # Drawn at twice the size, and packed harder than `passage render` would.
    size, count = [2 * side for side in ANIMATION_SIZE], ANIMATION_RATE * ANIMATION_SECONDS
    period = ANIMATION_SECONDS * SECOND * ANIMATION["speed"] // 100
    frames = clip(tuple(size), ANIMATION_RATE, count, period=period, quality="ultra", **ANIMATION)
    first, *rest = (Image.fromarray(frame).reduce(2) for frame in frames)
    first.save(
        folder / "ride.webp",
        save_all=True,
        append_images=rest,
        duration=1000 // ANIMATION_RATE,
        quality=50,
        kmax=1,  # each frame is whole, since differences leave blocks in the glow
        method=5,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--docs", action="store_true", help="remake docs/images instead")
    parser.add_argument("--seed", type=int, help="choose the same moments again")
    arguments = parser.parse_args()
    folder = ROOT / ("docs/images" if arguments.docs else "build/gallery")
    folder.mkdir(parents=True, exist_ok=True)
    if arguments.docs:
        docs_pictures(folder)
    else:
        contact_sheets(folder, chance := random.Random(arguments.seed))
        view_sheets(folder, chance)
        element_sheets(folder, chance)
    print(folder)


if __name__ == "__main__":
    main()
