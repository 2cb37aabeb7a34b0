"""The moves that elements are made of: a force on the rider goes in, and a rise and fall comes out.

Seen from the side, with the turns unrolled, a coasting car obeys

    speed' = -g sin(pitch)        pitch' = g pull / speed

where `pull` is the force, in g, that the curve of the track adds to the rider's weight. Turning
about the vertical changes neither. The pitch is free to pass the vertical: a loop ends at 360.
"""

import math
from typing import NamedTuple

import numpy as np

from passage.tunnel.curves import Floats, ease, integral, swell

GRAVITY = 9.81  # m/s²
PROGRESS = np.linspace(0, 1, 257)  # through a move
ROUNDS = 7  # of guessing a bend's speeds. However few, it ends at its pitch with its energy whole.
LAUNCH_RAMP = 0.25  # share of a launch over which its push builds up, and again dies away

Grip = tuple[float, float]  # of the chain at the start and the end: 1 holds the speed steady


class Profile(NamedTuple):
    """A move, or several, at a row of moments."""

    seconds: Floats
    speed: Floats  # m/s
    pitch: Floats  # rad
    slant: Floats  # rad to the right, out of the vertical plane
    chain: Floats  # 0 to 1: how far each of these is at work
    launch: Floats


def _grip(chain: Grip) -> Floats:
    return chain[0] + (chain[1] - chain[0]) * ease(PROGRESS)


class Bend(NamedTuple):
    """Curves up or down to a pitch."""

    pitch: float  # degrees
    pulls: tuple[float, ...]  # g, at even steps through it
    ramp: float = 0.4  # share of it over which the pull builds up, and again dies away
    slant: float = 0.0  # degrees, by which a loop steps aside
    chain: Grip = (0, 0)

    def ridden(self, speed: float, pitch: float) -> Profile:
        """Each round takes the pitches from the speeds, and then the speeds from the pitches."""
        onset, grip = swell(PROGRESS, self.ramp), _grip(self.chain)
        steps = PROGRESS * (len(self.pulls) - 1)
        pull = self.pulls[0] + sum(
            change * ease(steps - n) for n, change in enumerate(np.diff(self.pulls))
        )
        slant = math.radians(self.slant) * onset
        fall = GRAVITY * np.cos(slant) * (1 - grip)
        turn = math.radians(self.pitch) - pitch
        speeds = np.full_like(PROGRESS, speed)
        for _ in range(ROUNDS):
            turned = integral(GRAVITY * pull * onset / speeds, PROGRESS[1])
            seconds = abs(turn) / turned[-1]
            pitches = pitch + turn * turned / turned[-1]
            slowed = integral(fall * np.sin(pitches), seconds * PROGRESS[1])
            speeds = np.maximum(speed - slowed, speeds / 2)  # an early guess may stall the car
        return Profile(seconds * PROGRESS, speed - slowed, pitches, slant, grip, 0 * grip)


class Straight(NamedTuple):
    """Holds its pitch for a time, or else until the car has a speed."""

    seconds: float = 0.0
    speed: float = 0.0  # m/s
    push: float = 0.0  # g, of a launch
    chain: Grip = (0, 0)

    def ridden(self, speed: float, pitch: float) -> Profile:
        onset, grip = swell(PROGRESS, LAUNCH_RAMP) * bool(self.push), _grip(self.chain)
        gained = integral(GRAVITY * (self.push * onset - math.sin(pitch) * (1 - grip)), PROGRESS[1])
        seconds = self.seconds or (self.speed - speed) / gained[-1]
        level = np.zeros_like(PROGRESS)
        return Profile(
            seconds * PROGRESS, speed + seconds * gained, level + pitch, level, grip, onset
        )


Move = Bend | Straight


def ride_through(moves: tuple[Move, ...], speed: float) -> tuple[Profile, Floats]:
    """The profile from a level start, and the seconds at which each move begins and all end."""
    profiles, starts, pitch = [], [0.0], 0.0
    for move in moves:
        profile = move.ridden(speed, pitch)
        if not (profile.seconds[-1] > 0 and profile.speed.min() > 0):
            raise ValueError(f"a car that comes at {speed:.1f} m/s cannot ride {move}")
        profiles.append(profile._replace(seconds=starts[-1] + profile.seconds))
        starts.append(starts[-1] + profile.seconds[-1])
        speed, pitch = profile.speed[-1], profile.pitch[-1]
    return Profile(*np.hstack(profiles)), np.array(starts)
