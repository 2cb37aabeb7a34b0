"""Scatters props about the track.

A leg owns the strip of ground that lies between its ends in z, cut into a whole number of cells.
Its props are anchored to it, as its supports are, so they stand still however long the ride is.

        z ^   . . . . ./. . . .    the next leg's strip
          |   ---------+--------
          |   . . # # / # # . .    # a cell within a Scatter's band
          |   . # # _/# # . . .
          |   -----+------------
"""

import math
from functools import lru_cache
from random import Random

import numpy as np

from passage.settings.places import FORMS, Scatter
from passage.tunnel.chase import Chase
from passage.tunnel.curves import Floats, smoothed_rows, towards, unit
from passage.tunnel.leg import COURSE, LUCKY_LEGS
from passage.tunnel.phase import Times, dice
from passage.tunnel.props import NO_PROPS, PROP, Berths, cleared, level_distances
from passage.tunnel.ride import Ride
from passage.tunnel.stations import STATION
from passage.tunnel.survey import SAMPLED, Survey, Surveying
from passage.tunnel.world import World

AROUND = 26.0  # s before and after a leg in which the track may still come near its props
OVERHANG = 110.0  # m that a prop may reach out of its leg's strip
NUDGE = 0.9  # radii by which a prop may step aside for the tunnel
DISTRICT, DISTRICT_DEPTH = 150.0, 0.3  # m to a radian of the waves that make some areas taller
LEAST_GLOW = 0.15  # of a hoop's light on a prop, where the hoops are dark
GLOW_SMOOTHING = 10  # sampled stations either way, so that neighbours are lit alike
CELL_LUCK = 256  # values of `luck` to a leg
STRIPS_KEPT = 16


def _cells(scatter: Scatter, start: Floats, way: Floats, track: Floats) -> tuple[Floats, Floats]:
    """The middle of each cell that may be in the band, and its column and row."""
    rows = max(round(way[2] / scatter.cell), 1)
    left, right = track[:, 0].min() - scatter.band[1], track[:, 0].max() + scatter.band[1]
    columns = np.arange((left - start[0]) // scatter.cell, (right - start[0]) // scatter.cell + 1)
    cells = np.dstack(np.meshgrid(columns, np.arange(rows))).reshape(-1, 2)
    middles = np.zeros((len(cells), 3)) + start
    middles[:, ::2] += (cells + 0.5) * (scatter.cell, way[2] / rows)
    return middles, cells


def _between(span: tuple[float, float], shares: Floats) -> Floats:
    return span[0] + (span[1] - span[0]) * shares


class Strip:
    """One leg's ground, and the track that is on it or near it."""

    def __init__(self, survey: Survey, seconds: float, number: int) -> None:
        self._survey, self._seconds, self._number = survey, seconds, number
        first, last = (round(position) for position in survey.positions)
        self.start = survey.course[first, COURSE["heart"]]
        self._way = survey.course[last, COURSE["heart"]] - self.start
        self._axes = survey.stations[::SAMPLED, STATION["axis"]]
        self._girths = survey.girths[::SAMPLED]
        stations = survey.stations[::SAMPLED]
        glows = stations[:, STATION["hoopGlow"]] * stations[:, [STATION["beat"]]].clip(
            LEAST_GLOW, 1
        )
        self._glows = smoothed_rows(glows, GLOW_SMOOTHING)

    def scattered(self, scatter: Scatter, land: tuple[float, float], chance: Random) -> Floats:
        """Its props, beside the track that the car passes between those two moments."""
        survey, axes, start, way = self._survey, self._axes, self.start, self._way
        is_near = abs(axes[:, 2] - start[2] - way[2] / 2) < way[2] / 2 + scatter.band[1]
        feet, cells = _cells(scatter, start, way, axes[is_near])
        depth = way[2] / (cells[-1, 1] + 1)
        rolls = np.frombuffer(chance.randbytes(16 * len(feet)), "<u2").reshape(-1, 8) / 2**16
        if not scatter.in_rows:
            feet[:, ::2] += (rolls[:, :2] - 0.5) * (scatter.cell, depth) * 0.7

        nearest = np.flatnonzero(is_near)[level_distances(feet, axes[is_near]).argmin(axis=1)]
        away = np.hypot(*(feet - axes[nearest])[:, ::2].T)
        moments = survey.moments[SAMPLED * nearest].clip(0, self._seconds)
        # A very short loop has shallow cells, and so fewer of them are filled.
        share = scatter.share * (1 if scatter.in_rows else min(1.5 * depth / scatter.cell, 1))
        kept = (rolls[:, 2] < share) & (land[0] <= moments) & (moments <= land[1])
        kept &= (scatter.band[0] <= away) & (away <= scatter.band[1])
        feet, cells, rolls, nearest, away = (a[kept] for a in (feet, cells, rolls, nearest, away))
        size, girth, yaw, lift, spread = rolls[:, 3:].T
        hoops, onwards = axes[nearest], survey.course[SAMPLED * nearest, COURSE["forward"]]

        waves = np.sin((feet - start)[:, ::2] / DISTRICT + (chance.uniform(0, 7), chance.random()))
        size = size ** (scatter.skew * np.exp(-DISTRICT_DEPTH * waves.sum(axis=1)))
        radius = _between(scatter.radius, 0.7 * size + 0.3 * girth ** (2 * scatter.skew - 1))
        height, yaw = _between(scatter.height, size), yaw * math.tau
        if scatter.span[1]:
            feet, yaw = hoops.copy(), np.arctan2(onwards[:, 0], onwards[:, 2]) + 0.5 * (lift - 0.5)
        elif scatter.in_rows:
            yaw *= 0
            radius *= min(depth / scatter.cell, 1) if scatter.height[1] else 1
        else:
            wanted = radius + self._girths[nearest] + scatter.room - away
            aside = unit((feet - hoops) * (1, 0, 1) + 1e-6 * towards(yaw))
            feet += aside * (wanted.clip(0, NUDGE * radius) * (not scatter.floats))[:, None]
        feet[:, 1] = survey.ground
        if scatter.floats:
            height = 2 * radius
            feet[:, 1] = hoops[:, 1] - radius + scatter.floats * (lift - spread)

        fields = {
            "foot": feet,
            "radius": radius,
            "lamp": hoops - feet,
            "height": height,
            "onwards": onwards,
            "yaw": yaw,
            "glow": self._glows[nearest],
            "span": _between(scatter.span, spread),
            "luck": (cells + chance.randrange(CELL_LUCK)) % CELL_LUCK
            + self._number % LUCKY_LEGS * CELL_LUCK,
            "depth": depth,
            "form": FORMS.index(scatter.form),
            "floats": scatter.floats > 0,
            "slides": scatter.slides,
        }
        tunnel = Berths(axes, self._girths + scatter.room)
        return cleared(PROP.rows(len(feet), fields), tunnel, scatter.under)


class Scenery:
    def __init__(
        self, seed: int, ride: Ride, world: World, chase: Chase, survey: Surveying
    ) -> None:
        self._seed, self._ride, self._world, self._chase = seed, ride, world, chase
        self._survey = survey
        self._first = ride.programme.slot(0).number
        self._props = lru_cache(STRIPS_KEPT)(self._plan)

    def _plan(self, index: int, is_chased: bool) -> Floats:
        """The props of a leg, from its start. Those in a chase make way for that camera too."""
        slot = self._ride.programme.slot(index)
        lands = [land for land in self._world.lands(slot.start, slot.seconds) if land[0].scenery]
        if not lands:
            return NO_PROPS
        times = Times(slot.start, np.array([0.0, slot.seconds]))
        survey = self._survey(times, (-AROUND, slot.seconds + AROUND), (0, 0))
        strip = Strip(survey, slot.seconds, slot.number)
        if is_chased:
            centres, radii, is_open = self._chase.berths(survey, slot.start)
            return cleared(self._props(index, False), Berths(centres - strip.start, radii, is_open))
        props = np.vstack(
            [
                strip.scattered(scatter, (start, end), dice(self._seed, f"props {n}", slot.number))
                for place, start, end in lands
                for n, scatter in enumerate(place.scenery)
            ]
        )
        props[:, PROP["foot"]] -= strip.start
        return props

    def of_leg(self, index: int, is_chased: bool) -> Floats:
        """Every lap of a loop has the props of the first."""
        return self._props(self._ride.programme.slot(index).number - self._first, is_chased)

    def strips(self, survey: Survey, eyes: Floats, sight: float) -> dict[int, Floats]:
        """The legs whose props these eyes may see, and the row of COURSE at which each starts."""
        if not self._world.has_scenery:
            return {}
        least, most = eyes[:, 2].min() - sight - OVERHANG, eyes[:, 2].max() + sight + OVERHANG
        index, start, z = survey.legs.start, np.zeros(4 * COURSE.columns), COURSE["heart"].stop - 1
        while start[z] > least:
            start = start - self._ride.leg(index := index - 1).course[-1]
        strips = {}
        while start[z] < most:
            end = start + self._ride.leg(index).course[-1]
            if end[z] > least:
                strips[index] = start
            index, start = index + 1, end
        return strips

    def about(self, survey: Survey, eyes: Floats, sight: float, is_chased: bool) -> Floats:
        """The props that these eyes may see, placed as the survey is."""
        tables = [NO_PROPS]
        for index, start in self.strips(survey, eyes, sight).items():
            props = self.of_leg(index, is_chased).copy()
            props[:, PROP["foot"]] += start[COURSE["heart"]]
            props[:, PROP["foot"]][:, ::2] -= props[:, [PROP["slides"]]] * start[COURSE["slip"]][:2]
            tables.append(props)
        props = np.vstack(tables)
        travel = np.linalg.norm(eyes - eyes[len(eyes) // 2], axis=1).max()
        ranges = level_distances(props[:, PROP["foot"]], eyes[[len(eyes) // 2]])[:, 0]
        near: Floats = props[ranges < sight + travel + OVERHANG]
        return near
