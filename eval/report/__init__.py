"""HTML reports on evaluations and comparisons."""

from pathlib import Path

from eval.folder import Summary
from eval.report.frame import write_page


def write_evaluation_report(folder: Path, summary: Summary, path: Path) -> None:
    """Needs only the folder's records, so it can run before the manifest is written."""
    write_page(path, "first.html", title=f"Evaluation of {summary.model}", summary=summary)
