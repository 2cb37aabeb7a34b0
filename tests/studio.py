"""Frames of the ride, drawn in this process, and the moments at which each chapter plays."""

from contextlib import closing
from itertools import count, islice

import numpy as np

from passage.backends.offscreen import Offscreen
from passage.gl import GL
from passage.gl.context import read_pixels
from passage.player.loop import play
from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.settings.chapters import CHAPTERS
from passage.settings.options import settings_from
from passage.settings.times import SECOND
from passage.tunnel.phase import Times
from passage.tunnel.pieces import TICKS
from passage.tunnel.programme import Programme
from passage.tunnel.ride import Ride
from passage.tunnel.world import STAY, World


def chapter_start(name, seed):
    """Seconds into the ride at which it first takes over from the one before."""
    programme = Programme((), seed)
    slots = map(programme.slot, count())
    return next(
        slot.start / SECOND + 3 for slot in slots if slot.name == name and slot.start > -4e9
    )


def scene_starts(seed):
    """The name of each scene, and the second at which it has taken over."""
    for name, chapter in CHAPTERS.items():
        for n in range(len(chapter.scenes)):
            start = chapter_start(name, seed) + sum(scene.seconds for scene in chapter.scenes[:n])
            yield (f"{name} {n + 1}" if n else name), start


def element_span(name, seed, **options):
    """The seconds at which the car first enters and leaves an element or a drive."""
    ride = Ride(settings_from(options), seed)
    for number in range(1, 200):
        if ticks := [tick for tick, each in enumerate(ride.leg(number).names) if each == name]:
            start = ride.programme.slot(number).start / SECOND
            return start + ticks[0] / TICKS, start + ticks[-1] / TICKS
    raise LookupError(name)


def visit_with(name, seed, world="lake"):
    """The second at which the first visit with this weather or rare sight is well under way."""
    visits = World(settings_from({"world": world}), seed, None)
    times = (Times(n * STAY + 30 * SECOND, np.zeros(1)) for n in count())
    return next(time.epoch / SECOND for time in times if visits.at(time)[name][0])


def clip(size, rate, frames, yaw=0.0, period=0, **options):
    """Yields RGB frames, `rate` to a second, as seen by a rider who looks so far to the right."""
    playback = Playback(settings_from({"seed": 1, "view": "ride"} | options), period)
    playback.gaze.turn_to(yaw, 0.0)
    playback.gaze.advance(10 * SECOND)
    with closing(Offscreen(size)) as backend:
        for _ in islice(play(backend, Painter(playback), round(SECOND / rate)), frames):
            yield read_pixels(*size)[..., :3]
            assert GL.glGetError() == GL.GL_NO_ERROR


def still(size=(320, 180), at=0.0, **options):
    [picture] = clip(size, 1, 1, start=round(at * SECOND), **options)
    return picture
