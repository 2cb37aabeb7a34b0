"""Writing a file so that a failure leaves what was there before."""

import errno
import os
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from passage.errors import PassageError, UsageError
from passage.locks import locked

_in_use: set[Path] = set()  # the drafts and lock files of this process


@dataclass(frozen=True)
class File:
    path: Path
    content: bytes
    mode: int = 0o644


@contextmanager
def failing_to(verb: str, path: Path) -> Iterator[None]:
    """Turn an OSError into one line that names the file and the cause."""
    try:
        yield
    except OSError as error:
        raise PassageError(f"cannot {verb} {path}: {error.strerror or error}") from None


def _existing(target: Path) -> os.stat_result | None:
    try:
        found = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(found.st_mode):
        raise OSError(errno.EINVAL, "it is not a regular file")
    # A rename can replace a read-only file, and os.access lets root write anything, so check the
    # permission bits as well.
    if not found.st_mode & 0o222:
        raise OSError(errno.EACCES, "it is read-only")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only to you; `sudo chown` can make it yours")
    return found


def _inherit(draft: Path, old: os.stat_result) -> None:
    new = draft.stat()
    mode = stat.S_IMODE(old.st_mode)
    if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
        with suppress(PermissionError):  # only root may give a file away, or to a foreign group
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
        if draft.stat().st_gid != old.st_gid:  # the new group gets only the rights of others
            mode &= ~0o070 | (mode & 0o007) << 3
    draft.chmod(mode)


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def refuse_anothers_home() -> None:
    """Under `su` or `sudo -E`, root would write files that the home's owner could not change."""
    home = Path.home()
    if is_root() and home.exists() and home.stat().st_uid:
        raise UsageError(f"you are root, but {home} is another user's home: run this as that user")


def _beside(path: Path, suffix: str) -> Path:
    """Return a hidden path beside a file.

    It is the same each time, so that a later run finds what a killed one left behind.
    """
    target = Path(os.path.realpath(path))
    return target.parent / f".passage-{zlib.crc32(os.fsencode(target.name)):08x}{suffix}"


@contextmanager
def editing(path: Path) -> Iterator[None]:
    """Keep other Passage processes from writing this file between our reading and writing it."""
    if (lock := _beside(path, ".lock")) in _in_use:
        yield
        return
    with locked(lock):
        _in_use.add(lock)
        try:
            yield
        finally:
            _in_use.remove(lock)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields an empty file with the same suffix, which replaces `path` if all goes well.

    A symlink is followed, and an existing file's mode is kept, and its owner as far as we may.
    """
    with failing_to("write", path), editing(path):
        target, draft = Path(os.path.realpath(path)), _beside(path, f"-draft{path.suffix}")
        old = _existing(target)
        _in_use.add(draft)
        try:
            draft.unlink(missing_ok=True)  # a write that was killed may have left one
            draft.touch(0o600 if old else 0o666, exist_ok=False)
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            if old:
                _inherit(draft, old)
            draft.replace(target)
        finally:
            _in_use.remove(draft)
            draft.unlink(missing_ok=True)


def discard_drafts() -> None:
    for path in _in_use:
        with suppress(OSError):  # Windows keeps a file that is open
            path.unlink()


def data_folder() -> Path:
    """Where Passage keeps what it installs for one user."""
    from platformdirs import user_data_path  # late: `make uninstall` runs with no dependencies

    return user_data_path("passage", appauthor=False)


def remove(*paths: Path) -> None:
    """Remove these files, and the folder of each, if that leaves it empty."""
    for path in paths:
        with failing_to("remove", path):
            path.unlink(missing_ok=True)
        with suppress(OSError):
            path.parent.rmdir()
