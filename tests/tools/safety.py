"""Measures of what a clip does to eyes and to screens.

Flashes are as WCAG 2.2 defines them (https://www.w3.org/TR/WCAG22/#dfn-general-flash-and-red-flash-
thresholds): a pair of opposing changes. A clip fails if more than three happen in a second, at
once over more than a quarter of any 10 degrees of the view, which is a third of it each way.
"""

from collections import deque

import numpy as np

_CODES = np.arange(256, dtype=np.float32) / 255
LINEAR = np.where(_CODES <= 0.04045, _CODES / 12.92, ((_CODES + 0.055) / 1.055) ** 2.4)
LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)
FLASH_AREA = 0.25
BURN_IN = 0.2


def luminance(frame):
    return LINEAR[frame] @ LUMINANCE


def redness(frame):
    """WCAG 2.0's measure of a saturated red, scaled so that a change of 0.1 counts here too."""
    red, green, blue = np.moveaxis(LINEAR[frame], -1, 0)
    saturated = red >= 0.8 * (red + green + blue)
    return saturated * np.maximum(red - green - blue, 0) * (320 / 20 * 0.1)


def _densest_field(mask):
    height, width = (side // 3 for side in mask.shape)
    sums = np.pad(mask.cumsum(0, np.int32).cumsum(1), ((1, 0), (1, 0)))
    boxes = sums[height:] - sums[:-height]
    return (boxes[:, width:] - boxes[:, :-width]).max() / (height * width)


def flashing_area(frames, rate, measures=(luminance, redness)):
    """The largest share of a 10 degree field that flashes too often, and in step."""
    worst, second = 0.0, deque()
    for number, frame in enumerate(frames):
        value = np.array([measure(frame) for measure in measures])
        if not number:
            low, high, last = value, value, np.zeros(value.shape, np.int8)
            count = np.zeros_like(last)
        rose, fell = (value - low >= 0.1) & (last <= 0), (high - value >= 0.1) & (last >= 0)
        changed = rose | fell
        last = np.where(changed, rose.astype(np.int8) - fell, last)
        low = np.where(changed, value, np.minimum(low, value))
        high = np.where(changed, value, np.maximum(high, value))

        second.append(changed)
        count += changed
        if len(second) > rate:
            count -= second.popleft()
        for mask in (*(rose & (count > 6)), *(fell & (count > 6))):
            if mask.sum() * 9 > worst * mask.size:
                worst = max(worst, _densest_field(mask))
    return worst


def brightest_average(frames):
    """The most light that any pixel gives on average, as a share of white."""
    total, count = 0, 0
    for frame in frames:
        total, count = total + luminance(frame), count + 1
    return float(np.max(total)) / count
