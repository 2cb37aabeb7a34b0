"""Checks that this copy of Passage is safe for a system-wide launcher to start.

Every user must be able to run it, and only root to change it.
"""

import os
import stat
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from passage.install.launcher import PACKAGE

ROOT = 0
ANYONE = -1


@cache
def _members(group: int) -> set[int]:
    import grp
    import pwd

    names = {name for each in grp.getgrall() if each.gr_gid == group for name in each.gr_mem}
    return {user.pw_uid for user in pwd.getpwall() if user.pw_gid == group or user.pw_name in names}


def _writers(path: Path, on_the_way: bool) -> set[int]:
    found = path.lstat()
    mode, writers = found.st_mode, {found.st_uid}
    # A link's mode is unused, and in a sticky folder such as /tmp only owners can replace files.
    if stat.S_ISLNK(mode) or (on_the_way and mode & stat.S_ISVTX):
        return writers
    if mode & stat.S_IWGRP:  # with an ACL, this bit may stand for any user that the ACL names
        listed = "system.posix_acl_access" in os.listxattr(path)
        writers |= {ANYONE} if listed else _members(found.st_gid)
    return writers | {ANYONE} if mode & stat.S_IWOTH else writers


def _contents(part: Path) -> Iterator[Path]:
    yield part
    if part == PACKAGE or (part / "pyvenv.cfg").exists():
        yield from part.rglob("*")


def objection(destdir: Path) -> str | None:
    """The reason not to trust this copy, if any. Staged files are judged as if installed."""
    staged = destdir != Path("/")
    trusted = {ROOT, os.geteuid()} if staged else {ROOT}  # a package's files become root's
    parts = PACKAGE, Path(sys.prefix), Path(sys.base_prefix), Path(sys.executable)
    for part in map(Path.resolve, parts):
        top = destdir if part.is_relative_to(destdir) else Path("/")
        way = [each for each in part.parents if top in each.parents]
        if Path.home() in way:
            return f"{part} lies in a home folder"
        for path in (*way, part):
            if not path.stat().st_mode & stat.S_IXOTH:
                return f"{path} is closed to other users"
        for path in (*way, *_contents(part)):
            if _writers(path, path in way) - trusted:
                return f"others than root can change {path}"
    return None
