"""Measures the ride from the frames that it gave, not from the formulae behind them."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from passage.settings.times import SECOND
from passage.soak.record import Readings
from passage.tunnel.curves import Floats
from passage.tunnel.leg import COURSE, STEP
from passage.tunnel.moves import GRAVITY
from passage.tunnel.pose import POSE
from passage.tunnel.stations import STATION
from passage.tunnel.tunnel import BLOCK_SECONDS, Frame, Stretch

OVERLAP = 3  # moments that one batch shares with the next, so that jerk is measured across the join


class Moment(NamedTuple):
    time: int  # ns of ride
    frame: Frame


def _length(vectors: Floats) -> Floats:
    length: Floats = np.linalg.norm(vectors, axis=1)
    return length


def _at(table: Floats, positions: Floats) -> Floats:
    """Interpolate between the table's rows.

    Positions are clipped to the table, since a broken ride may be anywhere and must still be
    measured.
    """
    rows = positions.astype(int)
    before, after = (table.take(row, axis=0, mode="clip") for row in (rows, rows + 1))
    between: Floats = before + ((after - before).T * (positions - rows)).T
    return between


def _derivative(values: Floats, seconds: Floats, order: int) -> Floats:
    """Divided differences, which do not mind that frames come at uneven times."""
    for n in range(1, order + 1):
        values = n * np.diff(values, axis=0) / (seconds[n:] - seconds[:-n])[:, None]
    return values


def _surroundings(stretch: Stretch, poses: Floats) -> Floats:
    """Return six rows: curvature, slope, clearance, and the x, y and z of the track's up vector."""
    positions, hearts = poses[:, POSE["position"]], stretch.course[:, COURSE["heart"]]
    behind, here, ahead = (_at(hearts, positions + n) for n in (-1, 0, 1))
    slope = np.degrees(np.arcsin(abs(ahead - behind)[:, 1] / _length(ahead - behind)))

    # Every outline encloses the ellipse of its half-axes, so the wall is at least this far away.
    station = _at(stretch.stations, positions)
    seat = poses[:, POSE["eye"]] - station[:, STATION["axis"]]
    wide, high = station[:, STATION["size"]].T
    x, y = ((seat * station[:, STATION[side]]).sum(axis=1) for side in ("right", "up"))
    clearance = (1 - np.hypot(x / wide, y / high)) * np.minimum(wide, high)
    curvature = _length(ahead - 2 * here + behind) / STEP**2
    return np.array([curvature, slope, clearance, *station[:, STATION["up"]].T])


def _joined(runs: Sequence[tuple[Stretch, Floats]]) -> Floats:
    """Join the poses of several stretches, in the coordinates of the first.

    Each stretch has its own origin, and numbers its stations from its own first row.
    """
    joined, origin, rows = [], np.zeros(3), 0
    for (before, _), (stretch, poses) in zip([runs[0], *runs], runs, strict=False):
        # Find the same station in both stretches, by the time at which the car passes it.
        ours = np.clip(int(np.nan_to_num(poses[0, POSE["position"]])), 0, len(stretch.course) - 1)
        moment = (
            stretch.course[ours, COURSE["moment"]] + (stretch.block - before.block) * BLOCK_SECONDS
        )
        theirs = abs(before.course[:, COURSE["moment"]] - moment).argmin()
        origin = origin + (before.course[theirs] - stretch.course[ours])[COURSE["heart"]]
        rows += theirs - ours
        moved = poses.copy()
        moved[:, POSE["eye"]] += origin
        moved[:, POSE["position"]] += rows
        joined.append(moved)
    return np.vstack(joined)


@np.errstate(all="ignore")
def measure(moments: Sequence[Moment]) -> Readings:
    """Measure these frames. Rates are per second of ride time, so --speed does not change them."""
    by_stretch = groupby((moment.frame for moment in moments), lambda frame: frame.stretch)
    runs = [
        (stretch, np.array([frame.rider for frame in frames])) for stretch, frames in by_stretch
    ]
    seconds = np.array([time - moments[0].time for time, _ in moments]) / SECOND
    poses = _joined(runs)
    curvature, slope, clearance, *up = np.hstack([_surroundings(*run) for run in runs])
    force = _derivative(poses[:, POSE["eye"]], seconds, 2) / GRAVITY + np.array([0, 1, 0])
    rolling = (_derivative(poses[:, POSE["right"]], seconds, 1) * poses[1:, POSE["up"]]).sum(axis=1)
    tables = [poses, *(stretch.stations for stretch, _ in runs)]
    return {
        "curvature": curvature,
        "slope": slope,
        "speed": _derivative(poses[:, [POSE["position"]]], seconds, 1) * STEP,
        "g-force": (force * np.transpose(up)[1:-1]).sum(axis=1),
        "roll rate": np.degrees(abs(rolling)),
        "camera jerk": _length(_derivative(poses[:, POSE["eye"]], seconds, 3)),
        "clearance": clearance,
        "NaN": sum(np.count_nonzero(~np.isfinite(table)) for table in tables),
    }
