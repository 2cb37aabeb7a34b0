"""The tunnel as a table: a row for every station, at even steps along its axis."""

from typing import NamedTuple

import numpy as np

from passage.tunnel.layout import Layout
from passage.tunnel.phase import Floats
from passage.tunnel.ride import Course
from passage.tunnel.section import Sections

STEP = 1.5  # m between stations; each has a tie, and every second one a hoop

# A row of the table, and the shaders' Station. A shader reads only the vec4s that it uses.
STATION = Layout(
    axis=3,
    drop=1,  # m from the axis down to the track
    right=3,
    spin=1,
    up=3,
    speed=1,  # of the car when it passes
    polygons=4,  # shares of triangle, square, hexagon and octagon in the outline
    size=2,  # half the width and half the height
    # The single numbers from here on are fields of Scene, and are filled by their names.
    beat=1,
    offbeat=1,
    hoopColour=3,
    contrast=1,
    trackColour=3,
    pulses=1,
    **dict.fromkeys(("arcs", "gap", "ribbons", "threads", "dashed", "sparks", "haze", "stars"), 1),
)


class Stations(NamedTuple):
    axis: Floats  # m
    right: Floats  # unit vectors of the banked and rolled track
    up: Floats
    course: Course
    sections: Sections
    spin: Floats  # rad
    hoop_colour: Floats
    track_colour: Floats
    look: dict[str, Floats]

    def table(self) -> Floats:
        sections = self.sections
        fields = {
            "axis": self.axis,
            "drop": sections.floor,
            "right": self.right,
            "spin": self.spin,
            "up": self.up,
            "speed": self.course.speed,
            "polygons": sections.polygons,
            "hoopColour": self.hoop_colour,
            "trackColour": self.track_colour,
            "size": np.column_stack([sections.half_width, sections.half_height]),
        }
        looks = {name: self.look[name] for name in STATION.widths.keys() - fields.keys()}
        return STATION.rows(len(self.axis), fields | looks)


def integrate(forward: Floats, origin: int) -> Floats:
    """Positions along the axis from its directions, with the station `origin` at zero."""
    axis: Floats = (forward.cumsum(axis=0) - forward / 2) * STEP  # the trapezoid rule
    axis -= axis[origin].copy()
    return axis


# A uniform cubic B-spline: [1, x, x², x³] times this gives the weights of four rows.
SPLINE = np.array([[1, 4, 1, 0], [-3, 0, 3, 0], [3, -6, 3, 0], [-1, 3, -3, 1]]) / 6


def glide(rows: Floats, places: Floats) -> Floats:
    """Rows at fractional places, with no step in velocity or acceleration from row to row."""
    whole = places.astype(int)
    weights = np.vander(places - whole, 4, increasing=True) @ SPLINE
    glided: Floats = (weights[:, None] @ rows[whole[:, None] + np.arange(-1, 3)])[:, 0]
    return glided
