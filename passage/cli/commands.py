"""Finds the command among the words."""

from collections.abc import Sequence

from passage.settings.options import OPTIONS
from passage.settings.spelling import plain

# Each is the module of that name in passage.cli, with a `run(words)` that returns the status.
COMMANDS = ("settings", "watch", "render", "install", "uninstall", "doctor", "soak")
# Flags whose value could be any word.
TAKE_TEXT = {
    *("display", "report", "prefix", "destdir", "visual"),
    *(plain(option.name) for option in OPTIONS if option.kind),
}


def split(words: Sequence[str]) -> tuple[str, list[str]]:
    """Return the command and the remaining words.

    Options may come before the command. If there is no command, it is "ride".
    """
    for n, word in enumerate(words):
        is_value = n > 0 and words[n - 1].startswith("-") and plain(words[n - 1]) in TAKE_TEXT
        rest = [*words[:n], *words[n + 1 :]]
        if word.lower() in COMMANDS and not is_value:
            return word.lower(), rest
        if word.lower() in ("help", "version") and n == 0:
            command, rest = split(rest)
            return command, [f"--{word.lower()}", *rest]
    return "ride", list(words)
