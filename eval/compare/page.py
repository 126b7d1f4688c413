"""The HTML report on a comparison."""

from pathlib import Path

from eval.compare.result import Comparison
from eval.folder import open_evaluation
from eval.report import write_evaluation_report


def write_comparison_report(comparison: Comparison, path: Path) -> None:
    after = open_evaluation(Path(comparison.arms[-1].run.folder))
    write_evaluation_report(after.folder, after.summary, path)
