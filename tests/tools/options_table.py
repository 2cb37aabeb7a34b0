"""Writes the tables of docs/options.md from the options' declarations."""

import re
from itertools import groupby
from pathlib import Path

from passage.settings.options import OPTIONS

MANUAL = Path(__file__).parents[2] / "docs/options.md"
GENERATED = re.compile(r"(?<=<!-- make generated -->\n).*(?=<!-- end -->)", re.DOTALL)


def _row(option):
    kind, default = option.kind, option.default
    if not kind:
        flags = ", ".join(f"`{option.arguments(value)[0]}`" for value in (True, False))
        return flags, "", "on" if default else "off", option.help
    takes = ", ".join(f"`{choice}`" for choice in kind.choices) or kind.accepts
    if kind.span:
        takes = "{} to {}".format(*kind.span) + "%" * (kind.metavar == "PERCENT")
    return f"`{option.flag}`", takes, "" if default is None else kind.write(default), option.help


def manual():
    tables = ""
    for group, options in groupby(OPTIONS, lambda option: option.group):
        tables += f"\n## {group}\n\n| option | takes | default | effect |\n|---|---|---|---|\n"
        tables += "".join(f"| {' | '.join(_row(option))} |\n" for option in options)
    return GENERATED.sub(lambda _: tables + "\n", MANUAL.read_text("utf-8"))


if __name__ == "__main__":
    MANUAL.write_text(manual(), "utf-8")
