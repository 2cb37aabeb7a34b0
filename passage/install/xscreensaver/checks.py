"""What `passage doctor` finds out about xscreensaver, MATE and Xfce."""

import os
import shlex
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from passage.errors import PassageError, UsageError
from passage.files import File
from passage.install import SELECT, Finding, hosts, launcher
from passage.install.xscreensaver import listing, prefs, system, trust
from passage.install.xscreensaver.entry import Entry

INSTALL = "passage install"
ONLY_PRINT = ("h", "help", "version")

Parse = Callable[[list[str]], object]  # raises UsageError if the words are no valid command


def _entry(entry: Entry, data: bytes) -> Finding:
    selected = listing.is_only_saver(data)
    if not entry.enabled and not selected:
        return Finding("Entry", "is switched off", SELECT)
    if entry.visual.upper() != "GL":
        return Finding("Entry", "lacks `GL:`, so it may get a window that stays black", INSTALL)
    if entry.opens_with_variable:
        return Finding("Entry", "begins with a variable, so random mode skips it", INSTALL)
    if not entry.draws_on_root:
        return Finding("Entry", "lacks --root, so it opens a window of its own", INSTALL)
    return Finding("Entry", f"{entry}\n{listing.when_shown(data)}")


def _command(program: str) -> Finding:
    folders = [*(f"/{folder}" for folder in system.HACK_FOLDERS), *os.get_exec_path()]
    if program == launcher.program() and launcher.needs_user_script():
        found: str | None = str(launcher.user_script())
    elif launcher.is_plain(program) or program == "passage":
        found = shutil.which(program, path=os.pathsep.join(folders))
    else:
        return Finding("Command", f"xscreensaver fails on or skips {program}", INSTALL)
    if not found or not os.access(found, os.X_OK):
        return Finding("Command", f"{program} is missing or not executable", INSTALL)
    if not launcher.starts_this_copy(Path(found)):
        return Finding("Command", f"{program} may start another copy than this one", INSTALL)
    return Finding("Command", f"{program} starts this copy")


def _options(entry: Entry, parse: Parse) -> Iterator[Finding]:
    if entry.needs_shell:
        return
    try:
        words = [
            word for word in shlex.split(entry.arguments) if word.lstrip("-") not in ONLY_PRINT
        ]
        parse(words)
    except (UsageError, ValueError) as error:
        yield Finding("Options", str(error), f"{INSTALL} with the options that you want")


def _system_file(topic: str, file: File) -> Finding:
    if launcher.is_current(file.path, file.content):
        return Finding(topic, f"{file.path} is current")
    state = "out of date" if file.path.exists() else "missing"
    return Finding(topic, f"{file.path} is {state}", launcher.sudo_line("install"))


def _xscreensaver(parse: Parse) -> Iterator[Finding]:
    try:
        data = prefs.load(prefs.user_file())
    except PassageError as error:
        text, _, fix = str(error).partition("; ")
        yield Finding("Entry", text, fix or "mend the file's permissions")
        return
    if listed := listing.find(data):
        yield _entry(listed.entry, data)
        yield _command(listed.entry.program)
        yield from _options(listed.entry, parse)
    else:
        yield Finding("Entry", f"Passage is not in {prefs.user_file()}", INSTALL)
    if hosts.settings_are_open():
        yield Finding("Settings", "the window is open; close it before `passage install`")


def menu() -> Iterator[Finding]:
    files = system.launch_files()
    if not trust.objection(system.ROOT):
        yield from (_system_file("MATE/Xfce", file) for file in files)
    elif all(file.path.exists() for file in files):
        yield Finding("MATE/Xfce", f"{files[0].path} starts a system-wide copy")
    else:
        yield Finding("MATE/Xfce", "Passage is not in their menu", launcher.SYSTEM_WIDE_COPY)


def installation(parse: Parse) -> Iterator[Finding]:
    yield Finding("Hosts", ", ".join(hosts.hosts()) or "none")
    yield from _xscreensaver(parse)
    yield _system_file("Panel", system.panel_file())
