"""One saver in xscreensaver's list: `[-] [visual:] ["Label"] command`."""

import os
import re
from dataclasses import dataclass

from passage.hosts import prefs

LABEL = "Passage"

_PARTS = re.compile(r'(-?)\s*(?:([^\s:"]*):\s*)?(?:"([^"]*)"?\s*)?(.*)', re.DOTALL | re.ASCII)
_SHELL_WORD = re.compile(r"""\s*((?:[^\s'"\\]|\\.|'[^']*'|"[^"]*")++)""", re.ASCII)
# What people write before the program: VAR=x, env, nice -n 19, python3 -m.
_PREAMBLE = re.compile(r"\w+=.*|-.*|\d+|(.*/)?(env|nice|python[\d.]*)")


@dataclass(frozen=True)
class Entry:
    """An entry that runs Passage. `program` and `arguments` are text for a shell."""

    program: str
    arguments: str
    label: str = LABEL
    visual: str = "GL"
    enabled: bool = True

    @property
    def command(self) -> str:
        return f"{self.program} {self.arguments}".rstrip()

    @property
    def draws_on_root(self) -> bool:
        return not {"-root", "--root"}.isdisjoint(self.arguments.split())

    def __str__(self) -> str:
        visual = f"{self.visual}: " if self.visual else ""
        return f'{"" if self.enabled else "- "}{visual}"{self.label}" {self.command}'


def read(piece: bytes) -> Entry | None:
    """The entry in a piece of the list, if it runs Passage."""
    text = os.fsdecode(prefs.unescape(piece))
    parts = _PARTS.fullmatch(text)
    if not parts or "passage" not in text or text.startswith(("#", "!")):
        return None
    dash, visual, label, command = parts.groups("")
    end = 0
    while found := _SHELL_WORD.match(command, end):
        word, end = re.sub(r"""['"\\]""", "", found[1]), found.end()
        if _PREAMBLE.fullmatch(word):
            continue
        if word.rpartition("/")[2] != "passage":
            break
        arguments = command[end:].strip()
        if not re.search(r"""['"`\\]""", arguments):  # as xscreensaver undoes its own wrapping
            arguments = re.sub(r"[ \t]+", " ", arguments)
        return Entry(command[:end], arguments, label or LABEL, visual, not dash)
    return None


def write(entry: Entry) -> bytes:
    return b"  " + prefs.escape(os.fsencode(str(entry))) + b" "
