"""The rider's eye."""

import math

import numpy as np

from passage.settings.options import Settings
from passage.tunnel import world
from passage.tunnel.curves import Floats, dot, glide, tilted, unit
from passage.tunnel.layout import Layout
from passage.tunnel.leg import COURSE, GROUND_TILES, STEP
from passage.tunnel.phase import Loop, Times, Waves, dice
from passage.tunnel.planner import CRUISE

AIM_METRES, AIM_SECONDS = 7.0, 0.55  # the eye rests on the track so far ahead: the two add up
WIDEST_AIM = 0.5  # rad, beyond which it will not turn from the way that the car is going
AIM_LIFT = 0.02  # rad
LEAN = 0.6  # share of the lean that the head follows; the rest shows as a tilt of the track
WIDENING = 0.008  # of the view, for each m/s above the usual

# The rider shifts in the seat and lets the gaze wander, so that nothing burns into a screen.
SWAY_WAVES = ((12.7, 0.16), (37.0, 0.22))  # s, m
WANDER_WAVES = ((43.0, 0.09), (101.0, 0.09))  # s, rad
NOD_WAVES = ((53.0, 0.06), (127.0, 0.06))  # s, rad
RUMBLE_WAVES = ((0.11, 0.0015), (0.19, 0.004), (0.43, 0.012))  # s, m
RUMBLE_NOD = 0.06  # rad to a metre of that; any more, and the whole picture would flicker

# The rider's view of the ride and the world, and the start of the shaders' Frame.
POSE = Layout(
    eye=3,
    position=1,  # in the table of stations
    right=3,
    widening=1,  # factor on the tangent of the field of view
    up=3,
    speed=1,  # m/s
    forward=3,
    alignment=1,  # cosine of the angle between the view and the track
    over=4,  # m in x and z: where the eye is on each of GROUND_TILES
    lowSky=3,  # colours, at the horizon and above it
    height=1,  # m from the ground up to the eye
    highSky=3,
    velocity=3,  # m/s, of the eye
    turning=3,  # rad/s about each axis, of the view
    **world.WIDTHS,
)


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


def motion(pose: dict[str, Floats], rows: int, seconds: float) -> dict[str, Floats]:
    """Velocity and turning, from the poses that lie so many rows and seconds to either side.

    The result is that many rows shorter at each end.
    """
    before, after = slice(None, -2 * rows), slice(2 * rows, None)
    axes = np.array([pose[axis] for axis in ("right", "up", "forward")])
    turn = np.cross(axes[:, before], axes[:, after]).sum(axis=0) / 2
    way = pose["eye"][after] - pose["eye"][before]
    return {"velocity": way / (2 * seconds), "turning": turn / (2 * seconds)}


class Camera:
    def __init__(self, settings: Settings, seed: int, loop: Loop | None) -> None:
        self._rumble = settings.rumble / 100
        self._sway = Waves(dice(seed, "sway"), SWAY_WAVES, loop)
        self._bumps = Waves(dice(seed, "bumps"), RUMBLE_WAVES, loop)
        self._wander = Waves(dice(seed, "wander"), WANDER_WAVES, loop)
        self._nod = Waves(dice(seed, "nod"), NOD_WAVES, loop)

    def poses(self, course: Floats, times: Times, positions: Floats) -> dict[str, Floats]:
        """Fields of POSE, for each time and the position that the car is in then."""
        car = glide(course, positions)
        heart, onwards, speed = (car[:, COURSE[name]] for name in ("heart", "forward", "speed"))
        rolled, lean = car[:, COURSE["right"]], car[:, COURSE["lean"]]
        upright = np.cross(onwards, rolled)
        track_right, track_up = tilted(rolled, upright, lean)
        head_right, head_up = tilted(rolled, upright, LEAN * lean)

        sought = positions + (AIM_METRES + AIM_SECONDS * speed) / STEP
        ahead = glide(course, sought)
        aim = unit(ahead[:, COURSE["heart"]] - heart)
        aside = aim - onwards * dot(aim, onwards)
        aside /= np.sqrt(1 + dot(aside, aside) / WIDEST_AIM**2)
        bump = (self._rumble * np.tanh(speed / CRUISE) * self._bumps(times))[:, None]
        aside += head_up * (AIM_LIFT + self._nod(times)[:, None] + RUMBLE_NOD * bump)
        forward = unit(onwards + aside + head_right * self._wander(times)[:, None])
        right = unit(head_right - forward * dot(head_right, forward))

        eye = heart + track_right * self._sway(times)[:, None] + track_up * bump
        over = np.tile(eye[:, ::2], 2) - car[:, COURSE["slip"]]
        return {
            "eye": eye,
            "position": positions,
            "right": right,
            "widening": 1 + WIDENING * (speed - CRUISE),
            "up": np.cross(forward, right),
            "speed": speed,
            "forward": forward,
            "alignment": dot(forward, onwards)[:, 0],
            "over": over - over[0] + over[0] % np.repeat(GROUND_TILES, 2),
        }
