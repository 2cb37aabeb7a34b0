"""The findings of a soak as one HTML page that needs no other file."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from itertools import groupby
from pathlib import Path

from passage.settings.times import SECOND, write_time
from passage.soak.checks import Check
from passage.soak.plot import plot
from passage.soak.report import Report, Rows, run_rows, spot_rows

STYLE = Path(__file__).with_name("page.css")
PARTS = "First and last are the means of the first and the last third of the run."
LEGEND = (
    "In the plots the line is the mean, the band reaches from the lowest value to the highest, "
    "and a dashed line is a bound, drawn if it is near. What stayed at zero has no plot."
)


def _tag(name: str, text: str, failed: bool = False) -> str:
    return f"<{name}{' class=failed' * failed}>{escape(text)}</{name}>"


def _table(rows: Rows) -> str:
    lines = ["".join(_tag("th", cell) for cell in rows[0])]
    for row in rows[1:]:
        lines.append("".join(_tag("td", cell, row[-1].startswith("FAIL")) for cell in row))
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _pictures(pictures: Iterable[tuple[str, bytes]]) -> str:
    figures = (
        f'<figure><img alt="" src="data:image/jpeg;base64,{b64encode(jpeg).decode()}">'
        f"{_tag('figcaption', caption)}</figure>"
        for caption, jpeg in pictures
    )
    return f"<div class=pictures>{''.join(figures)}</div>"


def _figure(report: Report, check: Check) -> str:
    limit = check.limit
    caption = ", ".join(filter(None, [limit.name, limit.unit, *check.faults]))
    svg = plot(limit, report.series[limit.name], report.log.seconds)
    return f"<figure>{_tag('figcaption', caption, bool(check.faults))}{svg}</figure>"


def as_html(report: Report) -> str:
    log = report.log
    about = (_tag("dt", topic) + _tag("dd", text) for topic, text in report.about.items())
    parts = [
        "<!doctype html><html lang=en><meta charset=utf-8><title>Passage soak</title>",
        '<meta name=viewport content="width=device-width">',
        f"<style>{STYLE.read_text(encoding='utf-8')}</style>",
        _tag("h1", "Passage soak"),
        _tag("strong", report.verdict, not report.passed),
        f"<dl>{''.join(about)}</dl>",
    ]
    if report.checks:
        parts += [_tag("h2", "The run"), _table(run_rows(report)), _tag("p", f"{PARTS} {LEGEND}")]
        parts.append(_pictures((write_time(s * SECOND), jpeg) for s, jpeg in log.thumbnails))
    plotted = (check for check in report.checks if check.lowest or check.highest)
    for group, checks in groupby(plotted, lambda check: check.limit.group):
        figures = "".join(_figure(report, check) for check in checks)
        parts += [_tag("h2", group), f"<div class=plots>{figures}</div>"]
    if log.spots:
        parts += [_tag("h2", "Spot checks"), _table(spot_rows(report))]
        parts.append(_pictures((spot.age, spot.thumbnail) for spot in log.spots))
    return "\n".join([*parts, "</html>\n"])
