"""The hue of a colour, as a paint program has it."""

import numpy as np


def hues(colours):
    """In degrees, from rows of RGB."""
    red, green, blue = np.moveaxis(colours.astype(float), -1, 0)
    return np.degrees(np.arctan2(np.sqrt(3) * (green - blue), 2 * red - green - blue)) % 360
