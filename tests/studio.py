"""Frames of the ride, drawn in this process, and the moments at which each chapter plays."""

from contextlib import closing
from itertools import islice

from passage.backends.offscreen import Offscreen
from passage.gl import GL
from passage.gl.context import read_pixels
from passage.player.loop import play
from passage.player.painter import Painter
from passage.player.show import Show
from passage.settings.options import settings_from
from passage.settings.times import SECOND
from passage.tunnel.chapters import CHAPTERS
from passage.tunnel.programme import chapter_order


def chapter_start(name, seed):
    """Seconds into the ride at which it has taken over from the one before."""
    order = chapter_order(seed, 0)
    return sum(scene.seconds for each in order[: order.index(name)] for scene in CHAPTERS[each])


def scene_starts(seed):
    """The name of each scene, and the second at which it starts."""
    for name, scenes in CHAPTERS.items():
        for n in range(len(scenes)):
            start = chapter_start(name, seed) + sum(scene.seconds for scene in scenes[:n])
            yield (f"{name} {n + 1}" if n else name), start


def clip(size, rate, count, **options):
    """Yields RGB frames, `rate` to a second."""
    show = Show(settings_from({"seed": 1} | options))
    with closing(Offscreen(size)) as backend:
        for _ in islice(play(backend, Painter(show), round(SECOND / rate)), count):
            yield read_pixels(*size)[..., :3]
            assert GL.glGetError() == GL.GL_NO_ERROR


def still(size=(320, 180), at=0.0, **options):
    [picture] = clip(size, 1, 1, start=round(at * SECOND), **options)
    return picture
