"""Reads and edits the .desktop files of the Desktop Entry Specification."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from passage.files import File, failing_to

HEADER = "[Desktop Entry]"
_ESCAPES = {"s": " ", "n": "\n", "t": "\t", "r": "\r"}


def exec_line(words: Sequence[str]) -> str:
    """A command as the value of Exec."""

    def quoted(word: str) -> str:
        if re.fullmatch(r"[\w/.+@,:=-]+", word):
            return word
        return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'

    # GLib checks that the program exists before it turns %% back into %.
    wrapper = ["/usr/bin/env"] if "%" in words[0] else []
    return " ".join(map(quoted, [*wrapper, *words])).replace("%", "%%")


def exec_words(line: str) -> list[str]:
    """The command in a value of Exec, or nothing if its quotes do not match."""
    for_shlex = re.sub(r"\\(.)", lambda found: found[found[1] in "$`"], line.replace("%%", "%"))
    with suppress(ValueError):
        return shlex.split(for_shlex)
    return []


def _split(path: Path) -> tuple[list[str], list[str]]:
    """Split the file's lines into those up to the end of the main group, and the rest."""
    with failing_to("read", path):
        text = path.read_text("utf-8-sig", "surrogateescape") if path.is_file() else ""
    lines = text.rstrip("\n").split("\n") if HEADER in text else [HEADER]
    groups = [number for number, line in enumerate(lines) if line.startswith("[")]
    end = groups[1] if len(groups) > 1 else len(lines)
    return lines[:end], lines[end:]


def _key(line: str) -> str:
    return line.partition("=")[0].strip()


def read(path: Path) -> dict[str, str]:
    def value(line: str) -> str:
        text = line.partition("=")[2].strip()
        return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), text)

    return {_key(line): value(line) for line in _split(path)[0] if "=" in line}


def edited(path: Path, ours: Mapping[str, str | None], usual: Mapping[str, str]) -> File:
    """Return the file with the keys in `ours` set, and any missing keys in `usual` added.

    A value of None removes its key. Every other line is the user's or the desktop's, and stays.
    """
    lines, others = _split(path)
    old = read(path)
    for key, value in ({k: v for k, v in usual.items() if k not in old} | dict(ours)).items():
        at = next((n for n, line in enumerate(lines) if _key(line) == key), len(lines))
        lines = [line for line in lines if _key(line) != key]
        if value is not None:
            lines.insert(at, f"{key}=" + value.replace("\\", "\\\\").replace("\n", "\\n"))
    return File(path, os.fsencode("\n".join([*lines, *others, ""])))
