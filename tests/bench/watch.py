"""Measures any hack from outside: it draws in our window, and XDamage tells us of each frame."""

import select
import subprocess
import time
from dataclasses import dataclass

import numpy as np
import psutil
from Xlib.ext import damage

from tests import rigs


@dataclass(frozen=True)
class Run:
    first_frame: float  # seconds from launch
    intervals: np.ndarray  # seconds between frames
    cpu: float  # seconds that the hack used during those intervals
    memory: int  # resident bytes at the end

    @property
    def fps(self):
        return len(self.intervals) / self.intervals.sum()

    @property
    def cpu_per_frame(self):
        return self.cpu / len(self.intervals)

    @property
    def load(self):
        return self.cpu / self.intervals.sum()


def frame_times(display, seconds):
    """Yields the time of each frame. A frame may arrive in strips, the first of which is at y=0."""
    deadline = time.perf_counter() + seconds
    while (left := deadline - time.perf_counter()) > 0:
        if not display.pending_events():
            select.select([display], [], [], left)
            continue
        event = display.next_event()
        if event.type == display.extension_event.DamageNotify and event.area.y == 0:
            yield time.perf_counter()


def watch(display, command, size, seconds, settle=0.5):
    window = rigs.own_window(display, *size)
    display.damage_query_version()
    window.damage_create(damage.DamageReportRawRectangles)
    display.sync()
    list(frame_times(display, 0.05))
    env = rigs.environment(DISPLAY=display.get_display_name(), XSCREENSAVER_WINDOW=hex(window.id))
    launch = time.perf_counter()
    with rigs.running(command, env=env, stderr=subprocess.DEVNULL) as hack:
        process = psutil.Process(hack.pid)
        first = next(frame_times(display, 20))
        list(frame_times(display, settle))
        before = sum(process.cpu_times()[:2])
        times = list(frame_times(display, seconds))
        cpu = sum(process.cpu_times()[:2]) - before
        memory = process.memory_info().rss
    window.destroy()
    display.sync()
    return Run(first - launch, np.diff(times), cpu * (times[-1] - times[0]) / seconds, memory)
