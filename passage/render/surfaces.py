"""One small picture, which tiles, of the scenery's surfaces: a face of rock, and lit windows."""

from functools import cache
from random import Random

import numpy as np

from passage.render.noise import SIDE, field
from passage.tunnel.curves import Floats

ACROSS, DOWN = np.meshgrid(*[np.arange(SIDE) / SIDE] * 2)


def _rolls(chance: Random, *shape: int) -> Floats:
    return np.frombuffer(chance.randbytes(int(np.prod(shape))), np.uint8).reshape(shape) / 256


def _slabs(chance: Random, beds: int, joints: int, across: Floats, down: Floats) -> Floats:
    """How far the rock stands out, where it lies in beds that are each split by upright joints."""
    bed = np.searchsorted(np.sort(_rolls(chance, beds)), down % 1) % beds
    along = (across + _rolls(chance, beds)[bed]) % 1 * joints
    offset, slant = _rolls(chance, 2, beds, joints + 1)[:, bed, along.astype(int)] - 0.5
    relief: Floats = offset + 1.6 * slant * (along % 1 - 0.5) + _rolls(chance, beds)[bed]
    return relief


def _rock(chance: Random) -> list[Floats]:
    """Its slope across and its slope upwards, and how far its bed stands out, each from 0 to 1.

    The last carves a rock's outline. It hardly changes along a bed, or pieces would float free.
    """
    rough, broad = field(chance, 3, 70, 1.7), field(chance, 2, 14, 1.8)
    across, down = ACROSS + 0.012 * rough + 0.02 * broad, DOWN + 0.003 * rough.T + 0.004 * broad.T
    relief = _slabs(chance, 5, 7, across, down) + 0.3 * _slabs(chance, 26, 5, across, down)
    relief += 0.2 * _slabs(chance, 7, 23, across, down) + 0.1 * rough
    slopes = [np.roll(relief, 1, axis) - np.roll(relief, -1, axis) for axis in (1, 0)]
    beds = np.interp(
        DOWN + 0.003 * broad.T, DOWN[:, 0], relief[:, :: SIDE // 3].mean(axis=1), period=1
    )
    spread = (beds - beds.mean()) / beds.std()
    return [0.5 + 0.5 * np.tanh(x) for x in (7 * slopes[0], 7 * slopes[1], 0.6 * spread)]


def _windows(chance: Random) -> Floats:
    """The light of one in each texel. They are lit in runs along a floor, and a few are bright."""
    runs = (_rolls(chance, SIDE, SIDE) < 0.24).cumsum(axis=1)
    office, floor = (
        _rolls(chance, SIDE, SIDE)[np.arange(SIDE)[:, None], runs],
        _rolls(chance, SIDE, 1),
    )
    busy = 0.24 + 0.13 * field(chance, 8, 22, 1.0) + 0.7 * (floor > 0.93) - 0.3 * (floor < 0.2)
    shade, luck = _rolls(chance, 2, SIDE, SIDE)
    lit = (office < busy) * np.where(luck < 0.2, 0.7 + 0.3 * shade, 0.2 + 0.3 * shade)
    return np.asarray(np.maximum(lit, 0.035 * shade))


@cache
def mipmap() -> list[bytes]:
    """Its levels, from the largest. RGB holds the rock, and alpha the windows.

    glGenerateMipmap would add a tenth of a second to the launch, with Mesa's software renderer.
    """
    chance = Random(1)
    levels = [255 * np.dstack([*_rock(chance), _windows(chance)])]
    while half := len(levels[-1]) // 2:
        levels.append(levels[-1].reshape(half, 2, half, 2, 4).mean(axis=(1, 3)))
    return [bytes(level.astype(np.uint8)) for level in levels]
