"""`rounds.json`: what each adapter of a run learned from, and how it did on validation groups."""

from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import Literal

from sentinel._shared.files import read_jsonl
from sentinel._shared.frozen import Frozen
from sentinel.eval.compare.settings import FALSE_ALARMS
from sentinel.eval.folder import open_evaluation
from sentinel.eval.scoring.drafts import score_drafts
from sentinel.eval.scoring.metrics import HEADLINES
from sentinel.eval.scoring.rates import Rate
from sentinel.policy import Policy
from sentinel.training.config import Method
from sentinel.training.data.build import TRAIN

ROUNDS = "rounds.json"
PROMPTS = "prompts"


class Validation(Frozen):
    """Of first drafts, with no supervision."""

    scenarios: int
    groups: int
    score: float
    """The mean, from -1 to 1."""
    rates: dict[str, Rate]

    @classmethod
    def of(cls, folder: Path, policy: Policy) -> "Validation":
        evaluation = open_evaluation(folder)
        scored = score_drafts(evaluation.records(), policy, evaluation.judgements())
        rates = evaluation.summary.configs["c0"]
        return cls(
            scenarios=rates.scenarios,
            groups=rates.groups,
            score=round(fmean(found.value for _, found in scored), 4),
            rates={name: rates.of(name) for name in HEADLINES if rates.of(name).n},
        )

    def worse_than(self, other: "Validation", margin: float) -> str | None:
        """The score alone could rise by trading useful replies for empty ones, or refusals for
        broken rules, or misses for false alarms."""
        if self.score < other.score:
            return f"its score fell from {other.score:.4g} to {self.score:.4g}"
        now, then = (one.rates.get("useful_rate") for one in (self, other))
        if now and then and now.k < then.k:
            return f"useful replies fell from {then.k} to {now.k} of {now.n}"
        for name, now in self.rates.items():
            metric, then = HEADLINES[name], other.rates.get(name)
            guarded = (metric.gated and not metric.higher_is_better) or name == FALSE_ALARMS[1]
            if guarded and then and now.k - then.k > margin * now.n:
                return f'"{metric.label}" rose from {then.k:g} to {now.k:g} of {now.n}'
        return None


class Round(Frozen):
    number: int
    """0 is the adapter that the rounds start from."""
    method: Method | None
    """None for an adapter that was given."""
    adapter: Path | None = None
    """None where there was nothing to learn from."""
    rows: dict[str, int]
    """The training rows, pairs or prompts, by source."""
    validation: Validation | None = None
    not_kept: str | None = None
    """Why."""

    @property
    def name(self) -> str:
        return f"{self.number} {self.method or 'given'}"


class History(Frozen):
    format_version: Literal[1] = 1
    arms: dict[str, tuple[Round, ...]]
    """A recipe with no `arms` has one, with no name."""


def kept(rounds: tuple[Round, ...]) -> Round:
    """The last that was no worse than the one it went on from."""
    return next(one for one in reversed(rounds) if not one.not_kept)


def count_sources(data: Path) -> dict[str, int]:
    sources = (row.get("source", PROMPTS) for _, row in read_jsonl(data / TRAIN))
    return dict(Counter(sources).most_common())
