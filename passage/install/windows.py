"""Passage.scr: makes Passage the screensaver of Windows, and puts the earlier one back.

A .scr is any program that takes /s, /p and /c. Ours is a copy of the launcher that pip makes for
`passage-scr`, which names its Python by full path and opens no console.
"""

import ctypes
import filecmp
import json
import shutil
import sys
import sysconfig
import winreg
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from passage.errors import PassageError
from passage.files import data_folder, failing_to, remove, replacing
from passage.install import SEE_IT, SELECT, Finding
from passage.install.changes import say
from passage.settings.times import SECOND
from passage.watcher import USUAL_TIME, spoken

assert sys.platform == "win32"

KEY, SAVER, SECURE = r"Control Panel\Desktop", "SCRNSAVE.EXE", "ScreenSaverIsSecure"
GET_TIMEOUT, SET_TIMEOUT, GET_ACTIVE, SET_ACTIVE = 14, 15, 16, 17
SAVE_AND_TELL = 3


class Choice(NamedTuple):
    saver: str  # the saver's path, or "" if none is chosen
    active: int
    seconds: int


def path() -> Path:
    return data_folder() / "Passage.scr"


def _record() -> Path:
    return data_folder() / "before-select.json"


def launcher() -> Path:
    schemes = sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user")
    for scheme in schemes:
        if (found := Path(sysconfig.get_path("scripts", scheme), "passage-scr.exe")).exists():
            return found
    raise PassageError("passage-scr.exe is missing: install Passage with pip, pipx or uv")


def _text(name: str) -> str:
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, KEY) as key:
        return str(winreg.QueryValueEx(key, name)[0])
    return ""


def _number(action: int) -> int:
    number = ctypes.c_int()
    ctypes.windll.user32.SystemParametersInfoW(action, 0, ctypes.byref(number), 0)
    return number.value


def current() -> Choice:
    return Choice(_text(SAVER), _number(GET_ACTIVE), _number(GET_TIMEOUT))


def is_selected() -> bool:
    """Whether Passage is the chosen saver.

    The files are compared, and not only their names, because Windows' own dialog stores the short
    form of a path.
    """
    with suppress(OSError):
        return path().samefile(current().saver)
    return Path(current().saver) == path()


def locks() -> bool:
    """Whether the saver's time is also the time after which Windows asks for the password."""
    return _text(SECURE) == "1"


def _choose(choice: Choice) -> None:
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, KEY) as key:
        if choice.saver:
            winreg.SetValueEx(key, SAVER, 0, winreg.REG_SZ, choice.saver)
        elif _text(SAVER):
            winreg.DeleteValue(key, SAVER)
    for action, value in ((SET_TIMEOUT, choice.seconds), (SET_ACTIVE, choice.active)):
        ctypes.windll.user32.SystemParametersInfoW(action, value, None, SAVE_AND_TELL)


def _copy_launcher() -> None:
    if "WindowsApps" in Path(sys.base_prefix).parts:
        raise PassageError(
            "the Microsoft Store's Python keeps its files and settings from the rest of Windows: "
            "install Passage with one from python.org or uv"
        )
    console, windowed = (Path(sys.executable).with_name(n) for n in ("python.exe", "pythonw.exe"))
    with suppress(FileNotFoundError):
        # They are the same file in a venv made by uv 0.10 to 0.12.3.
        if filecmp.cmp(console, windowed, shallow=False):
            raise PassageError(
                f"{windowed} opens a console: make this venv again with uv 0.12.4 or later, "
                "or use `uv tool install`"
            )
    with failing_to("write", path()):
        path().parent.mkdir(parents=True, exist_ok=True)
    with replacing(path()) as draft:
        shutil.copyfile(launcher(), draft)


def _select(seconds: int) -> None:
    earlier = current()
    if is_selected() and _record().exists():
        earlier = Choice(*json.loads(_record().read_text("utf-8"))["earlier"])
    with replacing(_record()) as draft:
        draft.write_text(json.dumps({"earlier": earlier, "seconds": seconds}), "utf-8")
    _choose(Choice(str(path()), 1, seconds))


def _unselect() -> None:
    """Put the earlier saver and time back, unless the user has chosen others since."""
    if is_selected():
        now = current()
        earlier, ours = now._replace(saver=""), now.seconds
        with suppress(FileNotFoundError):
            record = json.loads(_record().read_text("utf-8"))
            earlier, ours = Choice(*record["earlier"]), record["seconds"]
        saver = "" if Path(earlier.saver) == path() else earlier.saver
        _choose(
            Choice(saver, earlier.active, earlier.seconds if now.seconds == ours else now.seconds)
        )


def install(idle: int | None, dry_run: bool) -> None:
    """Make Passage the screensaver.

    Without `idle`, the waiting time stays as it is if the user chose it for an earlier saver or for
    the lock.
    """
    now = current()
    chosen = now.seconds if now.saver or locks() else 0
    seconds = round(idle / SECOND) if idle else chosen or round(USUAL_TIME)
    if dry_run:
        say(f"Would write {path()}, and make it the screensaver after {spoken(seconds)}.")
        return
    _copy_launcher()
    _select(seconds)
    locking = ", and Windows then locks" if locks() else ""
    say(f"{path()} is your screensaver. It comes on after {spoken(seconds)}{locking}.")
    say(SEE_IT)


def uninstall(dry_run: bool) -> bool:
    if not (path().exists() or is_selected()):
        return False
    if not dry_run:
        _unselect()
        remove(path(), _record())
    say(f"{'Would remove' if dry_run else 'Removed'} {path()}")
    return True


def findings() -> Iterator[Finding]:
    now = current()
    if not path().exists() or not filecmp.cmp(path(), launcher(), shallow=False):
        yield Finding("Saver", f"{path()} is missing, or starts another copy", SELECT)
    elif not (is_selected() and now.active):
        yield Finding("Saver", f"Windows shows {(now.active and now.saver) or 'no saver'}", SELECT)
    else:
        yield Finding("Saver", f"{path()} comes on after {spoken(now.seconds)}")
