"""The XML from which xscreensaver-settings and Xfce's dialog each build Passage's settings panel.

Neither dialog can know the saved look, or what Calm glide implies. So every control has an "as
saved" position, which adds no option to the command line. Every other position adds one, so the
ride always does what the control shows.

Xfce misreads sliders and text fields, so it gets menus instead. Xfce drops a leading underscore
from the name of any tag or attribute, while xscreensaver ignores names that it does not know. So an
empty `_id` attribute hides a control from Xfce, and a `_select` tag is hidden from xscreensaver.
"""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from passage.settings.chapters import CHAPTERS
from passage.settings.options import OPTIONS, PLAYBACK, Option

SUMMARY = "An endless roller coaster of glowing hoops."
# Xfce does not wrap text, so the lines are broken here.
DESCRIPTION = f"""
{SUMMARY}
Real gravity drives the car, and no two rides are alike.

A control that is empty or "as saved" follows Calm glide
if that is on, or else the look that you chose with
"passage settings". Own colours, such as orange,#0de,
take the place of the palette.

Written by the Passage authors; 2027.
"""
AS_SAVED = "as saved"
NOT_FOR_XFCE = {"_id": ""}
# These go in the next column, so that the dialog fits a screen of 768 lines.
MOVED = dict.fromkeys(("fov", "spin", "track"), PLAYBACK)
XFCE_STRIDES = {"PERCENT": 25, "DEG": 10}
XFCE_MENUS: dict[str, dict[str, Any]] = {  # Xfce gets these menus instead of text fields
    "max_fps": {str(rate): rate for rate in (15, 24, 30, 60, 120)},
    "chapters": {"all": (), **{name: (name,) for name in CHAPTERS}},
}


def _menu(tag: str, option: Option, values: Mapping[str, Any]) -> Element:
    """Build a menu. For xscreensaver, which shows no label on a menu, each item repeats it."""
    menu = Element(tag, id=option.name, _label=option.label)
    prefix = f"{option.label}: " if tag == "select" else ""
    SubElement(menu, "option", id="saved", _label=prefix + AS_SAVED)
    for text, value in values.items():
        named = {
            "id": f"{option.name}-{text if isinstance(value, tuple) else value}",
            "_label": prefix + text,
        }
        SubElement(menu, "option", named | {"arg-set": " ".join(option.arguments(value))})
    return menu


def _controls(option: Option) -> Iterator[Element]:
    kind = option.kind
    if not kind or kind.choices:
        values: Mapping[str, Any] = (
            {c: c for c in kind.choices} if kind else {"on": True, "off": False}
        )
        yield _menu("select", option, values)
        return
    named = {"id": option.name, **NOT_FOR_XFCE, "_label": option.label, "arg": f"{option.flag} %"}
    # A <number> control always has a value, which is a float32. So it can neither hold a seed nor
    # be left empty, and such options get a text field.
    if not option.slider:
        yield Element("string", named)
        if values := XFCE_MENUS.get(option.name, {}):
            yield _menu("_select", option, values)
        return
    low, high = option.slider
    beyond = str(high + 1)  # this position is the default, so it adds nothing to the command line
    named["_label"] += f", up to {high}{kind.unit}"
    ends = {"_low-label": f"{low}{kind.unit}", "_high-label": AS_SAVED}
    span = {"low": str(low), "high": beyond, "default": beyond}
    yield Element("number", named | {"type": "slider"} | ends | span)
    stops = sorted({low, option.default, *range(high, low, -XFCE_STRIDES[kind.metavar])})
    yield _menu("_select", option, {f"{stop}{kind.unit}": stop for stop in stops})


def xml() -> str:
    root = Element("screensaver", name="passage", _label="Passage", gl="yes")
    SubElement(root, "command", arg="--root")
    columns = SubElement(root, "hgroup")
    for _, options in groupby(OPTIONS, lambda option: MOVED.get(option.name, option.group)):
        SubElement(columns, "vgroup").extend(
            [each for option in options for each in _controls(option)]
        )
    SubElement(root, "_description").text = DESCRIPTION
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
