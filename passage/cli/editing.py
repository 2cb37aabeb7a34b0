"""What `passage install` and `passage uninstall` have in common."""

import argparse
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from passage.cli.arguments import Parser
from passage.errors import PassageError, UsageError
from passage.files import File, failing_to, is_root, refuse_anothers_home, replacing
from passage.hosts import session
from passage.hosts.xscreensaver import prefs, system


def read_arguments(parser: Parser, words: Sequence[str]) -> argparse.Namespace:
    add = parser.add_argument
    add("--dry-run", action="store_true", help="print the change without making it")
    add("--system", action="store_true", help="the files that need root, for xscreensaver and MATE")
    add("--prefix", metavar="DIR", help=f"with --system: the man page's prefix ({system.PREFIX})")
    add("--destdir", metavar="DIR", help="with --system: a staging folder that stands for /")
    arguments = parser.read(words)
    if arguments.system and not session.is_linux():
        raise UsageError("--system is for xscreensaver, MATE and Xfce on Linux: leave it out")
    if not arguments.system:
        if arguments.prefix or arguments.destdir:
            raise UsageError("--prefix and --destdir go with --system")
        if is_root() and os.environ.get("SUDO_USER", "root") != "root":
            raise UsageError("a screensaver is your own: leave out sudo, or add --system")
        refuse_anothers_home()
    arguments.prefix = Path(arguments.prefix or system.PREFIX).resolve()
    arguments.destdir = Path(arguments.destdir or system.ROOT).resolve()
    return arguments


def say(text: str) -> None:
    """Print text that may hold bytes from the user's file or paths, in whatever encoding."""
    print(os.fsencode(text).decode(errors="backslashreplace"))


def _diff(path: Path, new: bytes) -> str:
    # Not difflib: on a long list it takes quadratic time, and it mangles a missing final newline.
    command = ["diff", "-uN", "--label", str(path), "--label", str(path), str(path), "-"]
    with failing_to("run diff on", path):
        return os.fsdecode(subprocess.run(command, input=new, stdout=subprocess.PIPE).stdout)


def save(old: bytes, new: bytes, dry_run: bool) -> None:
    path = prefs.user_file()
    if new == old:
        return
    if len(new) > prefs.MAX_BYTES:
        raise PassageError(f"{path} would grow past 1 MB; a normal one is about 10 kB")
    if dry_run:
        say(_diff(path, new))
        return
    with replacing(path) as draft:
        draft.write_bytes(new)


def write(file: File) -> None:
    with failing_to("write", file.path):
        file.path.parent.mkdir(parents=True, exist_ok=True)
        if file.path.is_symlink():  # made by hand; what it points to is not ours to overwrite
            file.path.unlink()
        with replacing(file.path) as draft:
            draft.write_bytes(file.content)
        file.path.chmod(file.mode)


def place(file: File, dry_run: bool) -> None:
    if not dry_run:
        write(file)
    say(f"{'Would write' if dry_run else 'Wrote'} {file.path}")


def delete(path: Path, dry_run: bool) -> None:
    if not dry_run:
        with failing_to("remove", path):
            path.unlink()
    say(f"{'Would remove' if dry_run else 'Removed'} {path}")


def warn_of_open_settings(command: str) -> None:
    if session.settings_are_open():
        say(
            "xscreensaver's settings window is open and would overwrite this change. "
            f"Close it, then run `passage {command}` again."
        )
