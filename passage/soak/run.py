"""Rides in the real loop and takes the measurements: first the spot checks, then the run."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tqdm import tqdm

from passage.backends import Backend
from passage.gl.context import renderer_name
from passage.platforms.surface import View
from passage.player.loop import play
from passage.player.painter import Painter
from passage.settings.times import SECOND, UNITS
from passage.soak import motion
from passage.soak.motion import Moment
from passage.soak.picture import PictureMeter, capture, thumbnail
from passage.soak.process import Meter
from passage.soak.record import Record
from passage.tunnel.programme import DECK_SECONDS

FAST_FPS = 60
FAST_STEP = -(-SECOND // FAST_FPS)  # rounded up, so that 60 of them reach a second
# The least ride time between two samples; any closer, and jerk is mostly rounding error.
CLOSEST = SECOND // 70
LONGEST_GAP = 2 * SECOND  # a gap between frames, as during a suspend, counts as no longer than this
AGES = {
    "start": 0,
    "12 hours": 12 * UNITS["h"],
    "30 days": 30 * UNITS["d"],
    "1 year": UNITS["y"],
    "10 years": 10 * UNITS["y"],
    "100 years": 100 * UNITS["y"],
}
SPOT_FPS = 20
SPOT_PICTURES = 4  # at each age, a second of ride apart
THUMBNAILS = 24  # at most
PROGRESS = "{percentage:3.0f}%|{bar}| {n_fmt} of {total_fmt} s, {remaining} to go"


class Spot(NamedTuple):
    age: str
    record: Record
    thumbnail: bytes


@dataclass
class Log:
    """Filled as the soak goes, so that there is something to report however it ends."""

    spots: list[Spot] = field(default_factory=list)
    record: Record = field(default_factory=Record)
    thumbnails: list[tuple[int, bytes]] = field(default_factory=list)  # second of the run, JPEG
    size: tuple[int, int] = (0, 0)
    renderer: str = ""
    frames: int = 0
    seconds: float = 0.0  # of the run
    took: float = 0.0  # s by the clock
    complete: bool = False
    stopped: str = ""  # why it ended early

    def stop(self, reason: str) -> None:
        self.stopped = self.stopped or reason


@dataclass(frozen=True)
class Stoppable:
    """A backend that also ends when the log says so, even while it has nothing to draw."""

    backend: Backend
    log: Log

    def poll(self, timeout: float) -> bool:
        if not self.log.stopped and not self.backend.poll(timeout):
            self.log.stop("the window was closed")
        return not self.log.stopped

    def views(self) -> Sequence[View]:
        """Return the first view, marked visible so that the run goes on if the screen blanks."""
        return [view._replace(is_visible=True) for view in self.backend.views()[:1]]

    def close(self) -> None:
        self.backend.close()


def _spot(backend: Backend, painter: Painter, log: Log, age: str) -> Spot | None:
    playback = painter.playback
    record, pictures, start = Record(), PictureMeter(), AGES[age] * SECOND
    moments = []
    for n in range(DECK_SECONDS * SPOT_FPS):
        playback.clock.time = start + n * SECOND // SPOT_FPS
        moments.append(Moment(playback.clock.time, playback.frame()))
    record.add(0, motion.measure(moments))

    playback.clock.time = start
    for n, view in enumerate(play(backend, painter, round(SECOND / playback.clock.rate.value)), 1):
        picture, log.size = capture(view), (view.width, view.height)
        record.add(0, pictures.read(picture, playback.clock.time))
        if n == SPOT_PICTURES:
            log.renderer = renderer_name()
            return Spot(age, record, thumbnail(picture))
    return None


def check_spots(backend: Backend, painter: Painter, log: Log) -> None:
    """Check the ride at each age.

    These checks come first, so that they are in every report and warm the driver up for the run.
    """
    for age in AGES:
        if not (spot := _spot(backend, painter, log, age)):
            break
        log.spots.append(spot)
    painter.playback.restart()


def ride(
    backend: Backend, painter: Painter, log: Log, meter: Meter, duration: int, fast: bool
) -> None:
    """Ride for the duration, and take measurements once a second.

    The camera is recorded for every frame, while the picture and the process are only sampled.
    """
    playback = painter.playback
    pictures, moments = PictureMeter(), list[Moment]()
    began = last = time.monotonic_ns()
    elapsed, next_sample, between_thumbnails = 0, SECOND, 1
    with tqdm(total=duration // SECOND, bar_format=PROGRESS, leave=False, disable=None) as progress:
        for view in play(backend, painter, FAST_STEP if fast else 0):
            log.frames += 1
            if not moments or playback.clock.time - moments[-1].time >= CLOSEST:
                moments.append(Moment(playback.clock.time, playback.frame()))
            now = time.monotonic_ns()
            elapsed += FAST_STEP if fast else min(now - last, LONGEST_GAP)
            last = now
            if elapsed < min(next_sample, duration):
                continue

            second, picture = elapsed // SECOND, capture(view)
            log.size = view.width, view.height
            readings = {**motion.measure(moments), **pictures.read(picture, playback.clock.time)}
            log.record.add(second - 1, {**readings, **meter.read(log.frames)})
            del moments[: -motion.OVERLAP]
            log.seconds, log.took = elapsed / SECOND, (now - began) / SECOND
            if second >= (len(log.thumbnails) + 1) * between_thumbnails:
                log.thumbnails.append((second, thumbnail(picture)))
            if len(log.thumbnails) > THUMBNAILS:
                del log.thumbnails[::2]
                between_thumbnails *= 2
            progress.update(second - progress.n)
            next_sample = (second + 1) * SECOND
            if elapsed >= duration:
                log.complete = True
                return
