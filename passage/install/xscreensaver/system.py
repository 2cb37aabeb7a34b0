"""The files that only root can install, and where each distribution keeps them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from passage.errors import PassageError
from passage.files import File, is_root
from passage.install import changes, launcher
from passage.install.changes import say
from passage.install.xscreensaver import dialog, manual, trust

ROOT = Path("/")
PREFIX = Path("/usr/local")
# The last of each is where a build from source puts it.
CONFIG_FOLDERS = ("usr/share/xscreensaver/config", "usr/local/share/xscreensaver/config")
HACK_FOLDERS = (
    "usr/libexec/xscreensaver",  # Debian 12, Fedora
    "usr/lib/xscreensaver",  # Arch, Debian 11
    "usr/local/libexec/xscreensaver",
)
DESKTOP_FILE = "usr/share/applications/screensavers/passage.desktop"


def _folder(choices: tuple[str, ...], destdir: Path) -> str:
    """Return the first of these folders that exists under `destdir`, or else on this machine."""
    there = (choice for root in (destdir, ROOT) for choice in choices if (root / choice).is_dir())
    return next(there, choices[0])


def _manual_path(destdir: Path, prefix: Path) -> Path:
    return destdir / prefix.relative_to(ROOT) / "share/man/man6/passage.6"


def desktop_entry(hack_folder: str = HACK_FOLDERS[0]) -> str:
    """MATE and Xfce run a saver only if its Exec lies in the hack folder."""
    return f"""\
[Desktop Entry]
Type=Application
Name=Passage
Comment={dialog.SUMMARY}
Exec=/{hack_folder}/passage --root
TryExec=/{hack_folder}/passage
StartupNotify=false
Terminal=false
Categories=Screensaver;
OnlyShowIn=MATE;XFCE;
"""


def panel_file(destdir: Path = ROOT) -> File:
    return File(destdir / _folder(CONFIG_FOLDERS, destdir) / "passage.xml", dialog.xml().encode())


def launch_files(destdir: Path = ROOT) -> list[File]:
    """The launcher in the hack folder, and the menu entry that names it."""
    words = [
        str(ROOT / Path(word).relative_to(destdir)) if Path(word).is_relative_to(destdir) else word
        for word in launcher.start_words()
    ]
    folder = _folder(HACK_FOLDERS, destdir)
    return [
        File(destdir / folder / "passage", launcher.script(words), 0o755),
        File(destdir / DESKTOP_FILE, desktop_entry(folder).encode()),
    ]


def installed(destdir: Path = ROOT, prefix: Path = PREFIX) -> list[Path]:
    """Return those of our system-wide files that exist, in any distribution's folders."""
    paths = [
        *(destdir / folder / "passage.xml" for folder in CONFIG_FOLDERS),
        _manual_path(destdir, prefix),
        *(destdir / folder / "passage" for folder in HACK_FOLDERS),
        destdir / DESKTOP_FILE,
    ]
    return [path for path in paths if os.path.lexists(path)]


@contextmanager
def _needing_root(command: str, destdir: Path) -> Iterator[None]:
    """If the block fails and sudo could help, add the sudo command to the error message."""
    try:
        yield
    except PassageError as error:
        if is_root() or destdir != ROOT:
            raise
        raise PassageError(f"{error}; run: {launcher.sudo_line(command)}") from None


def install(destdir: Path, prefix: Path, dry_run: bool) -> None:
    os.umask(0o022)  # sudo keeps the user's umask, which may close new folders to others
    files = [panel_file(destdir), File(_manual_path(destdir, prefix), manual.page().encode())]
    script, menu_entry = launch_files(destdir)
    private = trust.objection(destdir)
    with _needing_root("install", destdir):
        for file in files if private else [*files, script, menu_entry]:
            changes.write_and_say(file, dry_run)
        # We wrote this launcher earlier, when this copy could still be trusted.
        if private and launcher.is_current(script.path, script.content):
            for path in filter(Path.exists, (script.path, menu_entry.path)):
                changes.delete(path, dry_run)
    if private:
        say(
            f"Left out the launcher and menu entry for MATE and Xfce, since {private}. "
            f"xscreensaver needs neither. To get them, {launcher.SYSTEM_WIDE_COPY}."
        )
    say("Each user adds it to xscreensaver's list with `passage install`, without sudo.")


def uninstall(destdir: Path, prefix: Path, dry_run: bool) -> None:
    paths = installed(destdir, prefix)
    with _needing_root("uninstall", destdir):
        for path in paths:
            changes.delete(path, dry_run)
    if not paths:
        say("Passage has no system-wide files here.")
