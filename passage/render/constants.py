"""The numbers and layouts that Python and GLSL must agree on. Every shader begins with them."""

from passage.tunnel import section, stations, tunnel
from passage.tunnel.camera import POSE
from passage.tunnel.layout import Layout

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


# The uniform block: what is the same for every vertex of a frame.
FRAME = Layout(
    **POSE.widths,
    lens=2,  # from the tangent of an angle to clip space
    pixel=1,  # the angle of one pixel
    cycle=1,  # 0 to 1 in two minutes; whatever moves by it makes whole turns
    first=1,  # the number of the table's first station, modulo STATION_CYCLE
    reach=1,  # how far along the tunnel one sees, in stations
    behind=1,  # 1 if the tunnel behind the car is drawn too, else 0
    rate=1,  # seconds of ride in a second
    glow=1,  # 1 at --glow 100
    halos=1,  # the width of halos in this style and detail; 1 at most
    wire=1,  # 1 in that style, else 0
)


def as_glsl() -> str:
    numbers = "".join(
        f"const {type(value).__name__} {name} = {value};\n"
        for name, value in globals().items()
        if name.isupper() and isinstance(value, int | float)
    )
    return numbers + FRAME.glsl("Frame") + stations.STATION.glsl("Station")
