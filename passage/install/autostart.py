"""Starts the watcher now and at each login, and stops it."""

import json
import os
import plistlib
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, dropwhile
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError

from passage import watcher
from passage.errors import PassageError
from passage.files import File, remove
from passage.install import desktop_entry, launcher
from passage.locks import end_holder, lock_holder
from passage.platforms.session import desktops
from passage.settings.spelling import grouped
from passage.settings.times import read_time, write_time

LABEL = "org.passage-screensaver.watch"
PATIENCE = 15.0  # s for a watcher to start
USUAL_KEYS = {
    "Type": "Application",
    "Name": "Passage",
    "Comment": "Starts the screensaver when you are away",
}
# The keys with which a desktop's list of startup programs switches one off.
SWITCHED_OFF = {"Hidden": "true", "X-GNOME-Autostart-enabled": "false"}
_PROGRAM = re.compile(r"(.*/)?(python[\d.]*|passage)", re.IGNORECASE | re.DOTALL)
AUTOSTARTING = {"gnome", "kde", "xfce", "mate", "x-cinnamon", "lxqt", "lxde", "pantheon", "cosmic"}


def path() -> Path:
    if sys.platform == "darwin":
        return Path.home() / f"Library/LaunchAgents/{LABEL}.plist"
    from platformdirs import user_config_path

    return user_config_path() / "autostart/passage-watch.desktop"


def own_config(command: Sequence[str] = ()) -> tuple[str, str] | None:
    """Return the desktop's config file, and a line for it that runs `command` at login.

    This is for sway and Hyprland, which ignore XDG autostart. Elsewhere the result is None.
    """
    from platformdirs import user_config_path

    folder, line = user_config_path(), shlex.join(command)
    if "sway" in desktops():
        return str(folder / "sway/config"), f"exec {line}"
    if "hyprland" not in desktops():
        return None
    lua, conf = folder / "hypr/hyprland.lua", folder / "hypr/hyprland.conf"
    config = Path(os.environ.get("HYPRLAND_CONFIG") or (conf if not lua.exists() else lua))
    if config.suffix != ".lua":  # from 0.55, Hyprland reads the Lua file if there is one
        return str(config), f"exec-once = {line}"
    text = json.dumps(line, ensure_ascii=False)  # Lua reads a JSON string as the same text
    return str(config), f'hl.on("hyprland.start", function() hl.exec_cmd({text}) end)'


def is_supported() -> bool:
    """Whether this desktop is known to run the autostart file at login."""
    return sys.platform == "darwin" or not AUTOSTARTING.isdisjoint(desktops())


def _agent() -> dict[str, Any]:
    with suppress(OSError, ValueError, ExpatError):
        return dict(plistlib.loads(path().read_bytes()))
    return {}


def is_switched_off() -> bool:
    if sys.platform == "darwin":
        return bool(_agent().get("Disabled"))
    keys = desktop_entry.read(path())
    return any(keys.get(key, "").lower() == value for key, value in SWITCHED_OFF.items())


def file(command: Sequence[str], switch_on: bool = False) -> File:
    """Return the autostart file with its command replaced, and its other contents kept."""
    if sys.platform == "darwin":
        usual = {"RunAtLoad": True, "LimitLoadToSessionType": "Aqua", "ProcessType": "Interactive"}
        agent = usual | _agent() | {"Label": LABEL, "ProgramArguments": list(command)}
        if switch_on:
            agent.pop("Disabled", None)
        return File(path(), plistlib.dumps(agent))
    removed = dict.fromkeys(SWITCHED_OFF if switch_on else ())
    ours = {"Exec": desktop_entry.exec_line(command), **removed}
    return desktop_entry.edited(path(), ours, USUAL_KEYS)


def _earlier_command() -> list[str]:
    """Return the command in the autostart file, or if there is no file, the running watcher's."""
    import psutil

    if not path().exists():
        with suppress(psutil.Error):
            if pid := lock_holder(watcher.pid_file()):
                return psutil.Process(pid).cmdline()
        return []
    if sys.platform == "darwin":
        return list(_agent().get("ProgramArguments", []))
    return desktop_entry.exec_words(desktop_entry.read(path()).get("Exec", ""))


def command(idle: int | None = None) -> list[str]:
    """Return the command that starts the watcher of this copy of Passage.

    It keeps any wrapper and options that the earlier command had. If the user has made that into a
    shell command, it stays as it is.
    """
    words = _earlier_command()
    if any(re.search(r"passage\S* .*\bwatch\b", word) for word in words):
        if idle:
            raise PassageError(f"{path()} runs a shell command of your own: change --idle there")
        return words
    programs = [n for n, word in enumerate(words) if _PROGRAM.fullmatch(word)]
    if "watch" not in words or not programs:
        words, programs = [], [0]
    wrapper, rest = words[: programs[0]], words[programs[0] :]
    flags = dropwhile(lambda word: not re.match("--?[a-z]{2}", word), rest)
    options = grouped([word for word in flags if word != "watch"])
    if idle:
        options = [group for group in options if not _idle_text(group)]
        options.append(["--idle", write_time(idle)])
    return [*wrapper, *launcher.start_words(), "watch", *chain(*options)]


def _idle_text(group: list[str]) -> str:
    found = re.fullmatch("--?idle[= ](.*)", " ".join(group))
    return found[1] if found else ""


def idle_in(command: list[str]) -> int | None:
    with suppress(ValueError):  # there is no --idle, or its value is not a time
        return read_time("".join(map(_idle_text, grouped(command))))
    return None


def _launchctl(*words: str) -> str:
    """Run launchctl, and return its error message, or "" if it succeeded."""
    done = subprocess.run(["launchctl", *words], capture_output=True, text=True)
    return (done.stderr or f"status {done.returncode}") if done.returncode else ""


def is_running() -> bool:
    return bool(lock_holder(watcher.pid_file()))


def stop(pid_file: Path) -> bool:
    """Stop the watcher that holds this file, and return whether one was running."""
    if sys.platform == "darwin":
        _launchctl("bootout", f"gui/{os.getuid()}/{LABEL}")
    was_running = end_holder(pid_file)
    remove(pid_file)
    return was_running


def start(command: Sequence[str]) -> None:
    """End this session's watcher, if any, and start a new one.

    On macOS the autostart file must already exist.
    """
    stop(watcher.pid_file())
    deadline = time.monotonic() + PATIENCE
    if sys.platform == "darwin":
        # This fails for as long as launchd is still removing the old one, which may take seconds.
        while complaint := _launchctl("bootstrap", f"gui/{os.getuid()}", str(path())):
            if time.monotonic() > deadline:
                raise PassageError(f"launchctl would not start the watcher: {complaint}")
            time.sleep(0.5)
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
        while not is_running() and started.poll() is None and time.monotonic() < deadline:
            time.sleep(0.02)
        if not is_running():
            log.seek(0)
            raise PassageError(f"the watcher did not start: {log.read().removeprefix('passage: ')}")
