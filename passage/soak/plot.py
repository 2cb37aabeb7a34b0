"""One measure over the run, as SVG: its mean, the band from lowest to highest, and its bounds."""

import math

import numpy as np

from passage.settings.times import SECOND, write_time
from passage.soak.limits import Limit
from passage.soak.record import Series
from passage.soak.report import number
from passage.tunnel.curves import Floats

WIDTH, HEIGHT = 380, 160  # pixels
LEFT, RIGHT, TOP, BOTTOM = 48, 362, 10, 138  # the edges of the plotting area, inside the labels
# A bound above this multiple of the highest value is not drawn, as it would flatten the plot.
HEADROOM = 2.5
# Seconds between the labels of the time axis.
TIME_STEPS = (1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 10800, 21600, 43200, 86400)


def _value_ticks(low: float, high: float) -> Floats:
    """Round numbers that enclose the span."""
    rough = (high - low or 1) / 4
    decade = 10.0 ** math.floor(math.log10(rough))
    step = next(n * decade for n in (1, 2, 5, 10) if n * decade >= rough)
    first = math.floor(low / step)
    return np.asarray(np.arange(first, max(math.ceil(high / step), first + 1) + 1) * float(step))


def _time_ticks(seconds: float) -> range:
    days = math.ceil(seconds / 5 / TIME_STEPS[-1]) * TIME_STEPS[-1]
    return range(0, int(seconds) + 1, next((s for s in TIME_STEPS if 6 * s >= seconds), days))


def _points(xs: Floats, ys: Floats) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys, strict=True))


def plot(limit: Limit, series: Series, seconds: float) -> str:
    bounds = [end for end in (limit.low, limit.high) if abs(end) <= HEADROOM * series.highest.max()]
    # From zero, so that a harmless ripple does not fill the plot and look like a trend.
    ticks = _value_ticks(min(0, series.lowest.min()), max([series.highest.max(), *bounds]))

    def height(values: Floats) -> Floats:
        return np.interp(values, (ticks[0], ticks[-1]), (BOTTOM, TOP))

    shapes = []
    for tick, y in zip(ticks, height(ticks), strict=True):
        shapes.append(f'<path class="grid" d="M{LEFT} {y:.1f}H{RIGHT}"/>')
        shapes.append(
            f'<text x="{LEFT - 6}" y="{y + 4:.1f}" text-anchor="end">{number(tick)}</text>'
        )
    for second in _time_ticks(seconds):
        x, label = LEFT + (RIGHT - LEFT) * second / seconds, write_time(second * SECOND)
        shapes.append(f'<text x="{x:.1f}" y="{BOTTOM + 16}" text-anchor="middle">{label}</text>')
    for y in height(np.array(bounds)):
        shapes.append(f'<path class="bound" d="M{LEFT} {y:.1f}H{RIGHT}"/>')
    xs = np.interp(series.seconds, (0, seconds), (LEFT, RIGHT))
    top = _points(xs, height(series.highest))
    bottom = _points(xs[::-1], height(series.lowest)[::-1])
    shapes.append(f'<polygon class="band" points="{top} {bottom}"/>')
    shapes.append(f'<polyline class="mean" points="{_points(xs, height(series.mean))}"/>')
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img">{"".join(shapes)}</svg>'
