"""The props that are in view, sorted for drawing: by form, and then from far to near."""

import math

import numpy as np
from numpy.typing import NDArray

from passage.gl import GL
from passage.render.constants import Shared
from passage.render.part import Batch
from passage.settings.places import FORMS
from passage.tunnel.curves import Floats
from passage.tunnel.pose import POSE
from passage.tunnel.props import NO_PROPS, PROP

# A prop's key is its form less its distance, as a share of twice the sight. These are the keys at
# which each form starts, and at which its props have fully come into sight.
BOUNDS = (np.arange(len(FORMS) + 1)[:, None] - (0.9, Shared.ARRIVING / 2)).ravel()


class Batches:
    def __init__(self) -> None:
        self._starts = [0] * len(BOUNDS)
        self.stage(NO_PROPS)

    def stage(self, props: Floats) -> None:
        """Each gets a ball that holds it, and one that holds its reflection."""
        self._table, self._forms = props.astype(np.float32), props[:, PROP["form"]].copy()
        self._feet, half = props[:, PROP["foot"]].T.copy(), props[:, PROP["height"]] / 2
        self._rises = np.outer((1, -1), half)
        breadth = props[:, PROP["radius"]] + props[:, PROP["span"]]
        self._radii = np.hypot(breadth, np.where(half > 0, half, props[:, PROP["depth"]]))
        self._slides = props[:, PROP["slides"]] if props[:, PROP["slides"]].any() else None

    def arrange(self, pose: list[float], corner: float) -> NDArray[np.float32]:
        """The rows of those in view, and then those again backwards.

        `corner` is the angle from the middle of the view to its corner.
        """
        x, y, z = self._feet - np.array(pose[POSE["eye"]])[:, None]
        if self._slides is not None:
            x, z = np.array([x, z]) + np.outer(pose[POSE["slid"]], self._slides)
        forward, level, y = pose[POSE["forward"]], np.hypot(x, z), y + self._rises
        ahead = x * forward[0] + z * forward[2] + y * forward[1]
        aside = np.sqrt(abs(level * level + y * y - ahead * ahead))
        outside = (aside * math.cos(corner) - ahead * math.sin(corner)).min(axis=0)
        sight = pose[POSE["scenerySight"]]
        seen = np.flatnonzero((outside < self._radii) & (level < sight))
        keys = self._forms[seen] - level[seen] / (2 * sight)
        order = keys.argsort()
        self._starts = keys[order].searchsorted(BOUNDS).tolist()
        return self._table[seen[np.concatenate([order, order[::-1]])]]

    def draw(self, batch: Batch, shape: int, vertices: int) -> None:
        """A shader finds its prop's row by dividing the number of its vertex."""
        first, end = self._starts[2 * batch.form + batch.is_solid], self._starts[2 * batch.form + 2]
        if batch.is_near_first:
            first, end = 2 * self._starts[-1] - end, 2 * self._starts[-1] - first
        GL.glDrawArraysInstanced(shape, first * vertices, (end - first) * vertices, 1)
