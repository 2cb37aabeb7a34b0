"""The XML from which xscreensaver-settings builds Passage's settings panel."""

from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from passage.settings.options import OPTIONS, Option

SUMMARY = "An endless roller coaster of glowing hoops."
DESCRIPTION = f"""
{SUMMARY} Real gravity drives the car, and no two rides are alike.

The text fields may stay empty. Own colours are written like ff2a6d,05d9e8, and times like 1h30m.

Written by the Passage authors; 2027.
"""


def _control(option: Option) -> Element:
    """The panel leaves a control at its default off the command line."""
    kind = option.kind
    named = {"id": option.name, "_label": option.label}
    if not kind:
        [flag] = option.arguments(not option.default)
        return Element("boolean", named | {"arg-unset" if option.default else "arg-set": flag})
    if kind.choices:
        menu = Element("select", id=option.name)
        for choice in kind.choices:
            item = SubElement(menu, "option", id=choice, _label=f"{option.label}: {choice}")
            if choice != option.default:
                item.set("arg-set", " ".join(option.arguments(choice)))
        return menu
    named["arg"] = f"{option.flag} %"
    # A number always has a value, and is a float32: no good for a seed or for "not given".
    if not kind.span or option.default is None:
        return Element("string", named)
    low, high = kind.span
    unit = {"PERCENT": "%", "DEG": "\N{DEGREE SIGN}"}.get(kind.metavar, "")
    ends = {"_low-label": f"{low}{unit}", "_high-label": f"{high}{unit}"}
    span = {"low": str(low), "high": str(high), "default": str(option.default)}
    return Element("number", named | {"type": "slider"} | ends | span)


def xml() -> str:
    root = Element("screensaver", name="passage", _label="Passage", gl="yes")
    SubElement(root, "command", arg="--root")
    columns = SubElement(root, "hgroup")
    for _, options in groupby(OPTIONS, lambda option: option.group):
        SubElement(columns, "vgroup").extend([_control(option) for option in options])
    SubElement(root, "_description").text = DESCRIPTION
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
