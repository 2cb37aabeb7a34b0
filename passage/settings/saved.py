"""The saved look: a TOML file of options by their own names."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NoReturn

from passage.errors import PassageError, UsageError
from passage.files import failing_to, refuse_anothers_home, replacing
from passage.settings.look import Look
from passage.settings.options import OPTIONS, Option
from passage.settings.spelling import SWITCH_WORDS, plain, quoted, suggestion

MAX_BYTES = 2**16
MOST_FAULTS = 50  # lines that are not TOML
BY_KEY = {plain(option.name): option for option in OPTIONS}
HEADING = "# Passage's saved look. `passage --help` lists the options.\n"

# A line that would be TOML if its value were quoted. A # that begins a colour begins no comment.
_BARE = re.compile(
    r"""\s*([\w -]+?)\s*[=:]\s*[\["'\u201c\u2018]*+([^"\\=]*?)[\]"'\u201d\u2019]*"""
    r"(\s*#(?![0-9a-f]{3}(?:[0-9a-f]{3})?\b).*)?",
    re.IGNORECASE,
)

Complain = Callable[[str], None]


def refuse(complaint: str) -> NoReturn:
    raise UsageError(complaint)


def path() -> Path:
    from platformdirs import user_config_path  # late: `make uninstall` runs with no dependencies

    return user_config_path("passage", appauthor=False, roaming=True) / "look.toml"


def _lines() -> list[str]:
    with failing_to("read", path()):
        if not path().exists():
            return []
        if not path().is_file() or path().stat().st_size > MAX_BYTES:
            raise UsageError(f"{path()} is not a file of 64 kB or less; move it away")
        text = path().read_text("utf-8-sig", "surrogateescape")
    if "\0" in text:
        raise UsageError(f"{path()} holds NUL bytes, as UTF-16 does; save it as UTF-8")
    return text.split("\n")


def _parse(lines: list[str], complain: Complain) -> dict[str, Any]:
    """Quotes the bare values in `lines`, and blanks those that are past mending."""
    import tomllib

    for _ in range(MOST_FAULTS):
        try:
            return tomllib.loads("\n".join(lines) + "\n")
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).partition(" (at ")
        number = int(found[0]) if (found := re.search(r"\d+", place)) else _last_key(lines)
        line = lines[number - 1].rstrip()
        bare = _BARE.fullmatch(line) if len(line) < 1000 else None
        mended = f'{plain(bare[1])} = "{bare[2]}"{bare[3] or ""}' if bare else ""
        if mended in ("", line):
            cause = "this option is set twice" if "overwrite" in cause else cause.lower()
            complain(f"{path()}, line {number}: {cause}; write one line like speed = 80 for each")
        lines[number - 1] = "" if mended == line else mended
    raise UsageError(
        f"{path()} is not a saved look; move it away, or run `passage settings --reset`"
    )


def _last_key(lines: list[str]) -> int:
    """The line to blame for a list or a text that is never closed."""
    return max((n for n, line in enumerate(lines, 1) if "=" in line), default=1)


def _option(key: str) -> Option | None:
    switch = BY_KEY.get(plain(key).removeprefix("no-"))
    return BY_KEY.get(plain(key)) or (switch if switch and not switch.kind else None)


def _value(option: Option, key: str, value: Any) -> Any:
    """Raises ValueError with the complaint."""
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    text = text.removesuffix(".0") if isinstance(value, float) else text
    if option.kind:
        unset = not text.strip() and option.default in (None, ())
        return option.default if unset else option.kind.take(key, text)
    on = {**SWITCH_WORDS, "1": True, "0": False}.get(text.strip().lower())
    if on is None:
        raise ValueError(f"{key} takes true or false, not {quoted(text)}")
    return on != plain(key).startswith("no-")


def _line_of(key: str, lines: list[str]) -> int:
    start = re.compile(rf"""[\s\["']*{re.escape(key)}[\s"']*[=.\]]""")
    return next((n for n, line in enumerate(lines, 1) if start.match(line)), 1)


def load(complain: Complain = refuse, ignoring: Iterable[str] = ()) -> Look:
    """What is complained of is left out, and so are the options named in `ignoring`."""
    try:
        lines = _lines()
        table = _parse(lines, complain) if lines else {}
    except PassageError as error:
        complain(str(error))
        return {}
    look: dict[str, Any] = {}
    for key, value in table.items():
        try:
            if isinstance(value, dict):
                raise ValueError(f"the file has no sections: remove [{key}]")
            if not (option := _option(key)):
                raise ValueError(f"there is no option {quoted(key)}{suggestion(key, BY_KEY)}")
            if option.name in look:
                raise ValueError(f"{plain(option.name)} is set twice")
            if option.name not in ignoring:
                look[option.name] = _value(option, key, value)
        except ValueError as error:
            complain(f"{path()}, line {_line_of(key, lines)}: {error}")
    return {name: value for name, value in look.items() if value not in (None, ())}


def _written(option: Option, value: Any) -> Any:
    if isinstance(value, tuple):
        return list(value)
    return option.kind.write(value) if option.kind and not option.kind.span else value


def _write(text: str) -> None:
    refuse_anothers_home()
    with failing_to("write", path()):
        crlf = path().exists() and b"\r\n" in path().read_bytes()
        path().parent.mkdir(parents=True, exist_ok=True)
    with replacing(path()) as draft:
        draft.write_text(text, "utf-8", "surrogateescape", newline="\r\n" if crlf else "\n")


def save(look: Look, dropping: Iterable[str] = ()) -> None:
    """Set these options and take out those. Every other line stays, and so does every comment."""
    import tomlkit

    _parse(lines := _lines(), refuse)
    document = tomlkit.parse("\n".join(lines) if lines else HEADING)
    keys: dict[str, str] = {}
    for key in list(document):
        if not (option := _option(key)):
            continue
        if option.name in look and option.name not in keys and plain(key) in BY_KEY:
            keys[option.name] = key
        elif option.name in look or option.name in dropping:
            item: Any = document.item(key)
            comment = item.trivia.comment
            del document[key]
            if comment:
                document.add(tomlkit.comment(f"{key}: {comment.lstrip('# ')}"))
    for option in OPTIONS:
        if option.name in look:
            key = keys.get(option.name, plain(option.name))
            if document.get(key) != (value := _written(option, look[option.name])):
                document[key] = value
    _write(tomlkit.dumps(document))


def clear() -> None:
    """Only the user's own comments stay. It works however wrong the rest is."""
    try:
        comments = [line + "\n" for line in _lines() if line.lstrip().startswith("#")]
    except UsageError:
        comments = []
    if set(comments) - {HEADING}:
        _write("".join(comments))
    else:
        with failing_to("remove", path()):
            path().unlink(missing_ok=True)
