"""`make gallery`: sheets for judging the look by eye, and with --docs the pictures in the docs."""

import argparse
import random
from pathlib import Path

from PIL import Image, ImageDraw

from passage.settings.options import STYLES
from passage.settings.palettes import PALETTES
from passage.settings.times import SECOND
from passage.tunnel.programme import DECK_SECONDS
from tests.studio import chapter_start, clip, scene_starts, still

ROOT = Path(__file__).parents[2]
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
SHAPES = ((423, 237), (2560, 1080), (3840, 1080), (1080, 1920))
GAP = 4

# Chosen by eye: style, seed, chapter and seconds into it.
PORTRAITS = (("coaster", 47, "prisms", 5), ("wire", 57, "helix", 9), ("tunnel", 61, "blackout", 13))
ANIMATION = (47, "prisms", 2)
CHAPTER_SEED = 37
PALETTE_MOMENT = {"style": "tunnel", "seed": 44, "at": 211.3}


def picture(size=FULL_HD, **options):
    return Image.fromarray(still(size, **options))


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


def docs_pictures(folder):
    def save(image, name):
        image.save(folder / f"{name}.jpg", quality=88, subsampling=0)

    for style, seed, chapter, into in PORTRAITS:
        save(picture(style=style, seed=seed, at=chapter_start(chapter, seed) + into), style)
    scenes = scene_starts(CHAPTER_SEED)
    save(
        sheet([(name, picture(seed=CHAPTER_SEED, at=at + 4)) for name, at in scenes], 3), "chapters"
    )
    tiles = [(name, picture(palette=name, **PALETTE_MOMENT)) for name in PALETTES]
    save(sheet(tiles, 4, 270), "palettes")

    seed, chapter, into = ANIMATION
    start = (chapter_start(chapter, seed) + into) * SECOND
    frames = clip((1440, 810), 30, 135, seed=seed, start=start)
    first, *rest = (Image.fromarray(frame).reduce(2) for frame in frames)
    first.save(folder / "ride.webp", save_all=True, append_images=rest, duration=33, quality=66)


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
        contact_sheets(folder, random.Random(arguments.seed))
    print(folder)


if __name__ == "__main__":
    main()
