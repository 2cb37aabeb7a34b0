"""The numbers that Python and GLSL must agree on. Every shader begins with them."""

from passage.tunnel import section, stations, tunnel

STEP = stations.STEP
STATION_CYCLE = tunnel.STATION_CYCLE
USUAL_RADIUS = section.RADIUS
MIN_ROUNDNESS = section.MIN_ROUNDNESS

NOTCHES = 24  # round a hoop: the normal of every polygon's side is at a multiple of 15 degrees
RAIL, RIBBON, THREAD = range(3)  # the kinds of strand
RIBBONS, THREADS = 3, 12  # the wire style has twice the threads
SPARKS = 6  # to a station
SPARK_SIGHT = 0.5  # share of the reach within which they show
PUFFS, PUFF_SIDES = 3, 12
WALL_SIDES, LANES = 48, 8


def as_glsl() -> str:
    shared = ((name, value) for name, value in globals().items() if name.isupper())
    return "".join(f"const {type(value).__name__} {name} = {value};\n" for name, value in shared)
