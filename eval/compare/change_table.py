"""The before-and-after table, with one row for metrics that are the same case for case."""

from collections.abc import Iterator
from typing import NamedTuple

from sentinel._shared.glossary import plainly
from sentinel.eval.compare.result import Change, ComparedArm, format_p
from sentinel.eval.compare.settings import CEILING
from sentinel.eval.report.frame import percent

HEADINGS = ("before", "after", "change [95% CI]", "Holm p", "McNemar", "gate")
ALIGNMENT = ">>>>><"


class TableLine(NamedTuple):
    metric: str
    under: str
    """The configurations, in words."""


class TableRow(NamedTuple):
    change: Change
    lines: list[TableLine]
    """All that the row stands for."""


def table_rows(arm: ComparedArm, *, everything: bool = False) -> list[TableRow]:
    """What decides, or `everything` that has a value."""
    alike: dict[str, list[Change]] = {}
    for change in sorted(arm.changes, key=lambda change: change.outcome is None):
        if change.before.n and (everything or change.outcome or _has_ceiling(change)):
            alike.setdefault(change.same_as or change.label, []).append(change)
    compared = {change.config for change in arm.changes}
    rows = []
    for changes in alike.values():
        lines = []
        for metric in dict.fromkeys(change.metric for change in changes):
            configs = [change.config for change in changes if change.metric == metric]
            everywhere = len(configs) == len(compared) > 2
            under = "in every configuration" if everywhere else ", ".join(map(plainly, configs))
            lines.append(TableLine(metric, under))
        rows.append(TableRow(changes[0], lines))
    return rows


def figures(arm: ComparedArm) -> Iterator[tuple[Change, list[TableLine], tuple[str, ...]]]:
    """The short table: each row's change, all that it stands for, and its cells."""
    ceiling = next((check.outcome for check in arm.checks if check.kind == "ceiling"), "")
    for change, lines in table_rows(arm):
        over = ceiling == "fail" and any(line.metric == CEILING[1] for line in lines)
        cells = (
            percent(change.before.rate),
            percent(change.after.rate),
            change.points,
            "" if change.holm_p is None else format_p(change.holm_p),
            format_p(change.mcnemar_p),
            "fail" if over else change.outcome or ceiling,
        )
        yield change, lines, cells


def _has_ceiling(change: Change) -> bool:
    return (change.config, change.metric) == CEILING
