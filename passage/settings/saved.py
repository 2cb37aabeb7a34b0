"""Reads and writes the saved look: a TOML file whose keys are the names of options."""

import os
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import Any, NoReturn, cast

from passage.errors import PassageError, UsageError
from passage.files import editing, failing_to, refuse_anothers_home, replacing
from passage.settings.look import Look
from passage.settings.options import CALM, OPTIONS, Option
from passage.settings.spelling import plain, quoted, suggestion

MAX_BYTES = 2**16
MOST_FAULTS = 50
BY_KEY = {plain(name): option for option in OPTIONS for name in (option.label, option.name)}
HEADING = "# Passage's saved look. `passage --help` lists the options."
BEFORE_CALM = "# before calm: "  # starts a line that is set aside while Calm is on
NOT_IN_A_VALUE = str.maketrans("", "", "[]\"'\u201c\u201d\u2018\u2019")
_AFTER_COLOURS = re.compile(r"#(?![0-9a-f]{3}(?:[0-9a-f]{3})?\b)", re.IGNORECASE)
_TEXT_OR_COMMENT = re.compile(r""""[^"\n]*"|'[^'\n]*'|(#.*)""")
# tomllib's time and memory grow with the square of the number of parts in a dotted key.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")

Complain = Callable[[str], None]


def refuse(complaint: str) -> NoReturn:
    raise UsageError(complaint)


def ignore(complaint: str) -> None:
    pass


def path() -> Path:
    from platformdirs import user_config_path  # late: `make uninstall` runs with no dependencies

    return user_config_path("passage", appauthor=False, roaming=True) / "look.toml"


def stamp() -> tuple[int, int]:
    """Return a value that differs after each change to the file."""
    with suppress(OSError):
        found = path().stat()
        return found.st_ino, found.st_mtime_ns
    return 0, 0


def _lines() -> list[str]:
    with failing_to("read", path()):
        if not path().exists():
            return []
        if not path().is_file() or path().stat().st_size > MAX_BYTES:
            raise UsageError(f"{path()} is not a file of 64 kB or less; move it away")
        text = path().read_text("utf-8-sig", "surrogateescape")
    if "\0" in text:
        raise UsageError(f"{path()} holds NUL bytes, as UTF-16 does; save it as UTF-8")
    if found := _DEEP_KEY.search(text):
        number = text.count("\n", 0, found.start()) + 1
        raise UsageError(f"{path()}, line {number}: no option has dots in its name; remove it")
    return text.split("\n")


def _quote_value(line: str) -> str:
    """Quote the value in a line such as `style = tunnel`. Return "" for any other kind of line."""
    if not (found := re.fullmatch(r"([\w -]++)[=:]([^\\]*)", line.strip())):
        return ""
    key, rest = plain(found[1]), found[2]
    comment = re.search(_AFTER_COLOURS if key.endswith(("colors", "colours")) else "#", rest)
    cut = comment.start() if comment else len(rest)
    return f'{key} = "{rest[:cut].translate(NOT_IN_A_VALUE).strip()}"  {rest[cut:]}'.rstrip()


def _parse(lines: list[str], complain: Complain) -> dict[str, Any]:
    """Parse `lines` as TOML, changing the list as needed.

    A bare value is quoted, and a line that cannot be mended is reported to `complain` and made a
    comment.
    """
    import tomllib

    for _ in range(MOST_FAULTS):
        try:  # a float is kept as text, since it may be a colour such as 10e500
            return tomllib.loads("\n".join(lines) + "\n", parse_float=str)
        except tomllib.TOMLDecodeError as error:
            cause, _, where = str(error).partition(" (at ")
        except ValueError, RecursionError:  # a number is too long, or lists are nested too deeply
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
    """Convert a TOML value to the option's value. A ValueError carries the message for the user."""
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    read = option.read(key, text.removesuffix(".0"))
    # A key such as no-track has the opposite sense.
    return read if plain(key) in BY_KEY else not read


def _line_of(key: str, lines: list[str]) -> int:
    start = re.compile(rf"""[\s\["']*{re.escape(key)}[\s"']*[=.\]]""")
    return next((n for n, line in enumerate(lines, 1) if start.match(line)), 1)


def _read(lines: list[str], complain: Complain, ignoring: Iterable[str] = ()) -> Look:
    table = _parse(lines, complain) if lines else {}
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


def load(complain: Complain = refuse, ignoring: Iterable[str] = ()) -> Look:
    """Read the saved look.

    A faulty line is reported to `complain` and left out. The options named in `ignoring` are left
    out unchecked.
    """
    try:
        return _read(_lines(), complain, ignoring)
    except PassageError as error:
        complain(str(error))
        return {}


def readable() -> Look:
    """As much of the look as can be read, with no complaint about the rest."""
    return load(ignore)


def without_calm() -> Look:
    """Return the saved values of the options that Calm changes.

    If Calm is on, these are the values from before it was turned on.
    """
    look = readable()
    if look.get("calm"):
        aside = [line for line in _lines() if line.startswith(BEFORE_CALM)]
        look = _read([line.removeprefix(BEFORE_CALM) for line in aside], ignore)
    return {name: value for name, value in look.items() if name in CALM}


def _written(option: Option, value: Any) -> Any:
    if isinstance(value, tuple):
        return list(value)
    return option.kind.write(value) if option.kind and not option.kind.span else value


def _is_readable(option: Option, key: str, written: Any) -> bool:
    with suppress(ValueError):
        _value(option, key, written)
        return not isinstance(written, dict)
    return False


def _edited(lines: list[str], look: Look, dropping: Collection[str], mend: bool) -> str:
    import tomlkit

    table = _parse(lines, ignore if mend else refuse)
    document = tomlkit.parse("\n".join(lines or [HEADING, ""]))
    named = {*look, *dropping}
    wanted = {n: v for n, v in look.items() if n not in dropping and v not in (None, ())}
    seen, comments = set(), []
    for key, written in table.items():
        option, item = _option(key), cast(Any, document.item(key))
        if not option or option.name in seen or not _is_readable(option, key, written):
            if mend or (option and option.name in named):
                comments += tomlkit.dumps({key: item}).splitlines()
                del document[key]
            continue
        seen.add(option.name)
        if option.name not in named:
            continue
        if wanted.get(option.name) == _value(option, key, written):
            wanted.pop(option.name, None)  # it stays as the user spelt it
            continue
        # The comments inside a list that spans lines.
        notes = _TEXT_OR_COMMENT.findall(item.as_string())
        if option.name in wanted and plain(key) in BY_KEY:
            document[key] = _written(option, wanted.pop(option.name))
        else:
            notes.append(item.trivia.comment)
            del document[key]
        comments += [f"{key}: {note.lstrip('# ')}" for note in notes if note]
    for text in filter(None, comments):
        document.add(tomlkit.comment(text))
    for option in OPTIONS:
        if option.name in wanted:
            document[plain(option.name)] = _written(option, wanted[option.name])
    return tomlkit.dumps(document)


def _write(text: str) -> None:
    with replacing(path()) as draft:
        draft.write_text(text, "utf-8", "surrogateescape")


def _without_before_calm(lines: list[str]) -> list[str]:
    return [line for line in lines if not line.startswith(BEFORE_CALM)]


def save(look: Look, dropping: Collection[str] = (), mend: bool = False) -> None:
    """Set the options in `look` and remove those in `dropping`. Other lines and comments stay.

    To `mend` is to make comments of the lines that `load` would complain of. Turning Calm on sets
    aside the values that it replaces, and turning it off brings them back.
    """
    refuse_anothers_home()
    with failing_to("write", path()):
        path().parent.mkdir(parents=True, exist_ok=True)
    with editing(path()):
        lines, was_calm, usual = _lines(), readable().get("calm", False), without_calm()
        is_calm = "calm" not in dropping and look.get("calm", was_calm)
        if is_calm != was_calm:
            lines = _without_before_calm(lines)
        if was_calm and not is_calm:
            look = {**usual, **look}
        text = _edited(lines, look, dropping, mend)
        if is_calm and not was_calm:
            aside = (f"{BEFORE_CALM}{name} = {value}\n".lower() for name, value in usual.items())
            text = text.removesuffix("\n") + "\n" + "".join(aside)
        _write(text)


def clear() -> None:
    """Remove every option from the file, but keep its comments.

    A file that cannot be edited is renamed instead.
    """
    if not os.path.lexists(path()):
        return
    refuse_anothers_home()
    with editing(path()), failing_to("remove", path()):
        try:
            everything = [option.name for option in OPTIONS]
            _write(text := _edited(_without_before_calm(_lines()), {}, everything, mend=True))
        except Exception:  # whatever is in the file, a reset must work
            names = (path().with_suffix(f".old{number or ''}") for number in count())
            path().replace(next(name for name in names if not os.path.lexists(name)))
            return
        if text.strip() in ("", HEADING) and not path().is_symlink():
            path().unlink()
