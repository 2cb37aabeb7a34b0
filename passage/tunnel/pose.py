"""Where a camera is, what it sees, and how it is moving."""

import math

import numpy as np

from passage.tunnel import world
from passage.tunnel.curves import Floats, unit
from passage.tunnel.layout import Layout

Fields = dict[str, Floats]  # of POSE, each with a row for every time

# A camera's view of the ride and the world, and the start of the shaders' Frame.
POSE = Layout(
    eye=3,
    position=1,  # in the table of stations, about which details are drawn
    right=3,
    train=1,  # the position of the front car
    up=3,
    speed=1,  # m/s, of that car
    forward=3,
    alignment=1,  # cosine of the angle between the view and the track; -1 from outside
    over=4,  # m in x and z: where the eye is on each of GROUND_TILES
    lowSky=3,  # colours, at the horizon and above it
    height=1,  # m from the ground up to the eye
    highSky=3,
    outside=1,  # 0 in the rider's seat, else 1
    velocity=3,  # m/s, of the eye
    following=1,  # 1 if the camera travels with the train, and 0 if it stands
    turning=3,  # rad/s about each axis, of the view
    crowding=1,  # how far a strand's segments gather at `position`, from 0 to 1
    framing=2,  # tangents of the angles to the side and the top that any screen must show
    extent=2,  # the sight and the reach at full detail: see frame.glsl
    lamps=3,  # the colour of lit windows
    scenerySight=1,  # m within which props are drawn
    car=3,  # where the front car is
    slid=2,  # m in x and z that the grid has slid under the track
    **world.WIDTHS,
)


def level(gaze: Floats) -> Fields:
    """The axes of a camera that looks this way and keeps the horizon level."""
    forward = unit(gaze)
    right = unit(np.cross((0.0, 1.0, 0.0), forward))
    return {"forward": forward, "right": right, "up": np.cross(forward, right)}


def turned(pose: Floats, yaw: float, pitch: float) -> Floats:
    """The pose of a rider who looks so many radians to the right and upwards."""
    pose = pose.copy()
    for side, angle in ((POSE["right"], yaw), (POSE["up"], pitch)):
        sin, cos = math.sin(angle), math.cos(angle)
        forward, aside = pose[POSE["forward"]], pose[side]
        pose[POSE["forward"]], pose[side] = forward * cos + aside * sin, aside * cos - forward * sin
    # At worst the turn adds in full to the angle from the track.
    angle = math.acos(min(pose[POSE["alignment"]], 1)) + math.hypot(yaw, pitch)
    pose[POSE["alignment"]] = math.cos(min(angle, math.pi))
    return pose


def motion(pose: Fields, seconds: Floats, rows: int) -> Fields:
    """Velocity and turning, from the poses that lie so many rows to either side, or at the ends."""
    before, after = (
        np.clip(np.arange(len(seconds)) + n, 0, len(seconds) - 1) for n in (-rows, rows)
    )
    axes = np.array([pose[axis] for axis in ("right", "up", "forward")])
    turn = np.cross(axes[:, before], axes[:, after]).sum(axis=0) / 2
    way, taken = (
        pose["eye"][after] - pose["eye"][before],
        (seconds[after] - seconds[before])[:, None],
    )
    return {"velocity": way / taken, "turning": turn / taken}
