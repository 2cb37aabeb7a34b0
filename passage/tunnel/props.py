"""Props, which are the solid things of the scenery, and how they make way for the ride.

Each lies within an upright cylinder, except that an arch is open below. What must be kept clear is
a list of *berths*, which are upright cylinders too.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from passage.tunnel.curves import Floats, dot, towards
from passage.tunnel.layout import Layout

# A row of the table of props, and the shaders' Prop. Lengths are in metres.
PROP = Layout(
    foot=3,  # the middle of its base
    radius=1,  # for an arch, that of its stone
    lamp=3,  # from its foot to the nearest hoop
    height=1,
    onwards=3,  # the way that the track runs there
    yaw=1,  # rad
    glow=3,  # the light of that hoop
    span=1,  # from the middle of an arch to either foot, else 0
    luck=2,  # whole numbers, one shared with its column of cells and one with its row
    depth=1,  # of its cell, along z
    form=1,  # its index in FORMS
    floats=1,  # 1 if it hangs in the air, else 0
    slides=1,  # 1 if it moves with the grid
)
NO_PROPS = np.zeros((0, 4 * PROP.columns))

NARROWEST = 0.62  # share of its radius that a prop may shrink to, before it is cut down instead
LOWEST = 6.0  # m; one that would have to be lower is left out
RUN = 8  # berths that are first tested as one


class Berths(NamedTuple):
    centres: Floats
    radii: Floats  # each reaches as far below its centre
    is_open: bool = False  # whether they reach up to the sky, or else as far as they do below


def level_distances(points: Floats, others: Floats) -> Floats:
    """From each point to each of the others, as seen from above."""
    a, b = points[:, ::2], others[:, ::2]
    # One product gives all the squares. The table is large, so it is then changed in place.
    squares = np.c_[a, dot(a, a), np.ones(len(a))] @ np.c_[-2 * b, np.ones(len(b)), dot(b, b)].T
    distances: Floats = np.sqrt(np.abs(squares, out=squares), out=squares)
    return distances


def _may_touch(props: Floats, berths: Berths) -> NDArray[np.bool_]:
    """A quick test, against a circle round each run of berths."""
    firsts = np.arange(0, len(berths.radii), RUN)
    middles = berths.centres[firsts]
    offsets = (berths.centres - middles.repeat(RUN, axis=0)[: len(berths.radii)])[:, ::2]
    radii = np.maximum.reduceat(np.hypot(*offsets.T) + berths.radii, firsts)
    gaps = (level_distances(props[:, PROP["foot"]], middles) - radii).min(axis=1)
    return np.asarray(gaps < props[:, PROP["radius"]] + props[:, PROP["span"]])


def _openings(arches: Floats, berths: Berths) -> Floats:
    """The least gap between each arch and a ball in any berth. An arch is an upturned U."""
    span, radius = arches[:, [PROP["span"]]], arches[:, [PROP["radius"]]]
    offsets = berths.centres - arches[:, None, PROP["foot"]]
    through = (offsets * towards(arches[:, PROP["yaw"]])[:, None]).sum(axis=2)
    across = np.sqrt(abs(offsets[..., 0] ** 2 + offsets[..., 2] ** 2 - through**2))
    above = np.maximum(offsets[..., 1] - (arches[:, [PROP["height"]]] - span - radius), 0)
    gaps = np.hypot(np.hypot(across, above) - span, through) - radius - berths.radii
    return np.asarray(gaps.min(axis=1))


def cleared(props: Floats, berths: Berths, may_lower: bool = True) -> Floats:
    """Those in the way are made narrower, or else lower, or else left out."""
    is_near = _may_touch(props, berths)
    others, props = props[~is_near], props[is_near]
    foot, radius, height, span = (props[:, PROP[n]] for n in ("foot", "radius", "height", "span"))
    bottoms, tops = (berths.centres[:, 1] + way * berths.radii for way in (-1, 1))
    is_level = bottoms < (foot[:, 1] + height)[:, None]
    is_level &= berths.is_open | (tops > foot[:, [1]])
    gaps = np.where(is_level, level_distances(foot, berths.centres) - berths.radii, np.inf)
    gap = gaps.min(axis=1)

    is_clear = (gap >= radius + span) | (height == 0)
    is_standing = ~is_clear & (span == 0) & (props[:, PROP["floats"]] == 0)
    narrows = is_standing & (gap >= NARROWEST * radius)
    radius[narrows] = gap[narrows]

    lowers = is_standing & ~narrows & may_lower
    ceilings = np.where(gaps[lowers] < radius[lowers, None], bottoms, np.inf).min(axis=1)
    height[lowers] = ceilings - foot[lowers, 1]

    if not berths.is_open:
        is_clear[span > 0] = _openings(props[span > 0], berths) > 0
    return np.vstack([others, props[is_clear | narrows | (lowers & (height >= LOWEST))]])
