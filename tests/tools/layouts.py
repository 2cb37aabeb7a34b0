"""Drawings of the track for the gallery: from above, from the side, and what the rider feels."""

import numpy as np
from PIL import Image, ImageDraw

from passage.tunnel.curves import dot, tilted, unit
from passage.tunnel.leg import COURSE, STEP
from passage.tunnel.moves import GRAVITY
from passage.tunnel.pieces import TICKS

WIDTH, ROW = 1900, 300
INK, FAINT = "#e8e8f0", "#3a3a48"
DRIVE_COLOURS = np.array([(255, 210, 60), (80, 255, 120), (255, 70, 70)])
FLOW, ELEMENT = (110, 130, 170), (80, 220, 255)


def seat(course):
    """Right and up, of the leaning track."""
    right, forward = unit(course[:, COURSE["right"]]), unit(course[:, COURSE["forward"]])
    return tilted(right, np.cross(forward, right), course[:, COURSE["lean"]])


def felt(course):
    """At each station: g into the seat, g sideways, and degrees a second of roll.

    They are measured from where the stations lie and when the car passes them.
    """
    moments, (right, up) = course[:, COURSE["moment"]], seat(course)
    velocity = np.gradient(course[:, COURSE["heart"]], moments, axis=0)
    force = np.gradient(velocity, moments, axis=0) / GRAVITY + (0, 1, 0)
    rolling = np.degrees(dot(np.gradient(up, moments, axis=0), right))
    return np.hstack([dot(force, up), dot(force, right), rolling]).T


def names_at_stations(leg):
    ticks = (leg.course[:, COURSE["moment"]] * TICKS).astype(int)
    return np.take(leg.names, ticks, mode="clip")


def _trace(pen, xs, ys, colours):
    for n, colour in enumerate(colours[:-1]):
        pen.line([xs[n], ys[n], xs[n + 1], ys[n + 1]], tuple(colour), 2)


def _drawing(ride, number):
    leg, page = ride.leg(number), Image.new("RGB", (WIDTH, ROW), "#101018")
    pen, course = ImageDraw.Draw(page), leg.course
    moments, drive = course[:, COURSE["moment"]], course[:, COURSE["drive"]]
    names = names_at_stations(leg)
    colours = np.array([ELEMENT if name else FLOW for name in names])
    colours = np.where(drive.max(1, keepdims=True) > 0.1, DRIVE_COLOURS[drive.argmax(1)], colours)
    title = [ride.programme.slot(number).name + ":", *filter(None, dict.fromkeys(names))]
    pen.text((8, 4), "  ".join(title) + f"  ({len(course) * STEP:.0f} m)", INK, font_size=15)

    x, y, z = course[:, COURSE["heart"]].T
    plan = (z + 1j * x) * np.exp(-1j * np.arctan2(x[-1], z[-1]))  # with its two ends abreast
    z, x = plan.real, plan.imag
    _trace(pen, 20 + z, 110 + x - (x.max() + x.min()) / 2, colours)
    pen.line([0, 290, 1100, 290], FAINT)
    _trace(pen, 20 + z, 290 - (y - ride.ground), colours)

    normal, sideways, rolling = felt(course)
    across = 1150 + moments * 11.5
    for label, values, zero, scale, marks in (
        ("m/s", course[:, COURSE["speed"]], 85, 2, (0, 35)),
        ("g", normal, 190, 20, (-1, 0, 1, 4.5)),
        ("g sideways", sideways, 235, 20, (-0.5, 0.5)),
        ("roll, deg/s", rolling, 275, 0.12, (-150, 150)),
    ):
        for mark in marks:
            pen.line([1150, zero - mark * scale, WIDTH, zero - mark * scale], FAINT)
        pen.text((WIDTH - 75, zero - marks[-1] * scale), f"{marks[-1]} {label}", INK)
        _trace(pen, across, zero - values * scale, colours)
    return page


def drawings(ride, numbers):
    """A row for each leg, at a metre to the pixel."""
    return Image.fromarray(np.vstack([_drawing(ride, number) for number in numbers]))
