"""What there is to draw during a stretch. A frame pays for nothing else."""

from typing import NamedTuple

from passage.render.part import Style
from passage.settings.places import FORMS, Backdrop
from passage.settings.scene import MOST_SPOKES
from passage.tunnel.pose import POSE
from passage.tunnel.props import PROP
from passage.tunnel.stations import STATION
from passage.tunnel.tunnel import Stretch, Take

OF_POSE = (*Backdrop._fields, "planet", "rings", "snow", "meteors", "fireworks", "outside")
OF_STATION = ("gap", "dashed", "ribbons", "drive")
OPEN = 0.3  # the vista at which walls begin to fall away


class Contents(NamedTuple):
    fields: frozenset[str]  # of poses and stations, that are ever more than zero
    spokes: int  # the most threads that are lit
    is_open: bool  # whether the world can be seen
    is_grounded: bool  # whether the ground is all there
    forms: tuple[int, ...] = ()  # of the props


# Drawing both of these uses every shader program.
FULLEST = Contents(
    frozenset(OF_POSE + OF_STATION),
    MOST_SPOKES,
    is_open=True,
    is_grounded=False,
    forms=tuple(range(len(FORMS))),
)
BAREST = Contents(frozenset(("ground", "mirror")), 1, is_open=True, is_grounded=True)


def contents_of(stretch: Stretch, take: Take, style: Style, reach: int) -> Contents:
    poses = take.poses
    first, last = poses[[0, -1], POSE["position"]].astype(int)
    near = stretch.stations[max(first - reach - 2, 0) : last + reach + 2]
    fields = {name for name in OF_POSE if poses[:, POSE[name]].any()}
    fields |= {name for name in OF_STATION if near[:, STATION[name]].any()}
    lit = near[near[:, STATION["threads"]] + style.wire > 0]
    return Contents(
        frozenset(fields),
        round(lit[:, STATION["spokes"]].max(initial=0)),
        not style.solid or "outside" in fields or bool(near[:, STATION["vista"]].max() > OPEN),
        bool(poses[:, POSE["ground"]].min() == 1),
        tuple(sorted(set(take.props[:, PROP["form"]].astype(int).tolist()))),
    )
