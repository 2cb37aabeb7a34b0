"""Picks the command and turns its failures into one line."""

import sys
from collections.abc import Sequence
from importlib import import_module

from passage.errors import PassageError

# Each is the module of that name in passage.commands, with a `run(words)` that returns the status.
COMMANDS = ("render", "install", "uninstall", "doctor")


def run(words: Sequence[str]) -> int:
    command = "ride"
    if words and words[0] in COMMANDS:
        command, *words = words
    try:
        status: int = import_module(f"passage.commands.{command}").run(words)
    except PassageError as error:
        print(f"passage: {error}", file=sys.stderr)
        return error.status
    return status
