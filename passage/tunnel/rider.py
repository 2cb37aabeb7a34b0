"""The rider's eye."""

import math

import numpy as np

from passage.settings.options import Settings
from passage.tunnel.curves import dot, glide, tilted, unit
from passage.tunnel.leg import COURSE, STEP
from passage.tunnel.phase import Loop, Times, Waves, dice
from passage.tunnel.planner import CRUISE
from passage.tunnel.pose import Fields
from passage.tunnel.survey import Survey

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


class Rider:
    def __init__(self, settings: Settings, seed: int, loop: Loop | None) -> None:
        self._tangent = math.tan(math.radians(settings.fov / 2))
        self._rumble = settings.rumble / 100
        self._sway = Waves(dice(seed, "sway"), SWAY_WAVES, loop)
        self._bumps = Waves(dice(seed, "bumps"), RUMBLE_WAVES, loop)
        self._wander = Waves(dice(seed, "wander"), WANDER_WAVES, loop)
        self._nod = Waves(dice(seed, "nod"), NOD_WAVES, loop)

    def poses(self, survey: Survey, times: Times) -> Fields:
        course, positions = survey.course, survey.positions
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
        return {
            "eye": eye,
            "position": positions,
            "right": right,
            "up": np.cross(forward, right),
            "forward": forward,
            "alignment": dot(forward, onwards)[:, 0],
            "crowding": np.ones_like(speed),
            "framing": np.outer(1 + WIDENING * (speed - CRUISE), [self._tangent] * 2),
        }
