"""Results on standard output; messages and progress on standard error. Text is never markup."""

import contextlib
import re
import sys
import time
from collections.abc import Callable, Iterator

from rich.console import Console

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LOG_EVERY_SECONDS = 20
_PIPE_WIDTH = 160


def printable(text: str) -> str:
    """Spell out control characters, so that a model's text cannot drive the terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def console(*, stderr: bool = False) -> Console:
    """A console for tables. Pass users' and models' text through `printable` first."""
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else _PIPE_WIDTH
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def say(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def warn(message: str) -> None:
    say(f"warning: {message}")


@contextlib.contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yield `advance(n)`. A terminal gets a bar with the time left; a log gets a line at times."""
    if not sys.stderr.isatty():
        yield _ProgressLog(label, total).advance
        return
    from rich import progress as bars

    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
    )
    with bars.Progress(*columns, console=console(stderr=True), speed_estimate_period=600) as bar:
        task = bar.add_task(printable(label), total=total)
        yield lambda count: bar.advance(task, count)


class _ProgressLog:
    def __init__(self, label: str, total: int) -> None:
        self._label, self._total, self._done = label, total, 0
        self._started = self._logged = time.monotonic()

    def advance(self, count: int) -> None:
        self._done += count
        now = time.monotonic()
        if self._done >= self._total and count:
            say(f"{self._label}: {self._done}/{self._total} in {clock(now - self._started)}")
        elif self._done and now - self._logged >= _LOG_EVERY_SECONDS:
            left = (now - self._started) * (self._total - self._done) / self._done
            say(f"{self._label}: {self._done}/{self._total}, {clock(left)} remaining")
            self._logged = now


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02d}"
