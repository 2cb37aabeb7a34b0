"""Measures the memory, files and threads of the process, and the cost of its frames."""

import sys
import time
from contextlib import suppress

import psutil

from passage.soak.record import Readings

MB = 1e6


class Meter:
    def __init__(self, server_pid: int | None) -> None:
        self._process = psutil.Process()
        self._server_pid = server_pid
        self._frames, self._cpu, self._wall = 0, time.process_time(), time.monotonic()

    def read(self, frames: int) -> Readings:
        """Take a reading. `frames` is the number of frames drawn since the run began."""
        process, cpu, wall = self._process, time.process_time(), time.monotonic()
        if sys.platform == "win32":
            files = process.num_handles()
        else:
            files = process.num_fds()
        readings = {
            "memory": process.memory_info().rss / MB,
            "open files": files,
            "threads": process.num_threads(),
            # Processor time, so that other programs' load is not taken for a slowing of ours.
            "frame time": 1000 * (cpu - self._cpu) / (frames - self._frames),
            "frame rate": (frames - self._frames) / (wall - self._wall),
        }
        self._frames, self._cpu, self._wall = frames, cpu, wall
        if self._server_pid:
            with suppress(psutil.Error):  # it may be hidden from us, or have just died
                readings["X server memory"] = (
                    psutil.Process(self._server_pid).memory_info().rss / MB
                )
        return readings
