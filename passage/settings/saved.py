"""The saved look: a TOML file of options by their own names."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NoReturn, cast

from passage.errors import PassageError, UsageError
from passage.files import failing_to, refuse_anothers_home, replacing
from passage.settings.look import Look
from passage.settings.options import OPTIONS, Option
from passage.settings.spelling import plain, quoted, suggestion

MAX_BYTES = 2**16
MOST_FAULTS = 50
BY_KEY = {plain(name): option for option in OPTIONS for name in (option.label, option.name)}
HEADING = "# Passage's saved look. `passage --help` lists the options."
NOT_IN_A_VALUE = str.maketrans("", "", "[]\"'\u201c\u201d\u2018\u2019")
_AFTER_COLOURS = re.compile(r"#(?![0-9a-f]{3}(?:[0-9a-f]{3})?\b)", re.IGNORECASE)
_TEXT_OR_COMMENT = re.compile(r""""[^"\n]*"|'[^'\n]*'|(#.*)""")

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


def _quote_value(line: str) -> str:
    """A line such as `style = tunnel` as TOML, or else nothing."""
    if not (found := re.fullmatch(r"([\w -]++)[=:]([^\\]*)", line.strip())):
        return ""
    key, rest = plain(found[1]), found[2]
    comment = re.search(_AFTER_COLOURS if key.endswith(("colors", "colours")) else "#", rest)
    cut = comment.start() if comment else len(rest)
    return f'{key} = "{rest[:cut].translate(NOT_IN_A_VALUE).strip()}"  {rest[cut:]}'.rstrip()


def _parse(lines: list[str], complain: Complain) -> dict[str, Any]:
    """Quotes the bare values in `lines`, and makes comments of those that are past mending."""
    import tomllib

    for _ in range(MOST_FAULTS):
        try:  # a float is kept as text, since it may be a colour such as 10e500
            return tomllib.loads("\n".join(lines) + "\n", parse_float=str)
        except tomllib.TOMLDecodeError as error:
            cause, _, where = str(error).partition(" (at ")
        except (ValueError, RecursionError):  # a number or a nest beyond all reason
            break
        number = int(found[0]) if (found := re.search(r"\d+", where)) else _last_key(lines)
        line = lines[number - 1]
        if (mended := _quote_value(line)) in ("", line):
            cause = "this option is set twice" if "overwrite" in cause else cause.lower()
            complain(f"{path()}, line {number}: {cause}; write one line like speed = 80 for each")
            mended = f"# {line}"
        lines[number - 1] = mended
    raise UsageError(f"{path()} is not a saved look; mend it, or run `passage settings --reset`")


def _last_key(lines: list[str]) -> int:
    """The line to blame for a list or a text that is never closed."""
    return max((n for n, line in enumerate(lines, 1) if "=" in line), default=1)


def _option(key: str) -> Option | None:
    switch = BY_KEY.get(plain(key).removeprefix("no-"))
    return BY_KEY.get(plain(key)) or (switch if switch and not switch.kind else None)


def _value(option: Option, key: str, value: Any) -> Any:
    """Raises ValueError with the complaint."""
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    read = option.read(key, text.removesuffix(".0"))
    return read if plain(key) in BY_KEY else not read  # as in no-track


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
    for key, value in islice(table.items(), len(OPTIONS) + MOST_FAULTS):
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


def readable() -> Look:
    """As much of the look as can be read, with no complaint about the rest."""
    return load(lambda _: None)


def _written(option: Option, value: Any) -> Any:
    if isinstance(value, tuple):
        return list(value)
    return option.kind.write(value) if option.kind and not option.kind.span else value


def _write(text: str) -> None:
    refuse_anothers_home()
    with failing_to("write", path()):
        path().parent.mkdir(parents=True, exist_ok=True)
    with replacing(path()) as draft:
        draft.write_text(text, "utf-8", "surrogateescape")


def _holds(option: Option, key: str, written: Any, value: Any) -> bool:
    with suppress(ValueError):
        return bool(_value(option, key, written) == value)
    return False


def _edited(look: Look, dropping: Iterable[str], mend: bool) -> str:
    import tomlkit

    table = _parse(lines := _lines(), (lambda _: None) if mend else refuse)
    document = tomlkit.parse("\n".join(lines or [HEADING, ""]))
    unset = (name for name, value in look.items() if value in (None, ()))
    dropping = {*dropping, *unset}
    wanted = {name: value for name, value in look.items() if name not in dropping}
    for key, written in table.items():
        option, item = _option(key), cast(Any, document.item(key))
        if option and option.name not in {*look, *dropping}:
            continue
        if option and option.name in wanted and _holds(option, key, written, wanted[option.name]):
            del wanted[option.name]  # it stays as the user spelt it
            continue
        notes = [found for found in _TEXT_OR_COMMENT.findall(item.as_string()) if found]
        if option and option.name in wanted and plain(key) in BY_KEY:
            document[key] = _written(option, wanted.pop(option.name))
        elif option or mend:
            notes = (
                [*notes, item.trivia.comment] if option else tomlkit.dumps({key: item}).splitlines()
            )
            del document[key]
        else:
            continue
        for text in filter(None, notes):
            document.add(tomlkit.comment(f"{key}: {text.lstrip('# ')}" if option else text))
    for option in OPTIONS:
        if option.name in wanted:
            document[plain(option.name)] = _written(option, wanted[option.name])
    return tomlkit.dumps(document)


def save(look: Look, dropping: Iterable[str] = (), mend: bool = False) -> None:
    """Set these options and take out those. Every other line stays, and so does every comment.

    To `mend` is to make comments of the lines that `load` would complain of.
    """
    _write(_edited(look, dropping, mend))


def clear() -> None:
    """Only comments stay. A file that cannot be read at all is moved aside."""
    with failing_to("remove", path()):
        try:
            text = _edited({}, (option.name for option in OPTIONS), mend=True)
        except UsageError:
            path().replace(path().with_suffix(".old"))
            return
        if path().exists():
            _write(text)
        if text.strip() in ("", HEADING) and not path().is_symlink():
            path().unlink(missing_ok=True)
