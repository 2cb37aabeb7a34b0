"""One small picture of noise, which tiles, for all that is cloudy in the world."""

from functools import cache
from random import Random

import numpy as np

from passage.tunnel.curves import Floats

SIDE = 256  # texels
TURNS = np.exp(2j * np.pi * np.arange(256) / 256)  # a phase for each value of a byte


def field(chance: Random, coarsest: float, finest: float, falloff: float) -> Floats:
    """Waves of random phase, between two numbers of cycles to a side, with a spread of 1."""
    frequency = np.hypot(np.fft.fftfreq(SIDE, 1 / SIDE)[:, None], np.arange(SIDE // 2 + 1))
    strength = (frequency + coarsest) ** -falloff * np.exp(-((frequency / finest) ** 2))
    strength *= np.minimum(frequency / coarsest, 1) ** 2
    phases = np.frombuffer(chance.randbytes(strength.size), np.uint8).reshape(strength.shape)
    waves: Floats = np.fft.irfft2(strength * TURNS[phases])
    waves /= waves.std()
    return waves


@cache
def texels() -> bytes:
    """RGBA: clouds; broad patches; ripples; and filaments."""
    chance = Random(0)
    clouds, patches = field(chance, 2, 90, 1.9), field(chance, 2, 12, 2.0)
    ripples = field(chance, 22, 26, 0.5)
    filaments = 2.5 - 4 * abs(clouds.T[::-1])
    rgba = np.dstack([clouds, patches, ripples, filaments]) * 40 + 128
    return bytes(rgba.clip(0, 255).astype(np.uint8))
