"""The tunnel as a table: a row for every station, at even steps along its axis."""

from typing import NamedTuple

import numpy as np

from passage.tunnel.phase import Floats
from passage.tunnel.ride import Course
from passage.tunnel.section import Sections

STEP = 1.5  # m between stations; each has a tie, and every second one a hoop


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
        """The rows as the shaders read them, four numbers to a column of stations.glsl."""
        sections, look = self.sections, self.look
        columns = (
            (self.axis, sections.floor),
            (self.right, sections.half_width),
            (self.up, sections.half_height),
            (sections.polygons,),
            (self.hoop_colour, self.spin),
            (self.track_colour, self.course.speed),
            (look["beat"], look["offbeat"], look["arcs"], look["gap"]),
            (look["ribbons"], look["threads"], look["dashed"], look["pulses"]),
            (look["sparks"], look["haze"], look["stars"], look["contrast"]),
        )
        return np.column_stack([part for column in columns for part in column])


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
