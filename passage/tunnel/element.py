"""What an element is made of. Its shape is worked out once, and then serves at every size.

With lengths scaled by `size`, and times and speeds by its root, every force stays the same.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from passage.tunnel.curves import Floats
from passage.tunnel.moves import Bend, Move, Profile, ride_through


class Sweep(NamedTuple):
    """A smooth turn or roll. Its ends count moves: 1.5 is half way through the second."""

    start: float
    end: float
    degrees: float  # to the right, unless the seed mirrors the element


class Shape(NamedTuple):
    profile: Profile
    starts: Floats  # s, of each move, and then the end of the last
    rise: float  # m from its entry to its exit


@dataclass(frozen=True)
class Element:
    """It begins and ends level and upright."""

    kind: str  # by which chapters ask for it
    speed: float  # m/s at its entry
    moves: tuple[Move, ...]
    turns: tuple[Sweep, ...] = ()
    rolls: tuple[Sweep, ...] = ()
    smallest: float = 0.0  # size at which the tunnel still fits round its bends and past itself
    rigid: bool = False  # whether it must turn by just so much, whatever --curves says

    def __post_init__(self) -> None:
        if self._last_pitch % 180 or (self._last_pitch + sum(r.degrees for r in self.rolls)) % 360:
            raise ValueError("an element must end level and upright")
        for sweep in (*self.turns, *self.rolls):
            if not 0 <= sweep.start < sweep.end <= len(self.moves):
                raise ValueError(f"{sweep} must lie within the {len(self.moves)} moves")

    @property
    def _last_pitch(self) -> float:
        return [0.0, *(move.pitch for move in self.moves if isinstance(move, Bend))][-1]

    @property
    def is_level(self) -> bool:
        return not any(isinstance(move, Bend) for move in self.moves)

    @property
    def inverts(self) -> bool:
        return bool(self.rolls or self._last_pitch)

    def net_turn(self, share: float) -> float:
        """Radians by which it changes the heading, with this share of its turns."""
        degrees = self._last_pitch + share * sum(turn.degrees for turn in self.turns)
        return math.radians(math.remainder(degrees, 360))

    @cached_property
    def shape(self) -> Shape:
        profile, starts = ride_through(self.moves, self.speed)
        climb = profile.speed * np.sin(profile.pitch) * np.cos(profile.slant)
        rise = np.diff(profile.seconds) @ (climb[1:] + climb[:-1]) / 2
        return Shape(profile, starts, float(rise))
