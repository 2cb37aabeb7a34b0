"""The numbers and layouts that Python and GLSL must agree on. Every shader begins with them."""

from passage.render import part
from passage.render.part import Layer
from passage.tunnel import cameras, leg, props, section, stations, survey
from passage.tunnel.layout import Layout
from passage.tunnel.pose import POSE


class Shared:
    """Every number here is also a constant in GLSL, under the same name."""

    STEP, BAR = leg.STEP, leg.BAR
    BEAT = 8  # stations from one of the stronger hoops to the next
    HINDSIGHT = cameras.HINDSIGHT
    USUAL_RADIUS, MIN_ROUNDNESS, WALL = section.RADIUS, section.MIN_ROUNDNESS, section.WALL
    SPLAY = survey.SPLAY
    GRID_TILE, CLOUD_TILE = leg.GROUND_TILES

    REFLECTION, WORLD, GLOW = Layer.REFLECTION.value, Layer.WORLD.value, Layer.GLOW.value
    SHARP, TIGHT = Layer.SHARP.value, Layer.TIGHT.value
    IN_GROUND, IN_FLOOR = part.IN_GROUND, part.IN_FLOOR
    RAIL, RIBBON, THREAD, SEAM, GUIDE, TRAIL = range(6)  # the kinds of strand
    BLOOM_LINES = 54
    NOTCHES = 24  # round a hoop: the normal of every polygon's side is at a multiple of 15 degrees
    SOFT_NOTCHES = 12  # a small layer needs only the notches that a side can face
    FAINT_SIGHT = 0.4  # share of the sight within which hoops have halos, and a sheen on the floor
    RIBBONS, STAVES, WALL_SIDES = 3, 16, 24
    TIE_RODS, DRIVE_RODS, SPARKS = 3, 6, 4  # to a station
    LEGS, SUPPORT_RODS = 2, 7  # of a support from the seat, and with its braces from outside
    CARS, CAR_RODS = 6, 15
    TIE_REACH, SPARK_REACH, WALL_REACH = 0.6, 0.6, 0.8  # shares of the reach

    RANGE_HEIGHT = 0.19  # the tangent of the highest peak's altitude, where a place has ranges of 1
    RANGE_SIDES, AURORA_COLUMNS, PLANET_SIDES = 32, 192, 48
    GRID_LINES = 48
    BODIES, EDGES, WHOLE = range(3)  # the kinds of pass over the props: see scenery.glsl
    ARRIVING = 0.72  # share of the scenery's sight beyond which a prop fades into the haze
    MOONS = 3  # at most
    METEORS, ROCKETS, EMBERS = 20, 7, 110  # the last to a rocket
    PUFF_ROWS = 17
    PUFF_FOOT = 0.35  # radii below its middle at which a cloud has faded out


# The uniform block: what is the same for every vertex of a frame.
FRAME = Layout(
    **POSE.widths,
    lens=2,  # from the tangent of an angle to clip space
    zoom=1,  # from the same to views; one view is the length of the picture's shorter side
    pixel=1,  # the angle of one pixel
    coarseness=3,  # pixels of the view to one of the reflection's, the world's and the glow's
    overscan=1,  # how much more than the view those layers see
    cycle=1,  # 0 to 1 in a period; whatever moves by it makes whole turns
    period=1,  # s
    rate=1,  # seconds of ride in a second
    shown=1,  # the brightness of the picture, which dips at a cut
    sight=1,  # see frame.glsl
    reach=1,
    back=1,  # the reach behind the car: none, unless the rider looks that way
    glow=1,  # the strength of halos: 1 at --glow 100
    halos=1,  # and their width
    bloom=1,
    fps=1,  # at which frames are shown, but no less than 60
    hdr=1,  # 1 if the Quality has it, else 0
    wire=1,  # 1 in that style, else 0
    solid=1,
    spins=1,  # 0 with --no-spin, else 1
)


def as_glsl() -> str:
    numbers = "".join(
        f"const {type(value).__name__} {name} = {value};\n"
        for name, value in vars(Shared).items()
        if name.isupper()
    )
    return (
        numbers + FRAME.glsl("Frame") + stations.STATION.glsl("Station") + props.PROP.glsl("Prop")
    )
