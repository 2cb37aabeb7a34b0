"""Lock files, which keep to one watcher in a session and one fullscreen ride on a display."""

import os
from contextlib import suppress
from pathlib import Path


def _try_lock(descriptor: int) -> bool:
    import fcntl

    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        return False
    return True


def hold_lock(path: Path) -> bool:
    """Lock a file until this process ends, and leave its id there. False if another has it."""
    held = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    if taken := _try_lock(held):
        os.ftruncate(held, 0)
        os.write(held, b"%d" % os.getpid())
    return taken


def lock_holder(path: Path) -> int | None:
    """The process that has `hold_lock`. An id that a dead one has left does not count."""
    with suppress(FileNotFoundError):
        # Until there is an id, someone may be about to take the lock, and a look would foil that.
        if pid := path.read_bytes():
            probe = os.open(path, os.O_RDONLY)
            if not _try_lock(probe):
                return int(pid)
            os.close(probe)
    return None
