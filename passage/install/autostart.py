"""Starts the watcher now and at each login, and stops it."""

import os
import plistlib
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from passage import watcher
from passage.errors import PassageError
from passage.files import File, remove
from passage.install import menu
from passage.locks import lock_holder
from passage.platforms.session import desktops

LABEL = "org.passage-screensaver.watch"
PATIENCE = 15.0  # s for a watcher to start or to end
# These desktops pass by XDG's autostart folder. Each has a file, and a word that starts a program.
OWN_CONFIGS = {
    "sway": ("~/.config/sway/config", "exec"),
    "hyprland": ("~/.config/hypr/hyprland.conf", "exec-once ="),
}
AUTOSTARTING = {"gnome", "kde", "xfce", "mate", "x-cinnamon", "lxqt", "lxde", "pantheon", "cosmic"}


def path() -> Path:
    if sys.platform == "darwin":
        return Path.home() / f"Library/LaunchAgents/{LABEL}.plist"
    from platformdirs import user_config_path

    return user_config_path() / "autostart/passage-watch.desktop"


def own_config() -> tuple[str, str] | None:
    return next((OWN_CONFIGS[name] for name in desktops() if name in OWN_CONFIGS), None)


def is_heeded() -> bool:
    """Whether this desktop is known to start what is in the folder."""
    return sys.platform == "darwin" or not AUTOSTARTING.isdisjoint(desktops())


def file(command: Sequence[str]) -> File:
    if sys.platform == "darwin":
        agent = {"Label": LABEL, "ProgramArguments": list(command), "RunAtLoad": True}
        session_only = {"LimitLoadToSessionType": "Aqua", "ProcessType": "Interactive"}
        return File(path(), plistlib.dumps(agent | session_only))
    text = f"""\
[Desktop Entry]
Type=Application
Name=Passage
Comment=Starts the screensaver when you are away
Exec={menu.exec_line(command)}
"""
    return File(path(), os.fsencode(text))


def saved_time() -> str | None:
    """What the file gives to --idle; or with no file, what the running watcher was given."""
    import psutil

    text = ""
    with suppress(OSError, psutil.Error):
        if path().exists():
            text = path().read_text("utf-8", "replace")
        elif pid := lock_holder(watcher.pid_file()):
            text = " ".join(psutil.Process(pid).cmdline())
    found = re.search(r"--idle(?: |</string>\s*<string>)([\w.:]+)", text)
    return found[1] if found else None


def _within_patience(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)


def _launchctl(*words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["launchctl", *words], capture_output=True, text=True)


def is_running() -> bool:
    return bool(lock_holder(watcher.pid_file()))


def stop(pid_file: Path) -> bool:
    """Returns whether there was a watcher to stop."""
    if sys.platform == "darwin":
        _launchctl("bootout", f"gui/{os.getuid()}/{LABEL}")
    if pid := lock_holder(pid_file):
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGTERM)
        _within_patience(lambda: not lock_holder(pid_file))
    remove(pid_file)
    return bool(pid)


def start(command: Sequence[str]) -> None:
    """In place of any that this session has. On macOS the file must be there."""
    stop(watcher.pid_file())
    if sys.platform == "darwin":
        done = _launchctl("bootstrap", f"gui/{os.getuid()}", str(path()))
        if done.returncode:
            raise PassageError(f"launchctl would not start the watcher: {done.stderr}")
        return
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        started = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            cwd="/",
            start_new_session=True,
        )
        _within_patience(lambda: is_running() or started.poll() is not None)
        if not is_running():
            log.seek(0)
            raise PassageError(f"the watcher did not start: {log.read().removeprefix('passage: ')}")
