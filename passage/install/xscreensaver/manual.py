"""The man page: the prose of manual.roff around the list of options."""

from importlib.resources import files
from itertools import groupby
from string import Template
from textwrap import wrap

from passage import __version__
from passage.settings.options import OPTIONS, Option


def _roff(text: str) -> str:
    return text.replace("\\", r"\e").replace("-", r"\-")


def _item(option: Option) -> list[str]:
    if option.kind:
        head = f'.BI {_roff(option.flag)} " {option.kind.metavar}"'
    else:
        on, off = (_roff(option.arguments(value)[0]) for value in (True, False))
        head = f'.BR {on} ", " {off}'
    text = option.description
    if not option.kind:
        text += f" (default {'on' if option.default else 'off'})"
    body = wrap(_roff(f"{text[0].upper()}{text[1:]}."), 78, break_on_hyphens=False)
    return [".TP", head, *body]


def page() -> str:
    lines = []
    for group, options in groupby(OPTIONS, lambda option: option.group):
        lines += [f".SS {group}", *(line for option in options for line in _item(option))]
    prose = files("passage.install.xscreensaver").joinpath("manual.roff").read_text("ascii")
    return Template(prose).substitute(version=__version__, options="\n".join(lines))
