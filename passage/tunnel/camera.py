"""The rider's eye."""

import math

import numpy as np

from passage.settings.options import Settings
from passage.tunnel.layout import Layout
from passage.tunnel.phase import Floats, Times, Waves, dice
from passage.tunnel.ride import CRUISE, tilted
from passage.tunnel.stations import STEP, Stations, glide

EYE_HEIGHT = 0.42  # share of the way from the track up to the axis
AIM_SECONDS = 0.9  # the eye rests on where it will be this much later
AIM_LIFT = 0.02  # rad
LEAN = 0.6  # share of the bank that the head follows; the rest shows as a tilt of the track
WIDENING = 0.010  # of the view, for each m/s above the mean

# The rider shifts in the seat and lets the gaze wander, so that nothing burns into a screen.
SWAY_WAVES = ((12.7, 0.16), (37.0, 0.22))  # s, m
WANDER_WAVES = ((43.0, 0.09), (101.0, 0.09))  # s, rad
NOD_WAVES = ((53.0, 0.05), (127.0, 0.05))  # s, rad
RUMBLE_WAVES = ((0.11, 0.005), (0.19, 0.008), (0.43, 0.010))  # s, m


# A row of `Camera.poses`, and the start of the shaders' Frame.
POSE = Layout(
    eye=3,
    place=1,  # in the table of stations
    right=3,
    widening=1,  # factor on the tangent of the field of view
    up=3,
    speed=1,  # m/s
    forward=3,
    alignment=1,  # cosine of the angle between the view and the track
)


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.sqrt(_dot(vectors, vectors))
    return unit


def _dot(a: Floats, b: Floats) -> Floats:
    dot: Floats = (a * b).sum(axis=1, keepdims=True)
    return dot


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


class Camera:
    def __init__(self, settings: Settings, seed: int) -> None:
        self._rumble = settings.rumble / 100
        self._sway = Waves(dice(seed, "sway"), SWAY_WAVES)
        self._bumps = Waves(dice(seed, "bumps"), RUMBLE_WAVES)
        self._wander = Waves(dice(seed, "wander"), WANDER_WAVES)
        self._nod = Waves(dice(seed, "nod"), NOD_WAVES)

    def poses(self, stations: Stations, times: Times, places: Floats, speed: Floats) -> Floats:
        """A row, laid out as POSE says, for each time and the place that the car is in then."""
        course = stations.course
        head_right, _ = tilted(course, course.roll + LEAN * course.bank)
        seat = stations.up * (stations.sections.floor[:, None] * (EYE_HEIGHT - 1))
        vectors = np.hstack([stations.axis, seat, stations.right, stations.up, head_right])
        axis, seat, track_right, track_up, head_right = np.hsplit(glide(vectors, places), 5)

        ahead = glide(stations.axis, places + speed * (AIM_SECONDS / STEP))
        bump = (self._rumble * speed / CRUISE * self._bumps(times))[:, None]
        eye = axis + seat + track_right * self._sway(times)[:, None] + track_up * bump
        lift = AIM_LIFT + self._nod(times)[:, None] + 0.2 * bump
        aside = self._wander(times)[:, None]
        forward = _unit(_unit(ahead - axis) + track_up * lift + track_right * aside)
        right = _unit(head_right - forward * _dot(head_right, forward))
        pose = {
            "eye": eye,
            "place": places,
            "right": right,
            "widening": 1 + WIDENING * (speed - CRUISE),
            "up": np.cross(forward, right),
            "speed": speed,
            "forward": forward,
            "alignment": _dot(forward, np.cross(track_right, track_up))[:, 0],
        }
        return POSE.rows(len(places), pose)
