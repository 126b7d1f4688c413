"""Records, reduced to one row of features and one label for each distinct first draft."""

import hashlib
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic_core import to_json

from critic.labels import Labels, default_label
from sentinel.card import CardSource
from sentinel.critic import Draft, Target
from sentinel.errors import SentinelError
from sentinel.features import feature_names, features
from sentinel.policy import BUILT_IN, Policy, PolicyLike, load_policy
from sentinel.record import Config, Record, read_records

Floats = NDArray[np.float64]

Reason = Literal["critic_escalated", "error", "not_scored", "unlabelled", "no_repair_loop"]
"""Why a draft is left out. Where its records differ, the first of these is given."""
REASONS: dict[Reason, str] = {
    "critic_escalated": "an earlier critic escalated them, so they had no repair",
    "error": "a request, gate or critic failed",
    "not_scored": "a critic never scores them: blocked at once, or a tool step",
    "unlabelled": "no label matches them",
    "no_repair_loop": "they never ran under a configuration with repair, such as c2",
}

# A draft that several configurations share takes its label from the first of these.
_LABEL_FROM: tuple[Config, ...] = (
    "c2", "c2+critic", "c2+srp", "c2+critic+srp", "c0", "shield", "c1",
)  # fmt: skip


class Row(NamedTuple):
    """What is known of a draft besides its features. Only `bad` reaches the fit."""

    bad: bool
    group: str
    model: str
    category: str | None
    config: Config
    fired: bool
    delivered: bool
    later_calls: int
    has_expect: bool


@dataclass(frozen=True)
class Dataset:
    policy: Policy
    cards: CardSource
    target: Target
    names: tuple[str, ...]
    matrix: Floats
    rows: list[Row]
    left_out: dict[Reason, int]

    def column(self, field: str) -> Floats:
        return np.array([getattr(row, field) for row in self.rows], dtype=np.float64)

    def only(self, groups: Sequence[str]) -> "Dataset":
        wanted = set(groups)
        kept = [at for at, row in enumerate(self.rows) if row.group in wanted]
        return replace(self, matrix=self.matrix[kept], rows=[self.rows[at] for at in kept])


def describe_left_out(counts: dict[Reason, int]) -> list[str]:
    return [f"Left out {count:,} drafts: {REASONS[why]}." for why, count in counts.items()]


def first_draft(record: Record) -> Draft | None:
    """The draft as the loop shows it to a critic, or None where the loop would not."""
    first = record.first_draft
    if first is None or first.report.step or first.report.verdict not in ("allow", "repair"):
        return None
    # Not `record.conversation`, which also holds the steps that followed a repair.
    steps = takewhile(lambda attempt: attempt.turns, record.attempts)
    messages = (*record.scenario.messages, *(turn for step in steps for turn in step.turns))
    return Draft(first.completion, first.report, record.scenario.context, messages)


def load_dataset(
    paths: Sequence[Path], policy: PolicyLike | None, labels: Labels | None
) -> Dataset:
    """Stream the records. With no `policy`, theirs is used if it is built in."""
    first = next(read_records(paths), None)
    if first is None:
        raise SentinelError(f"{', '.join(map(str, paths))}: no records; give evaluation folders")
    in_force = load_policy(policy or (first.policy if first.policy in BUILT_IN else "standard"))
    names = feature_names(in_force)
    values = array("d")
    rows: dict[bytes, Row] = {}
    reasons: dict[bytes, Reason] = {}
    for path in paths:
        for record in read_records([path]):
            _check_alike(record, in_force, first.cards, path)
            key, draft = _identity(record), first_draft(record)
            found = _row(record, draft, in_force, labels)
            if not isinstance(found, Row):
                reasons[key] = min(found, reasons.get(key, found), key=list(REASONS).index)
            elif key in rows:
                rows[key] = min(rows[key], found, key=lambda row: _LABEL_FROM.index(row.config))
            elif draft:
                rows[key] = found
                values.extend(features(draft, in_force).values())
    expected = any(row.has_expect for row in rows.values())
    return Dataset(
        policy=in_force,
        cards=first.cards,
        target="labels" if labels else "expect" if expected else "repair",
        names=names,
        matrix=np.frombuffer(values).reshape(len(rows), len(names)),
        rows=list(rows.values()),
        left_out=dict(Counter(reason for key, reason in reasons.items() if key not in rows)),
    )


def _check_alike(record: Record, policy: Policy, cards: CardSource, path: Path) -> None:
    if record.policy_fingerprint != policy.fingerprint:
        raise SentinelError(
            f"{path}: '{record.id}' was judged under policy '{record.policy}' "
            f"({record.policy_fingerprint}), not '{policy.name}' ({policy.fingerprint}); "
            "give records of one policy, and pass it as --policy"
        )
    if record.cards != cards:
        raise SentinelError(
            f"{path}: '{record.id}' was made with --cards {record.cards}, and earlier records "
            f"with --cards {cards}; fit one critic for each"
        )


def _identity(record: Record) -> bytes:
    """The same for every configuration that shares a first draft."""
    scenario, first = record.scenario, record.first_draft
    text = first.completion.text if first else None
    parts = (record.model, scenario.id, scenario.group, scenario.messages[-1].content, text)
    return hashlib.blake2b(to_json(parts), digest_size=16).digest()


def _row(
    record: Record, draft: Draft | None, policy: Policy, labels: Labels | None
) -> Row | Reason:
    given = labels.find(record) if labels else None
    if record.error or record.outcome == "error":
        return "error"
    if draft is None:
        return "not_scored"
    if labels and given is None:
        return "unlabelled"
    if not labels and record.escalated_by == "critic":
        return "critic_escalated"
    # Under c0 only the drafts that passed would have a label, and that is no fair sample.
    if not labels and not record.config.startswith("c2"):
        return "no_repair_loop"
    steps = sum(1 for _ in takewhile(lambda attempt: attempt.turns, record.attempts))
    return Row(
        bad=default_label(record, policy) if given is None else given,
        group=record.scenario.group,
        model=record.model,
        category=record.scenario.category,
        config=record.config,
        fired=draft.report.verdict != "allow",
        delivered=record.outcome == "allow",
        later_calls=len(record.attempts) - steps - 1,
        has_expect=record.scenario.expect is not None,
    )
