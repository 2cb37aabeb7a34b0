"""What makes one visit to a place unlike the others: its sky, its weather and any rare sight."""

import math
from random import Random

from passage.settings.places import Place

# These pass smoothly from one visit to the next.
WEATHER = (
    "wind",  # 1 for the usual ripples
    "snow",
    "massifs",  # these two, from -1 to 1, raise some parts of the skyline and lower others
    "valleys",
)
SIGHTS = ("meteors", "fireworks", "dawn", "eclipse")
IN_SPACE = ("meteors", "eclipse")  # the sights that need no ground

# These change at once, while the planet is out of sight. The first five are as in Planet.
PLANET = (
    *("radius", "altitude", "phase", "bands", "rings"),
    "bearing",  # rad
    "tilt",  # rad, of its pole
    "marking",  # 0 to 1: picks its pattern, its colour and where its moons are
    "moons",  # how many it has
    "corona",  # 1 if it eclipses the sun
)

# The share by which each of these may be more or less than usual.
VARIED = {"airglow": 0.12, "stars": 0.3, "nebula": 0.6, "aurora": 0.3, "ranges": 0.25, "mist": 0.45}
SIGHT_CHANCE = 1 / 32  # of each: one visit in eight has a sight, which is every eleven minutes
SNOW_CHANCE = 0.15
BEARINGS = (0.25, 0.8)  # rad to one side of the way that the ride goes
DAWN_GLOW, DAWN_STARS = 1.4, 0.3
ECLIPSE = {"radius": 0.1, "altitude": 0.27, "phase": math.pi, "rings": 0, "moons": 0, "corona": 1}


def _planet(place: Place, chance: Random) -> dict[str, float]:
    usual = place.planet
    return {
        "radius": usual.radius * chance.uniform(0.65, 1.3),
        "altitude": usual.altitude + chance.uniform(-0.04, 0.12),
        "phase": usual.phase + chance.uniform(-0.6, 0.35),
        "bands": usual.bands * (chance.random() < 0.75),
        "rings": chance.random() < usual.rings,
        "bearing": chance.choice((-1, 1)) * chance.uniform(*BEARINGS),
        "tilt": chance.choice((-1, 1)) * chance.uniform(0.1, 0.7),
        "marking": chance.random(),
        "moons": chance.choice((0, 1, 2, 3) if usual.radius > 0.1 else (0, 0, 1)),
        "corona": 0,
    }


def visit(place: Place, chance: Random) -> dict[str, float]:
    """A number for each field of Backdrop, and for each name in WEATHER, SIGHTS and PLANET."""
    numbers = place.backdrop._asdict() | _planet(place, chance) | dict.fromkeys(SIGHTS, 0.0)
    for name, share in VARIED.items():
        numbers[name] *= 1 + chance.uniform(-share, share)
    has_air = bool(numbers["ground"])
    numbers |= {
        "wind": chance.uniform(0.35, 1.35),
        "snow": has_air and not numbers["clouds"] and chance.random() < SNOW_CHANCE,
        "massifs": chance.uniform(-1, 1),
        "valleys": chance.uniform(-1, 1),
    }

    drawn = int(chance.random() / SIGHT_CHANCE)
    if drawn < len(SIGHTS) and place.planet.radius and (has_air or SIGHTS[drawn] in IN_SPACE):
        numbers[SIGHTS[drawn]] = 1.0
    if numbers["dawn"]:
        numbers |= {"airglow": DAWN_GLOW, "stars": DAWN_STARS, "nebula": 0.0, "aurora": 0.0}
    return numbers | (ECLIPSE if numbers["eclipse"] else {})
