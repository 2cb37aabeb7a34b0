"""A length of the ride with its tunnel, and the room that it leaves for a camera."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from passage.tunnel.curves import Floats
from passage.tunnel.leg import COURSE
from passage.tunnel.phase import Times
from passage.tunnel.section import CORNER_REACH, WALL
from passage.tunnel.stations import STATION

SPLAY = 0.11  # m that a support's leg goes aside for each one down
CLEARANCE = 3.0  # m that a camera keeps from the tunnel and its supports
STEEPNESS = 2.0  # how quickly the height that it must keep falls away beyond that
SAMPLED = 4  # every so many stations stand for the rest
LOWEST = 4.0  # m above the ground, for a camera
CLOUD_TOPS = 26.0  # m more over a sea of cloud


class Survey(NamedTuple):
    course: Floats  # whole bars, as leg.COURSE says, with moments in seconds after an epoch
    stations: Floats  # a row for each of those, as stations.STATION says
    positions: Floats  # of the front car among them, at the times that were asked for
    ground: float  # its height
    legs: range  # the indices of those that it covers; the first starts at the origin

    @property
    def moments(self) -> Floats:
        return self.course[:, COURSE["moment"]]

    @property
    def girths(self) -> Floats:
        """The radius about each station's axis that holds its hoop and its wall."""
        corners = 1 + self.stations[:, STATION["polygons"]] @ CORNER_REACH
        girths: Floats = self.stations[:, STATION["size"]].max(axis=1) * corners + WALL
        return girths

    def positions_at(self, moments: Floats | float) -> Floats:
        return np.asarray(np.interp(moments, self.moments, np.arange(len(self.course))))

    def headroom(self, eyes: Floats) -> Floats:
        """For each eye and each sampled station, the height at which it would be clear of that.

        Supports hang below the track, so an eye must be either above it or well to one side.
        """
        axes, room = self.stations[::SAMPLED, STATION["axis"]], self.girths[::SAMPLED] + CLEARANCE
        reach = np.maximum(room, SPLAY * (axes[:, 1] - self.ground) + CLEARANCE)
        apart = np.hypot(*(eyes[:, None, n] - axes[:, n] for n in (0, 2)))
        heights: Floats = axes[:, 1] + room - STEEPNESS * np.maximum(apart - reach, 0) ** 1.5
        return heights

    def floor(self, clouds: Floats) -> Floats:
        """The least height for a camera, in a place with so much cloud."""
        return self.ground + LOWEST + CLOUD_TOPS * clouds


# Gives the ride about some times: from one second to another, and so many rows behind and ahead.
Surveying = Callable[[Times, tuple[float, float], tuple[float, float]], Survey]
