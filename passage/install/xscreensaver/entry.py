"""One saver in xscreensaver's list: `[-] [visual:] ["Label"] command`."""

import os
import re
from dataclasses import dataclass

from passage.install.xscreensaver import prefs

LABEL = "Passage"

_PARTS = re.compile(r'(-?)\s*(?:([^\s:"]*):\s*)?(?:"([^"]*)"?\s*)?(.*)', re.DOTALL | re.ASCII)
_SHELL_WORD = re.compile(r"""\s*((?:[^\s'"\\]|\\.|'[^']*'|"[^"]*")++)""", re.ASCII)
# What people write before the program, as in `DRI_PRIME=1 nice -n 19 python3 -m passage`.
_WRAPPER = re.compile(r"\w+=.*|-.*|\d.*|(.*/)?(env|nice|ionice|taskset|timeout|prime-run|optirun)")
_PYTHON = re.compile(r"(.*/)?python[\d.]*")


@dataclass(frozen=True)
class Entry:
    """An entry that runs Passage. `program` and `arguments` are text for a shell."""

    program: str
    arguments: str
    label: str = LABEL
    visual: str = "GL"
    enabled: bool = True
    wrapper: str = ""  # a prefix such as `nice -n 19`, which comes before the program or its Python

    @property
    def command(self) -> str:
        return f"{self.wrapper} {self.program} {self.arguments}".strip()

    @property
    def draws_on_root(self) -> bool:
        return not {"-root", "--root"}.isdisjoint(self.arguments.split())

    @property
    def needs_shell(self) -> bool:
        """Whether only a shell could say what the arguments will be."""
        return bool(re.search(r"[$`<>|;&]", self.arguments))

    @property
    def opens_with_variable(self) -> bool:
        """xscreensaver takes a leading VAR=x for a missing program, and skips the entry."""
        return bool(re.match(r"\w+=", self.wrapper))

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
    start = end = 0
    while found := _SHELL_WORD.match(command, end):
        word, end = re.sub(r"""['"\\]""", "", found[1]), found.end()
        if _WRAPPER.fullmatch(word) and start == found.start():
            start = end
        if _WRAPPER.fullmatch(word) or _PYTHON.fullmatch(word):
            continue
        if word.rpartition("/")[2] != "passage":
            break
        arguments = command[end:].strip()
        # Collapse runs of blanks, as xscreensaver does when it joins wrapped lines.
        if not re.search(r"""['"`\\]""", arguments):
            arguments = re.sub(r"[ \t]+", " ", arguments)
        # A bare `env` only finds the program, so it is no wrapper.
        if command[:start].rpartition("/")[2] == "env":
            start = 0
        wrapper, program = command[:start], command[start:end].lstrip()
        return Entry(program, arguments, label or LABEL, visual, not dash, wrapper)
    return None


def write(entry: Entry) -> bytes:
    return b"  " + prefs.escape(os.fsencode(str(entry))) + b" "
