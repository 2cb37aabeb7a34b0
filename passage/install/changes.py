"""Makes changes to the user's files and reports them. A dry run only reports them."""

import os
import subprocess
from pathlib import Path

from passage.errors import PassageError
from passage.files import File, failing_to, replacing
from passage.install import hosts
from passage.install.xscreensaver import prefs


def say(text: str) -> None:
    """Print text that may hold bytes from the user's file or paths, in whatever encoding."""
    print(os.fsencode(text).decode(errors="backslashreplace"))


def _diff(path: Path, new: bytes) -> str:
    # Not difflib: on a long list it takes quadratic time, and it mangles a missing final newline.
    command = ["diff", "-uN", "--label", str(path), "--label", str(path), str(path), "-"]
    with failing_to("run diff on", path):
        return os.fsdecode(subprocess.run(command, input=new, stdout=subprocess.PIPE).stdout)


def save_prefs(old: bytes, new: bytes, dry_run: bool) -> None:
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
        if file.path.is_symlink():  # the user made the link, so do not overwrite its target
            file.path.unlink()
        with replacing(file.path) as draft:
            draft.write_bytes(file.content)
        file.path.chmod(file.mode)


def write_and_say(file: File, dry_run: bool) -> None:
    if not dry_run:
        write(file)
    say(f"{'Would write' if dry_run else 'Wrote'} {file.path}")


def delete(path: Path, dry_run: bool) -> None:
    if not dry_run:
        with failing_to("remove", path):
            path.unlink()
    say(f"{'Would remove' if dry_run else 'Removed'} {path}")


def warn_of_open_settings(command: str) -> None:
    if hosts.settings_are_open():
        say(
            "xscreensaver's settings window is open and would overwrite this change. "
            f"Close it, then run `passage {command}` again."
        )
