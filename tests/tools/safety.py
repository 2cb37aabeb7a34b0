"""Measures of what a clip does to eyes and to screens.

Flashes are as WCAG 2.2 defines them (https://www.w3.org/TR/WCAG22/#dfn-general-flash-and-red-flash-
thresholds): a pair of opposing changes. A clip fails if more than three happen in a second, at once
over more than a quarter of any 10 degrees of the view. That is WCAG's 341x256 pixels, either way
up, on a screen of 1080 lines, and "at once" is the same way within 33 ms.
"""

import math
from collections import deque

import numpy as np

_CODES = np.arange(256, dtype=np.float32) / 255
LINEAR = np.where(_CODES <= 0.04045, _CODES / 12.92, ((_CODES + 0.055) / 1.055) ** 2.4)
TO_XYZ = np.array(
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]], np.float32
)
FIELD = (256 / 1080, 341 / 1080)  # of the shorter side
AT_ONCE = 1 / 30  # s
FLASH_AREA = 0.23  # a little under a quarter: the Trace Center's test media fail from 23.6%
BURN_IN = 0.2
BLACK = 1e-3  # of white's light; anything darker has no colour that one could see


class Luminance:
    """Finds changes of a tenth of white, from or to less than 0.8 of it."""

    def __init__(self, light):
        self._low = self._high = light @ TO_XYZ[1]
        self._last = np.zeros(self._low.shape, np.int8)

    def changes(self, light):
        value = light @ TO_XYZ[1]
        rose = (value - self._low >= 0.1) & (self._low < 0.8) & (self._last <= 0)
        fell = (self._high - value >= 0.1) & (value < 0.8) & (self._last >= 0)
        changed = rose | fell
        self._last = np.where(changed, rose.astype(np.int8) - fell, self._last)
        self._low = np.where(changed, value, np.minimum(self._low, value))
        self._high = np.where(changed, value, np.maximum(self._high, value))
        return rose, fell


class Redness:
    """Finds changes of 0.2 in CIE 1976 chromaticity, from or to a saturated red."""

    def __init__(self, light):
        self._colour, self._red = self._read(light)
        self._last = np.zeros(self._red.shape, np.int8)

    @staticmethod
    def _read(light):
        """The chromaticity as u + iv, and whether it is a saturated red."""
        light = np.where((light @ np.ones(3, np.float32) < BLACK)[..., None], np.float32(1), light)
        x, y, z = np.moveaxis(light @ TO_XYZ.T, -1, 0)
        is_red = light[..., 0] >= 4 * (light[..., 1] + light[..., 2])
        return (4 * x + 9j * y) / (x + 15 * y + 3 * z), is_red

    def changes(self, light):
        colour, red = self._read(light)
        step = colour - self._colour
        way = np.sign(step.real).astype(np.int8)  # towards red, or away
        changed = (red | self._red) & (abs(step) > 0.2) & (way != self._last)
        # Until it turns back, a change is measured from as far as the last one has gone.
        moved = changed | (way == self._last) | ~(red | self._red)
        self._last = np.where(changed, way, self._last)
        self._colour, self._red = (
            np.where(moved, colour, self._colour),
            np.where(moved, red, self._red),
        )
        return changed & (way > 0), changed & (way < 0)


def _densest(mask, height, width):
    sums = np.pad(mask.cumsum(0, np.int32).cumsum(1), ((1, 0), (1, 0)))
    most = 0
    for down, across in ((height, width), (width, height)):
        boxes = sums[down:] - sums[:-down]
        most = max(most, (boxes[:, across:] - boxes[:, :-across]).max(initial=0))
    return most / (height * width)


def flashing(frames, rate, field=None):
    """For each frame, where it rose too often and where it fell, of late. And the field's size."""
    second, moment = deque(), deque(maxlen=max(math.floor(AT_ONCE * rate + 1e-6), 1))
    frames = iter(frames)
    light = LINEAR[next(frames)]
    field = field or [round(share * min(light.shape[:2])) for share in FIELD]
    measures = Luminance(light), Redness(light)
    counts = np.zeros((len(measures), *light.shape[:2]), np.int16)
    for frame in frames:
        light = LINEAR[frame]
        changes = np.array([measure.changes(light) for measure in measures])
        second.append(changes.any(axis=1))
        counts += second[-1]
        if len(second) > rate:
            counts -= second.popleft()
        moment.append((changes & (counts > 6)[:, None]).any(axis=0))
        yield np.logical_or.reduce(moment), field


def flashing_area(frames, rate, field=None):
    """The largest share of a 10 degree field that flashes too often, and in step."""
    worst = 0.0
    for masks, (height, width) in flashing(frames, rate, field):
        for mask in masks:
            if mask.sum() > worst * height * width:
                worst = max(worst, _densest(mask, height, width))
    return worst


def brightest_average(frames):
    """The most that any pixel's red, green or blue gives on average, as a share of its all."""
    total, count = 0, 0
    for frame in frames:
        total, count = total + LINEAR[frame], count + 1
    return float(np.max(total)) / count
