"""The tunnel as a table: a row for every station, at even steps along its way."""

import numpy as np

from passage.settings.options import Settings
from passage.tunnel.colour import Colours
from passage.tunnel.curves import Floats, ease, tilted
from passage.tunnel.layout import Layout
from passage.tunnel.leg import COURSE
from passage.tunnel.phase import Loop, Times
from passage.tunnel.scenes import Scenes
from passage.tunnel.section import EYE_HEIGHT, Morph

VISTA_THREADS = 0.75  # share of their light that threads lose where the view opens

# A row of the table, and the shaders' Station. A shader reads only the vec4s that it uses.
STATION = Layout(
    axis=3,
    drop=1,  # m from the axis down to the track
    right=3,
    spin=1,  # rad that hoops and strands have turned
    up=3,
    speed=1,  # of the car when it passes
    polygons=4,  # shares of triangle, square, hexagon and octagon in the outline
    size=2,  # half the width and half the height
    phrase=1,  # these four are as in COURSE
    luck=1,
    drive=3,
    support=1,
    # The single numbers from here on are fields of Scene, and are filled by their names.
    hoopColour=3,
    contrast=1,
    trackColour=3,
    pulses=1,
    hoopGlow=3,
    haze=1,
    trackGlow=3,
    vista=1,
    **dict.fromkeys(("beat", "offbeat", "arcs", "gap", "threads", "spokes", "braid", "dashed"), 1),
    **dict.fromkeys(("ribbons", "sparks", "mesh"), 1),
)


class Surveyor:
    """Dresses the course in its tunnel."""

    def __init__(self, settings: Settings, seed: int, loop: Loop | None, colours: Colours) -> None:
        self._morph, self._colours = Morph(settings, seed, loop), colours
        self._spins = settings.spin

    def stations(self, course: Floats, scenes: Scenes, epoch: int) -> Floats:
        times = Times(epoch, course[:, COURSE["moment"]])
        scene = scenes.at(times.offsets)
        sections = self._morph.sections(times, scene, course[:, COURSE["room"]])
        right = course[:, COURSE["right"]]
        up = np.cross(course[:, COURSE["forward"]], right)
        right, up = tilted(right, up, course[:, COURSE["lean"]])

        vista = scene["vista"] = ease(scene["vista"] * course[:, COURSE["spectacle"]])
        scene["threads"] *= 1 - VISTA_THREADS * vista
        scene["mesh"] *= 1 - VISTA_THREADS * vista
        if not self._spins:
            scene["braid"] *= 0  # a twisted strand wheels round the rider who passes along it
            # Ribbons that stood still would burn into the screen, so their light goes to the hoops.
            scene["beat"] += scene["ribbons"]
            scene["ribbons"] *= 0
        fields = {
            "axis": course[:, COURSE["heart"]] + up * (sections.floor - EYE_HEIGHT)[:, None],
            "drop": sections.floor,
            "right": right,
            "spin": scenes.spin(times.offsets) * self._spins,
            "up": up,
            "polygons": sections.polygons,
            "size": np.column_stack([sections.half_width, sections.half_height]),
            **self._colours.along(times),
        }
        for name in STATION.widths.keys() - fields.keys():
            fields[name] = scene[name] if name in scene else course[:, COURSE[name]]
        return STATION.rows(len(course), fields)
