"""The places that the ride passes through, as data. To add one, add an entry to `PLACES`."""

from typing import NamedTuple

Span = tuple[float, float]  # the least and the most


class Backdrop(NamedTuple):
    """How much there is of each far part of the world: near 1 for plenty, and 0 for none."""

    airglow: float = 0.0  # along the horizon
    stars: float = 0.0
    nebula: float = 0.0
    aurora: float = 0.0
    ranges: float = 0.0  # the height of the mountain ranges
    ground: float = 0.0  # 1 if there is ground for the track's supports to stand on
    mirror: float = 0.0
    grid: float = 0.0
    clouds: float = 0.0
    sprawl: float = 0.0  # the lights of a far city
    sandstone: float = 0.0  # 1 if rock is warm in colour, and 0 if it is grey
    crowded: float = 0.0  # 1 if scenery fills the view: see CROWDED in render/quality.py
    mist: float = 1.0  # which sets far things apart from near ones


class Planet(NamedTuple):
    """A place's usual one. Each visit varies it."""

    radius: float = 0.0  # rad
    altitude: float = 0.0  # rad
    phase: float = 0.0  # rad: 0 is full, and above pi / 2 a crescent
    bands: float = 0.0  # 0 for a moon's blotches, 1 for a gas giant's belts
    rings: float = 0.0  # the chance that it has them


class Form(NamedTuple):
    """How a prop is drawn: by the pair of shaders of this name in render/shaders/scenery."""

    name: str
    vertices: int  # to a prop, as loose triangles
    is_strip: bool = False  # or else as one strip
    is_opaque: bool = True
    is_flat: bool = False  # whether it lies on the ground, and so hides nothing
    has_beacon: bool = False  # whether a tall one has a light on top


class Scatter(NamedTuple):
    """Props of one kind. The ground is cut into square cells, and each may have one.

    Lengths are in metres. tunnel/scenery.py makes room for the ride, so any numbers are safe.
    """

    form: Form
    cell: float
    share: float  # of the cells that have one
    band: Span  # how far from the track they are
    radius: Span
    height: Span  # (0, 0) paves the cell
    skew: float = 1.0  # above 1, few are large
    room: float = 4.0  # that they leave round the tunnel
    in_rows: bool = False  # whether each stands square in the middle of its cell
    under: bool = True  # whether one may stand under the track, if cut down to fit
    floats: float = 0.0  # how far above or below the track one may hang, as a ball
    span: Span = (0, 0)  # from the track to either foot of an arch over it
    slides: bool = False  # whether they move with the grid: see GROUND_TILES in tunnel/leg.py


class Place(NamedTuple):
    backdrop: Backdrop
    planet: Planet = Planet()
    scenery: tuple[Scatter, ...] = ()


STREET = Form("street", 12, is_opaque=False, is_flat=True)
TOWER = Form("tower", 108, has_beacon=True)
SHAPE = Form("shape", 36)
ROCK = Form("rock", 112, is_strip=True)
BILLOW = Form("billow", 96, is_opaque=False)

VOID = Place(Backdrop(stars=0.7))
PLACES = {
    "lake": Place(
        Backdrop(airglow=1, stars=0.9, nebula=0.45, ranges=0.55, ground=1, mirror=1),
        Planet(0.15, 0.3, phase=1.95, bands=0.2),
    ),
    "fjord": Place(
        Backdrop(airglow=0.7, stars=1.1, nebula=0.1, aurora=1, ranges=1.15, ground=1, mirror=1),
        Planet(0.045, 0.42, phase=2.1),
        (
            Scatter(ROCK, 150, 0.4, (70, 260), (30, 62), (40, 125), room=14, under=False),
            Scatter(ROCK, 75, 0.22, (0, 170), (7, 24), (7, 34), skew=2),
        ),
    ),
    "city": Place(
        Backdrop(airglow=1.05, stars=0.45, ground=1, sprawl=1, crowded=1),
        Planet(0.06, 0.4, phase=1.0),
        (
            Scatter(STREET, 52, 1, (0, 560), (26, 26), (0, 0), in_rows=True),
            Scatter(TOWER, 52, 0.94, (0, 560), (17, 24), (14, 165), 2.6, room=2.5, in_rows=True),
        ),
    ),
    "canyon": Place(
        Backdrop(
            airglow=1.05,
            stars=1.7,
            nebula=0.8,
            ranges=0.3,
            ground=1,
            mirror=1,
            sandstone=1,
            mist=2,
            crowded=1,
        ),
        Planet(0.05, 0.62, phase=1.3),
        (
            Scatter(ROCK, 40, 1, (22, 72), (25, 38), (46, 104), room=7, under=False),
            Scatter(ROCK, 150, 0.4, (110, 330), (28, 56), (35, 90)),
            Scatter(ROCK, 90, 0.6, (0, 45), (6, 9), (56, 76), room=2, span=(22, 30)),
        ),
    ),
    "grid": Place(
        Backdrop(airglow=1.1, stars=0.7, nebula=0.2, ranges=0.35, ground=1, mirror=0.3, grid=1),
        Planet(0.3, 0.2, phase=0.9, bands=1),
        (Scatter(SHAPE, 110, 0.36, (30, 380), (14, 42), (22, 95), 1.6, room=20, slides=True),),
    ),
    "clouds": Place(
        Backdrop(airglow=0.85, stars=1, nebula=0.25, ranges=0.2, ground=1, clouds=1, crowded=1),
        Planet(0.085, 0.24, phase=0.5),
        (Scatter(BILLOW, 150, 0.5, (30, 260), (48, 80), (75, 150), room=2, under=False),),
    ),
    "space": Place(
        Backdrop(airglow=0.2, stars=1.5, nebula=1.15),
        Planet(0.2, 0.05, phase=1.15, bands=1, rings=0.6),
        (Scatter(ROCK, 36, 0.6, (0, 130), (3, 30), (0, 0), skew=2.6, floats=70),),
    ),
}
FORMS = list(dict.fromkeys(each.form for place in PLACES.values() for each in place.scenery))
