"""One small picture of noise, which tiles, for all that is cloudy in the world."""

from functools import cache
from random import Random

import numpy as np

from passage.tunnel.curves import Floats

SIDE = 256  # texels
CRESTS = 14  # of ripples, to a side


def _field(chance: Random, coarsest: float, finest: float, falloff: float) -> Floats:
    """Waves of random phase, between two numbers of cycles to a side, with a spread of 1."""
    frequency = np.hypot(np.fft.fftfreq(SIDE, 1 / SIDE)[:, None], np.arange(SIDE // 2 + 1))
    strength = (frequency + coarsest) ** -falloff * np.exp(-((frequency / finest) ** 2))
    strength *= np.minimum(frequency / coarsest, 1) ** 2
    phases = np.frombuffer(chance.randbytes(strength.size), np.uint8).reshape(strength.shape)
    angles = np.arange(256) * (2 * np.pi / 256)
    turns = np.cos(angles) + 1j * np.sin(angles)
    field: Floats = np.fft.irfft2(strength * turns[phases])
    field /= field.std()
    return field


def _ripples(meander: Floats, breeze: Floats) -> Floats:
    """Long crests that wander, with glassy water between them and where there is no breeze."""
    turns = CRESTS * np.arange(SIDE)[:, None] / SIDE + 0.45 * meander
    crests = np.sin(np.pi * turns) ** 6 - 0.3
    ripples: Floats = crests * (2.2 + 1.1 * breeze).clip(0, 4)
    return ripples


@cache
def texels() -> bytes:
    """RGBA: clouds; broad patches; ripples; and filaments."""
    chance = Random(0)
    clouds, patches = _field(chance, 2, 90, 1.9), _field(chance, 2, 12, 2.0)
    ripples = _ripples(_field(chance, 3, 9, 1.5), patches)
    filaments = 2.5 - 4 * abs(clouds.T[::-1])
    rgba = np.dstack([clouds, patches, ripples, filaments]) * 40 + 128
    return rgba.clip(0, 255).astype(np.uint8).tobytes()
