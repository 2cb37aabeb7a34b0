"""Keeps Passage quiet: watches what frames cost, and chooses how many and how fine they are.

Only what our own frames cost counts. Frames that are late because other programs have the
processor, or because a dark monitor takes one a second, are no reason to draw worse ones.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from passage.platforms.power import on_battery
from passage.platforms.surface import View
from passage.player.ladder import FULL_RATE, NEARLY, USUAL_FPS, Step, ladder
from passage.settings.options import Settings
from passage.settings.times import SECOND

BATTERY_FPS = 30
REVIEW = SECOND  # how often the cost is reviewed
LATE = 0.9  # share of the frames asked for, below which the machine is not keeping up
GPU_SHARE = 0.6  # of a frame's time, beyond which a GPU has none to spare
CROWDED = 85  # percent of all cores
SHARED_CORE = 1.7  # how much longer the same work can take while every core is busy
SEVERE = 2.0  # a load of this many times the limit is acted on without a second review
CHEAPEST_CHAPTER = 0.3  # what the cheapest chapter costs, as a share of the dearest

# These count reviews.
BATTERY_CHECK = 15  # from one check of the power supply to the next
PATIENCE = 6  # this many in a row must have had room for a better step, before it is taken
TRIAL = 600  # a step that is regained and lost again within this many has failed its trial
WARINESS = 1800  # for this many after a failed trial, the step needs room for the dearest chapter


def is_crowded() -> bool:
    """Whether nearly every core has been busy since this was last asked."""
    import psutil

    return psutil.cpu_percent() > CROWDED


class Cost(NamedTuple):
    """The seconds that a frame at full detail would take."""

    cpu: float
    gpu: float


class Governor:
    """`step` says what to draw now."""

    def __init__(
        self,
        settings: Settings,
        software: bool,
        unplugged: Callable[[], bool] = on_battery,
        crowded: Callable[[], bool] = is_crowded,
        cpu_clock: Callable[[], int] = time.process_time_ns,
    ) -> None:
        self._settings, self._software = settings, software
        self._unplugged, self._crowded = unplugged, crowded
        self._cpu_clock, self._cpu = cpu_clock, 0
        self._on_battery = unplugged()
        self._reviews = 0
        self._views: Sequence[View] = ()
        self.start_over(0.0)

    @property
    def step(self) -> Step:
        return self._ladder[self._rung]

    @property
    def wants_gpu_time(self) -> bool:
        """Whether to time the coming frame. That stalls the GPU, so it is done once a review."""
        return self._frames == 0 and not self._software and len(self._ladder) > 1

    def _cap(self) -> int:
        if self._settings.max_fps is not None:
            return self._settings.max_fps
        if self._on_battery:
            return BATTERY_FPS
        return FULL_RATE if self._refresh and not self._software else USUAL_FPS

    def watch(self, views: Sequence[View], settings: Settings, is_unusual: bool) -> None:
        """Call before each frame. An unusual one follows a rest, or compiles a shader."""
        old, self._settings = self._settings, settings
        asks_otherwise = old.quality != settings.quality or old.max_fps != settings.max_fps
        if views != self._views or asks_otherwise:
            self._views = views
            self.start_over(views[0].refresh)
        elif is_unusual:  # the time since the last frame tells nothing
            self._begin_review()

    def start_over(self, refresh: float) -> None:
        """Forget what frames have cost, as when the window has another size or monitor."""
        self._refresh = refresh
        self._ladder = ladder(
            self._settings.quality, self._cap(), refresh, self._software, self._on_battery
        )
        self._rung = self._strained = 0
        self._easing = False  # while the detail changes, a review would mislead
        self._costs: deque[Cost] = deque(maxlen=PATIENCE)
        self._on_trial_until = [0] * len(self._ladder)
        self._wary_until = [0] * len(self._ladder)
        self._begin_review()

    def _begin_review(self) -> None:
        self._frames, self._gpu = -1, 0.0  # the first frame only starts the stopwatch

    @contextmanager
    def presenting(self) -> Iterator[None]:
        """A GPU's driver may spin while it waits for the screen, as NVIDIA's does on Windows.

        A cheaper frame would only make it spin for longer, so that time is not counted as load.
        """
        before = self._cpu_clock()
        yield
        if not self._software:
            self._cpu += self._cpu_clock() - before

    def count_frame(self, now: int, gpu: float) -> None:
        """`gpu` is the seconds that the frame took, if it was timed."""
        self._frames += 1
        self._gpu += gpu
        if not self._frames:
            self._since, self._cpu = now, self._cpu_clock()
        elif (span := now - self._since) >= REVIEW:
            load = (self._cpu_clock() - self._cpu) / span
            self.review(load, self._frames * SECOND / span, self._gpu)
            self._begin_review()

    def review(self, load: float, fps: float, gpu: float) -> None:
        self._reviews += 1
        if self._reviews % BATTERY_CHECK == 0 and self._unplugged() != self._on_battery:
            self._on_battery = not self._on_battery
            self.start_over(self._refresh)
        elif self._easing:
            self._easing = False
        elif len(self._ladder) > 1:
            self._costs.append(Cost(load / fps / self._cpu_work(self.step), gpu / self.step.work))
            self._judge(load, fps, gpu)

    def _cpu_work(self, step: Step) -> float:
        return step.work if self._software else 1.0

    def _saves_cpu(self, rung: int) -> bool:
        """Whether this step is lighter on the processor than the one above it.

        With a GPU only a lower frame rate is, so detail is never given up for the load. But `ultra`
        is, since the lower rates come after it.
        """
        above, step = self._ladder[rung - 1], self._ladder[min(rung, len(self._ladder) - 1)]
        return self._software or step.fps < above.fps or above.quality == "ultra"

    def _judge(self, load: float, fps: float, gpu: float) -> None:
        step = self.step
        load *= self._saves_cpu(self._rung + 1)
        strain = load / step.load
        # A GPU slows its clock to suit the work, so a usual step is judged only when late.
        late = fps < LATE * step.fps
        if late or step.fps > USUAL_FPS * NEARLY or step.quality == "ultra":
            strain = max(strain, gpu * step.fps / GPU_SHARE)
        if strain > 1 and self._crowded():
            strain /= SHARED_CORE
        self._strained = self._strained + 1 if strain > 1 else 0

        if self._strained > 1 or load > SEVERE * step.load:  # one bad second may be chance
            self._step_down()
        elif len(self._costs) == PATIENCE and not late:
            self._step_up()

    def _step_down(self) -> None:
        if self._rung + 1 < len(self._ladder):
            if self._reviews < self._on_trial_until[self._rung]:
                self._wary_until[self._rung] = self._reviews + WARINESS
            self._move(self._rung + 1)

    def _step_up(self) -> None:
        """Go to the best step that would have had room for each of the last few reviews."""
        cpu, gpu = map(max, zip(*self._costs, strict=True))
        best = self._rung
        for rung in reversed(range(self._rung)):
            step = self._ladder[rung]
            load = cpu * self._cpu_work(step) * self._saves_cpu(rung + 1)
            strain = step.fps * max(load / step.load, gpu * step.work / GPU_SHARE)
            if strain > (CHEAPEST_CHAPTER if self._reviews < self._wary_until[rung] else 1):
                break
            best, self._on_trial_until[rung] = rung, self._reviews + TRIAL
        if best != self._rung:
            self._costs.clear()
            self._move(best)

    def _move(self, rung: int) -> None:
        self._easing = self._ladder[rung].quality != self.step.quality
        self._rung, self._strained = rung, 0
