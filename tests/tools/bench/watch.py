"""Measures any hack from outside: it draws in our window, and XDamage tells us of each frame."""

import select
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import psutil
from Xlib import X
from Xlib.ext import damage

from tests import rigs


@dataclass(frozen=True)
class Run:
    intervals: np.ndarray  # seconds between frames
    load: float  # cores
    memory: int  # resident bytes at the end

    @property
    def fps(self):
        return len(self.intervals) / self.intervals.sum()

    @property
    def cpu_per_frame(self):
        return self.load / self.fps

    @property
    def unevenness(self):
        return np.percentile(self.intervals, 99) / np.median(self.intervals)


def frame_times(display, seconds):
    """Yields the time of each frame. One may arrive in strips, the first of them at 0, 0."""
    deadline = time.perf_counter() + seconds
    while (left := deadline - time.perf_counter()) > 0:
        if not display.pending_events():
            select.select([display], [], [], left)
            continue
        event = display.next_event()
        is_damage = event.type == display.extension_event.DamageNotify
        if is_damage and event.area.x == event.area.y == 0:
            yield time.perf_counter()


@contextmanager
def hosted(display, command, size):
    """Runs a hack in a window of this size, or with no size lets it open its own at 0, 0."""
    window = rigs.own_window(display, *size) if size else display.screen().root
    display.damage_query_version()
    watcher = window.damage_create(damage.DamageReportRawRectangles)
    display.sync()
    list(frame_times(display, 0.05))
    env = rigs.environment(DISPLAY=display.get_display_name(), XSCREENSAVER_WINDOW=hex(window.id))
    launch = time.perf_counter()
    with rigs.running(command, env=env, stderr=subprocess.DEVNULL) as hack:
        yield window, psutil.Process(hack.pid), launch
    display.damage_destroy(watcher)
    if size:
        window.destroy()
    display.sync()


def _measure(display, process, seconds):
    before = sum(process.cpu_times()[:2])
    times = list(frame_times(display, seconds))
    load = (sum(process.cpu_times()[:2]) - before) / seconds
    return Run(np.diff(times), load, process.memory_info().rss)


def watch(display, command, size, seconds, settle=1.0):
    with hosted(display, command, size) as (_, process, _):
        next(frame_times(display, 20))
        list(frame_times(display, settle))
        return _measure(display, process, seconds)


def load_when_unmapped(display, command, size, seconds):
    with hosted(display, command, size) as (window, process, _):
        next(frame_times(display, 20))
        window.unmap()
        display.sync()
        list(frame_times(display, 1))
        return _measure(display, process, seconds).load


def first_frame(display, command, size):
    """Seconds from launch to the first light: stock hacks clear their window well before that."""
    with hosted(display, command, size) as (window, _, launch):
        for now in frame_times(display, 20):
            row = window.get_image(0, size[1] * 3 // 4, size[0], 1, X.ZPixmap, 0xFFFFFF)
            if any(row.data):
                return now - launch
    raise TimeoutError(command)
