"""The rows of the settings panel: their shapes, and their pictures.

Lengths are in text heights. Each row is painted by itself and kept, so a change repaints only one.

    | Label          |-------O------      100% |
    ^ LEFT           ^ CONTROL      ^ TRACK_END ^ RIGHT
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from textwrap import shorten, wrap

from PIL import Image, ImageDraw, ImageFilter

from passage.ui.cards import LABEL, OVERSAMPLING, TEXT, font, ground

WIDTH, EDGE = 24.0, 0.5  # the panel's width, and its padding at the top and bottom
LEFT, CONTROL, TRACK_END, RIGHT = 1.1, 10.2, 19.3, 22.9
FINE_TEXT = 24  # pixels; text of this height or more needs less oversampling
ARROW_REACH = 2.5
NOTE_SIZE, NOTE_LINES, NOTE_LETTERS = 0.85, 3, 54

LAYERS = ("back", "under", "neon", "over")  # from the bottom up; the third glows

Colour = tuple[int, int, int, int]
NEON, HOT, WHITE = (40, 200, 255, 255), (255, 70, 170, 255), (255, 255, 255, 255)
FAINT, WELL, LIT = (150, 160, 190, 255), (150, 170, 220, 48), (110, 150, 255, 38)


@dataclass(frozen=True)
class Heading:
    title: str


@dataclass(frozen=True)
class Slider:
    label: str
    lit: bool
    share: float
    text: str


@dataclass(frozen=True)
class Menu:
    label: str
    lit: bool
    choice: str
    colours: tuple[str, ...]


@dataclass(frozen=True)
class Switch:
    label: str
    lit: bool
    on: bool


@dataclass(frozen=True)
class Text:
    label: str
    lit: bool
    text: str
    typing: bool = False
    faint: bool = False


@dataclass(frozen=True)
class Note:
    text: str
    urgent: bool


@dataclass(frozen=True)
class Buttons:
    names: tuple[str, ...]
    lit: str

    def at(self, x: float) -> str:
        return self.names[min(int(x / WIDTH * len(self.names)), len(self.names) - 1)]


Row = Heading | Slider | Menu | Switch | Text | Note | Buttons
HEIGHTS = {Heading: 1.9, Note: 3.9, Buttons: 2.6}
ROW_HEIGHT = 1.7


def _height(row: Row) -> float:
    return HEIGHTS.get(type(row), ROW_HEIGHT)


def extent(rows: Sequence[Row]) -> tuple[float, float]:
    return WIDTH, sum(map(_height, rows)) + 2 * EDGE


def row_at(rows: Sequence[Row], x: float, y: float) -> Row | None:
    if not (0 <= x <= WIDTH and 0 <= y <= extent(rows)[1]):
        return None
    bottom = EDGE
    return next((row for row in rows if y < (bottom := bottom + _height(row))), rows[-1])


def slider_share(x: float) -> float:
    return (x - CONTROL) / (TRACK_END - CONTROL)


def is_on_control(x: float) -> bool:
    return CONTROL - 0.6 < x < TRACK_END + 0.6


def is_on_back_arrow(x: float) -> bool:
    return CONTROL - 0.6 < x < CONTROL + ARROW_REACH


class Pen:
    """Draws one row, with y measured from its middle.

    Shapes are drawn large and then reduced, because Pillow does not antialias them.
    """

    def __init__(self, size: int, height: float) -> None:
        self._size, self._middle = size, height / 2
        self._pixels = round(WIDTH * size), round(height * size)
        self._times = OVERSAMPLING if size < FINE_TEXT else 2
        large = self._pixels[0] * self._times, self._pixels[1] * self._times
        self._layers: dict[str, Image.Image] = defaultdict(lambda: Image.new("RGBA", large))
        self._words = Image.new("RGBA", self._pixels)

    def _to_pixels(self, x: float, y: float) -> tuple[float, float]:
        return x * self._size * self._times, (self._middle + y) * self._size * self._times

    def bar(
        self,
        left: float,
        right: float,
        half: float,
        colour: Colour,
        layer: str = "over",
        corner: float = 9,
        rim: float = 0,
    ) -> None:
        """Draw a rounded bar whose height is twice `half`. With a `rim`, draw only its outline."""
        box = self._to_pixels(left, -half), self._to_pixels(right, half)
        radius = max(min(corner, half) * self._size * self._times - 1, 0)
        pen = ImageDraw.Draw(self._layers[layer])
        width = round(rim * self._size * self._times)
        pen.rounded_rectangle(box, radius, None if rim else colour, colour, width)

    def dot(self, x: float, radius: float, colour: Colour, layer: str = "over") -> None:
        self.bar(x - radius, x + radius, radius, colour, layer)

    def arrow(self, x: float, way: int, colour: Colour) -> None:
        points = [
            self._to_pixels(x + way * dx, dy)
            for dx, dy in ((-0.13, -0.27), (0.14, 0), (-0.13, 0.27))
        ]
        width = round(0.11 * self._size * self._times)
        ImageDraw.Draw(self._layers["over"]).line(points, colour, width, "curve")

    def write(
        self, x: float, text: str, colour: Colour, side: str = "l", y: float = 0, scale: float = 1
    ) -> None:
        at = x * self._size, round((self._middle + y) * self._size)
        ImageDraw.Draw(self._words).text(
            at, text, colour, font(round(self._size * scale)), side + "m"
        )

    def length(self, text: str) -> float:
        return float(font(self._size).getlength(text)) / self._size

    def picture(self) -> Image.Image:
        picture = Image.new("RGBA", self._pixels)
        for name in filter(self._layers.__contains__, LAYERS):
            # Reduce with premultiplied alpha, or the black round a shape would seep into it.
            layer = self._layers[name].convert("RGBa").reduce(self._times)
            if name == "neon":
                glow = layer.filter(ImageFilter.GaussianBlur(0.2 * self._size))
                picture.alpha_composite(glow.convert("RGBA"))
            picture.alpha_composite(layer.convert("RGBA"))
        picture.alpha_composite(self._words)
        return picture


def _slider(pen: Pen, row: Slider) -> None:
    knob, colour = CONTROL + row.share * (TRACK_END - CONTROL), HOT if row.lit else NEON
    pen.bar(CONTROL - 0.1, TRACK_END + 0.1, 0.1, WELL, "under")
    pen.bar(CONTROL - 0.1, knob + 0.1, 0.1, colour, "neon")
    pen.dot(knob, 0.38, colour, "neon")
    pen.dot(knob, 0.25, WHITE)
    pen.write(RIGHT, row.text, TEXT, "r")


def _menu(pen: Pen, row: Menu) -> None:
    for x, way in ((CONTROL + 0.2, -1), (RIGHT - 0.2, 1)):
        pen.arrow(x, way, HOT if row.lit else NEON)
    dots = 0.62 * len(row.colours) + 0.3 * bool(row.colours)
    left = (CONTROL + RIGHT - pen.length(row.choice) - dots) / 2
    pen.write(left + dots, row.choice, TEXT)
    for n, colour in enumerate(row.colours):
        red, green, blue = bytes.fromhex(colour)
        pen.dot(left + 0.25 + 0.62 * n, 0.22, (red, green, blue, 255), "neon")


def _switch(pen: Pen, row: Switch) -> None:
    left, right = CONTROL - 0.1, CONTROL + 1.9
    if row.on:
        pen.bar(left, right, 0.46, HOT if row.lit else NEON, "neon")
    else:
        pen.bar(left, right, 0.46, WELL, "under")
    pen.dot(right - 0.46 if row.on else left + 0.46, 0.33, WHITE if row.on else FAINT)
    pen.write(RIGHT, "on" if row.on else "off", TEXT if row.on else FAINT, "r")


def _text(pen: Pen, row: Text) -> None:
    pen.bar(CONTROL - 0.1, RIGHT, 0.68, WELL, "under", corner=0.35)
    text, start = row.text, CONTROL + 0.4
    # Shorten long text, keeping its end while it is being typed, and otherwise its start.
    while pen.length(text) > RIGHT - start - 0.5:
        text = "..." + text[4:] if row.typing else text[:-4] + "..."
    pen.write(start, text, FAINT if row.faint else TEXT)
    if row.typing:
        caret = start + pen.length(text) + 0.08
        pen.bar(CONTROL - 0.1, RIGHT, 0.68, HOT, corner=0.35, rim=0.07)
        pen.bar(caret, caret + 0.09, 0.48, HOT, "neon", corner=0)


def _note(pen: Pen, row: Note) -> None:
    text = shorten(
        row.text[0].upper() + row.text[1:], (NOTE_LETTERS - 4) * NOTE_LINES, placeholder="..."
    )
    lines = wrap(text, NOTE_LETTERS)[:NOTE_LINES]
    for n, line in enumerate(lines):
        y = (n - (len(lines) - 1) / 2) * 1.1 + 0.15
        pen.write(WIDTH / 2, line, TEXT if row.urgent else FAINT, "m", y, NOTE_SIZE)


def _buttons(pen: Pen, row: Buttons) -> None:
    gap, room = 0.8, (RIGHT - LEFT + 0.8) / len(row.names)
    for n, name in enumerate(row.names):
        left, lit = LEFT + n * room, name == row.lit
        right = left + room - gap
        pen.bar(left, right, 0.9, (*HOT[:3], 60) if lit else WELL, "under")
        if lit or not n:
            pen.bar(left, right, 0.9, HOT if lit else NEON, "neon", rim=0.09)
        pen.write((left + right) / 2, name, WHITE if lit else TEXT, "m")


@lru_cache(maxsize=64)
def _picture(row: Row, size: int) -> Image.Image:
    pen = Pen(size, _height(row))
    if isinstance(row, Slider | Menu | Switch | Text):
        if row.lit:
            pen.bar(0.45, WIDTH - 0.45, 0.83, LIT, "back", corner=0.4)
        pen.write(LEFT, row.label, WHITE if row.lit else TEXT)
    match row:
        case Heading():
            pen.write(LEFT, row.title.upper(), LABEL, y=0.25, scale=0.78)
        case Slider():
            _slider(pen, row)
        case Menu():
            _menu(pen, row)
        case Switch():
            _switch(pen, row)
        case Text():
            _text(pen, row)
        case Note():
            _note(pen, row)
        case Buttons():
            _buttons(pen, row)
    return pen.picture()


def paint(rows: Sequence[Row], size: int) -> Image.Image:
    """`size` is the text's height in pixels."""
    width, height = (round(side * size) for side in extent(rows))
    card, top = ground(width, height, size).copy(), EDGE
    for row in rows:
        card.alpha_composite(_picture(row, size), (0, round(top * size)))
        top += _height(row)
    return card
