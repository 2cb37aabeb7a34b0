"""Smooth curves, and smooth ways through a table."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# A uniform cubic B-spline: [1, x, x², x³] times this gives the weights of four rows.
SPLINE = np.array([[1, 4, 1, 0], [-3, 0, 3, 0], [3, -6, 3, 0], [-1, 3, -3, 1]]) / 6


def ease(x: Floats) -> Floats:
    """0 up to x = 0 and 1 from x = 1, with no step in slope or curvature."""
    x = np.minimum(np.maximum(x, 0.0), 1.0)
    return np.minimum(x * x * x * (10 + x * (6 * x - 15)), 1.0)  # rounding can overshoot


def swell(x: Floats, ramp: float) -> Floats:
    """1 between x = 0 and x = 1, rising from 0 and sinking back over a share at either end."""
    x = np.minimum(np.maximum(np.minimum(x, 1 - x) / ramp, 0.0), 1.0)
    return x * x * (3 - 2 * x)


def integral(rates: Floats, step: float) -> Floats:
    """From zero at the first row, by the trapezoid rule."""
    total: Floats = (rates.cumsum(axis=0) - (rates + rates[0]) / 2) * step
    return total


def smoothed(values: Floats, half: int) -> Floats:
    """Each value as a weighted mean of those less than `half` rows from it."""
    window = np.hanning(2 * half + 1)
    padded = values.take(np.arange(-half, len(values) + half), mode="clip")
    return np.convolve(padded, window / window.sum(), "valid").astype(float)


def smoothed_rows(rows: Floats, half: int) -> Floats:
    return np.column_stack([smoothed(column, half) for column in rows.T])


def envelope(values: Floats, half: int) -> Floats:
    """Smooth, and nowhere less than the values. Each depends on those within twice `half` rows."""
    most = sliding_window_view(np.pad(values, half, "edge"), 2 * half + 1).max(axis=1)
    return smoothed(most, half)


def glide(rows: Floats, positions: Floats) -> Floats:
    """Rows at fractional positions, with no step in velocity or acceleration from row to row."""
    whole = positions.astype(int)
    weights = np.vander(positions - whole, 4, increasing=True) @ SPLINE
    glided: Floats = (weights[:, None] @ rows[whole[:, None] + np.arange(-1, 3)])[:, 0]
    return glided


def dot(a: Floats, b: Floats) -> Floats:
    """Of each row with its like, as a column."""
    product: Floats = np.einsum("ij,ij->i", a, b)[:, None]
    return product


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.sqrt(dot(vectors, vectors))
    return scaled


def towards(bearings: Floats) -> Floats:
    """Level unit vectors, at these angles to the right of the way that the ride goes."""
    return np.stack([np.sin(bearings), 0 * bearings, np.cos(bearings)], axis=-1)


def dip(share: Floats, gap: float) -> Floats:
    """1 at shares of 0 and 1, and 0 at a half. The greater the `gap`, the longer it stays at 0."""
    return ease(abs(2 * share - 1) * (1 + gap) - gap)


def tilted(right: Floats, up: Floats, angle: Floats) -> tuple[Floats, Floats]:
    """Right and up, turned clockwise about the way ahead."""
    sin, cos = np.sin(angle)[:, None], np.cos(angle)[:, None]
    return right * cos - up * sin, up * cos + right * sin
