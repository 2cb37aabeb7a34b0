"""Lock files. They allow only one writer of a file, one watcher, and one ride of each kind."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PATIENCE = 2.0  # s that a process gets to end when it is asked to


def _wait_for_lock(path: Path, release: ExitStack) -> None:
    if sys.platform == "win32":
        import msvcrt

        held = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TEMPORARY)
        release.callback(os.close, held)
        msvcrt.locking(held, msvcrt.LK_LOCK, 1)
    else:
        import fcntl

        held = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW, 0o600)
        release.callback(os.close, held)
        fcntl.flock(held, fcntl.LOCK_EX)
        if os.fstat(held).st_nlink:
            release.callback(path.unlink, missing_ok=True)
        else:  # the process that we waited for has removed the file
            _wait_for_lock(path, release)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for the lock, and remove its file afterwards.

    Where no lock can be had, as in a read-only folder, the block runs without one.
    """
    with ExitStack() as release:
        with suppress(OSError):
            _wait_for_lock(path, release)
        yield


def _try_lock(descriptor: int, shared: bool = False) -> bool:
    import fcntl

    try:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        return False
    return True


def hold_lock(path: Path) -> bool:
    """Lock a file until this process ends, and write our process id in it.

    Return False if another process holds the lock.
    """
    held = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    if taken := _try_lock(held):
        os.ftruncate(held, 0)
        os.write(held, b"%d" % os.getpid())
    return taken


def lock_holder(path: Path) -> int | None:
    """Return the id of the process that holds this lock, or None.

    An id that a dead process has left in the file does not count, and nor does another user's file.
    """
    with suppress(FileNotFoundError):
        # With no id there yet, our probe could get in the way of a process that is taking the lock.
        if path.lstat().st_uid == os.getuid() and (pid := path.read_bytes()):
            probe = os.open(path, os.O_RDONLY)
            if not _try_lock(probe, shared=True):  # shared, so that two probes do not clash
                return int(pid)
            os.close(probe)
    return None


def end_holder(path: Path) -> bool:
    """End the process that holds this lock, and wait for it. Return False if there was none."""
    pid = lock_holder(path)
    for number in (signal.SIGTERM, signal.SIGKILL):
        deadline = time.monotonic() + PATIENCE
        if pid and lock_holder(path) == pid:
            with suppress(ProcessLookupError):
                os.kill(pid, number)
            while lock_holder(path) == pid and time.monotonic() < deadline:
                time.sleep(0.02)
    return bool(pid)
