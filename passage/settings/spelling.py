"""Words as people type them."""

from collections.abc import Iterable

ALIASES = {"colours": "colors", "colour": "colors", "color": "colors", "maxfps": "max-fps"}
SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
LONGEST_QUOTE = 40  # characters


def plain(name: str) -> str:
    """Return an option's name as it is spelt in its flag, without the leading dashes."""
    name = name.strip().lstrip("-").lower().replace("_", "-").replace(" ", "-")
    return ALIASES.get(name, name)


def quoted(text: str) -> str:
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return "; did you mean ...?" if the word is close to a known one, or else ""."""
    from difflib import get_close_matches

    near = get_close_matches(word[:LONGEST_QUOTE].lower(), list(known), 1, cutoff=0.75)
    return f"; did you mean {near[0]}?" if near else ""


def grouped(words: list[str]) -> list[list[str]]:
    """Split the words into groups, each of which is a flag and the words that follow it."""
    groups: list[list[str]] = []
    for word in words:
        if word.startswith("-") or not groups:
            groups.append([])
        groups[-1].append(word)
    return groups
