"""The places that the ride passes through, as data. To add one, add an entry to `PLACES`."""

from typing import NamedTuple


class Place(NamedTuple):
    """How much there is of each part of the world: near 1 for plenty, and 0 for none."""

    airglow: float = 0.0  # along the horizon
    stars: float = 0.0
    nebula: float = 0.0
    aurora: float = 0.0
    ranges: float = 0.0  # the height of the mountain ranges
    ground: float = 0.0  # 1 if there is ground for the track's supports to stand on
    mirror: float = 0.0
    grid: float = 0.0
    clouds: float = 0.0


class Planet(NamedTuple):
    radius: float = 0.0  # rad
    altitude: float = 0.0  # rad
    phase: float = 0.0  # rad: 0 is full, and above pi / 2 a crescent
    bands: float = 0.0  # 0 for a moon's blotches, 1 for a gas giant's belts
    rings: float = 0.0


VOID = Place(stars=0.7), Planet()
PLACES = {
    "lake": (
        Place(airglow=1, stars=0.9, nebula=0.45, ranges=0.55, ground=1, mirror=1),
        Planet(0.15, 0.3, phase=1.95, bands=0.2),
    ),
    "fjord": (
        Place(airglow=0.6, stars=1.1, nebula=0.1, aurora=1, ranges=1.15, ground=1, mirror=1),
        Planet(0.045, 0.42, phase=2.1),
    ),
    "grid": (
        Place(airglow=1.1, stars=0.7, nebula=0.2, ranges=0.35, ground=1, mirror=0.3, grid=1),
        Planet(0.3, 0.2, phase=0.9, bands=1),
    ),
    "clouds": (
        Place(airglow=0.85, stars=1, nebula=0.25, ranges=0.2, ground=1, clouds=1),
        Planet(0.085, 0.24, phase=0.5),
    ),
    "space": (
        Place(airglow=0.2, stars=1.5, nebula=1.15),
        Planet(0.2, 0.05, phase=1.15, bands=1, rings=1),
    ),
}
