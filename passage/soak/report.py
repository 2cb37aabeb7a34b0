"""The findings of a soak, as a table and as JSON."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np

from passage.settings.options import Settings
from passage.settings.times import SECOND, write_time
from passage.soak import checks
from passage.soak.checks import Check
from passage.soak.limits import limits
from passage.soak.record import Series
from passage.soak.run import Log

COLUMNS = ("", "unit", "lowest", "highest", "allowed", "first", "last", "may change", "")
SPOT_COLUMNS = ("curvature", "slope", "roll rate", "camera jerk", "brightness")

Rows = list[tuple[str, ...]]


@dataclass(frozen=True)
class Report:
    about: dict[str, str]
    log: Log
    series: dict[str, Series]
    checks: list[Check]
    spots: dict[str, list[Check]]
    long_enough: int  # the seconds that a run needs for every limit to be judged

    @property
    def unjudged(self) -> list[str]:
        return [check.limit.name for check in self.checks if check.is_too_short]

    @property
    def faults(self) -> list[str]:
        """A phrase for each measure that failed, and where."""
        failed_in: dict[str, list[str]] = {}
        for run, found in {"the run": self.checks, **self.spots}.items():
            for check in found:
                if check.faults:
                    failed_in.setdefault(check.limit.name, []).append(run)
        return [f"{name} ({', '.join(where)})" for name, where in failed_in.items()]

    @property
    def passed(self) -> bool:
        return self.log.complete and not self.faults

    @property
    def verdict(self) -> str:
        failed = "FAILED: " + "; ".join(self.faults) if self.faults else ""
        verdict = failed or "PASSED"
        if not self.log.complete:
            verdict = f"INCOMPLETE: {self.log.stopped}. {failed or 'No fault so far'}"
        if self.unjudged and not failed:
            advice = f"--duration {write_time(self.long_enough * SECOND)} would do"
            verdict += f", but too short to judge drift in {', '.join(self.unjudged)}; {advice}"
        return verdict


def judge(log: Log, settings: Settings, about: dict[str, str]) -> Report:
    allowed, series = limits(settings), log.record.series()
    spots = {
        spot.age: checks.at_spot(allowed, spot.record.series(), log.spots[0].record.series())
        for spot in log.spots
    }
    rate = settings.speed / 100
    run = checks.over_run(allowed, series, rate)
    return Report(about, log, series, run, spots, checks.long_enough(rate))


def number(value: float | None) -> str:
    if value is None:
        return "-"
    if abs(value) >= 1e6:
        return f"{value:.1e}"
    digits = 4 if abs(value) >= 100 else 3
    return np.format_float_positional(round(value, 5), digits, fractional=False, trim="-")


def _allowed(check: Check) -> str:
    low, high = check.limit.low, check.limit.high
    if math.isinf(low):
        return "-" if math.isinf(high) else f"to {number(high)}" if high else "0"
    return f"from {number(low)}" if math.isinf(high) else f"{number(low)} to {number(high)}"


def _change(check: Check) -> str:
    if check.change is None:
        return "too short" if check.is_too_short else "-"
    return ("±" if check.limit.drift else "+") + number(check.change)


def _row(check: Check) -> tuple[str, ...]:
    judged = check.change is not None or _allowed(check) != "-"
    sound = "-" if not judged else "in bounds" if check.is_too_short else "ok"
    verdict = "FAIL: " + ", ".join(check.faults) if check.faults else sound
    return (
        *(check.limit.name, check.limit.unit, number(check.lowest), number(check.highest)),
        *(_allowed(check), number(check.first), number(check.last), _change(check), verdict),
    )


def run_rows(report: Report) -> Rows:
    return [COLUMNS, *map(_row, report.checks)]


def spot_rows(report: Report) -> Rows:
    """The mean of a few measures at each age; the verdict covers them all."""
    rows: Rows = [("mean at", *SPOT_COLUMNS, "")]
    for age, found in report.spots.items():
        means = {check.limit.name: check.last for check in found}
        faults = ", ".join(check.limit.name for check in found if check.faults)
        verdict = f"FAIL: {faults}" if faults else "ok"
        rows.append((age, *(number(means.get(name)) for name in SPOT_COLUMNS), verdict))
    return rows


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        [name.ljust(widths[0]), *map(str.rjust, cells, widths[1:], strict=False), verdict]
        for name, *cells, verdict in rows
    )
    return "\n".join("  ".join(line).rstrip() for line in lines)


def as_text(report: Report) -> str:
    about = "\n".join(f"{topic:9}{text}" for topic, text in report.about.items())
    tables = (_aligned(rows) for rows in (run_rows(report), spot_rows(report)) if rows[1:])
    return "\n\n".join([about, *tables, report.verdict])


def _plain(found: Sequence[Check]) -> dict[str, object]:
    plain: dict[str, object] = {}
    for check in found:
        fields = asdict(check)
        limit = fields.pop("limit")
        bounds = {end: limit[end] if math.isfinite(limit[end]) else None for end in ("low", "high")}
        plain[limit["name"]] = {"unit": limit["unit"], **bounds, **fields, "faults": check.faults}
    return plain


def as_json(report: Report) -> str:
    log = report.log
    findings = {
        "verdict": report.verdict,
        "passed": report.passed,
        "complete": log.complete,
        "unjudged": report.unjudged,
        "about": report.about,
        "frames": log.frames,
        "seconds": log.seconds,
        "checks": _plain(report.checks),
        "spots": {age: _plain(found) for age, found in report.spots.items()},
        "series": {name: series._asdict() for name, series in report.series.items()},
    }
    return json.dumps(findings, indent=1, default=np.ndarray.tolist) + "\n"
