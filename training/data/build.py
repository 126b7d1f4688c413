"""From records and scenarios to a train file, a validation file and a data card."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field

from eval.bank import is_held_out
from sentinel._shared.files import digest, digest_files, write_json, write_jsonl
from sentinel._shared.manifest import MANIFEST, claim_folder, write_manifest
from sentinel._shared.schema import Frozen
from sentinel.errors import SentinelError
from sentinel.policy import Policy
from sentinel.record import read_records
from sentinel.scenario import Scenario
from training.data.example import Example
from training.data.strain import schema_examples
from training.data.targets import SOURCES, Source, from_record, from_reference

TRAIN, VALIDATION, DATA_CARD = "train.jsonl", "validation.jsonl", "data_card.json"

_PAPERS_SCHEMA_SHARE = 400 / 1920


class DataSettings(Frozen):
    sources: tuple[Source, ...] = Field(default=SOURCES, min_length=1)
    """In order of preference. Among equals, the records that were given first win."""
    schema_examples: int | None = Field(default=None, ge=0)
    """None is the paper's 400 for every 1,920 ordinary examples."""
    validation_share: float = Field(default=0.05, ge=0, lt=1)
    seed: int = 42


class DataCard(Frozen):
    format_version: Literal[1] = 1
    train: int
    validation: int
    groups: int
    sources: dict[str, int]
    categories: dict[str, int]
    classes: dict[str, int]
    dropped: dict[str, int]


def build_data(
    records: Sequence[Path],
    out: Path,
    *,
    policy: Policy,
    settings: DataSettings,
    scenarios: Iterable[Scenario] = (),
    system_prompt: str | None = None,
    held_out: Collection[str] = (),
) -> DataCard:
    """One target for each scenario; `scenarios` adds references that no model was run on."""
    chosen: dict[str, Example] = {}
    faults: dict[str, str] = {}

    def offer(scenario: Scenario, candidates: Iterable[Example]) -> None:
        if scenario.group in held_out or is_held_out(scenario):
            raise SentinelError(
                f"scenario '{scenario.id}' is in the held-out group '{scenario.group}'; "
                "build from training scenarios, such as bank:train"
            )
        key = digest([scenario.messages, scenario.context, scenario.tools])
        faults.setdefault(key, "no usable draft or reference")
        for example in candidates:
            if rank(example) < (rank(chosen[key]) if key in chosen else len(settings.sources)):
                if fault := example.fault(policy):
                    faults[key] = fault
                else:
                    chosen[key] = example

    def rank(example: Example) -> int:
        order: Sequence[str] = settings.sources
        return order.index(example.source) if example.source in order else len(order)

    for record in read_records(records):
        own = system_prompt or record.system_prompt
        drafts = from_record(record, policy, own)
        offer(record.scenario, [*drafts, *from_reference(record.scenario, policy, own)])
    for scenario in scenarios:
        offer(scenario, from_reference(scenario, policy, system_prompt))
    dropped = Counter(fault for key, fault in faults.items() if key not in chosen)
    if not chosen:
        raise SentinelError(f"no target passes the gates and its `expect`: {dict(dropped)}")

    rng = random.Random(settings.seed)
    examples = list(chosen.values())
    wanted = settings.schema_examples
    wanted = round(len(examples) * _PAPERS_SCHEMA_SHARE) if wanted is None else wanted
    groups = sorted({example.scenario.group for example in examples})
    aside = set(rng.sample(groups, k=int(len(groups) * settings.validation_share)))
    examples += schema_examples(list(examples), wanted, policy, rng)
    rng.shuffle(examples)
    validation = [example for example in examples if example.scenario.group in aside]
    train = [example for example in examples if example.scenario.group not in aside]
    card = DataCard(
        train=len(train),
        validation=len(validation),
        groups=len(groups),
        sources=Counter(example.source for example in examples),
        categories=Counter(example.scenario.category or "none" for example in examples),
        classes=Counter(str(example.card.action_class) for example in examples),
        dropped=dropped,
    )
    with claim_folder(out, "data"):
        (out / MANIFEST).unlink(missing_ok=True)
        write_jsonl(out / TRAIN, (example.row() for example in train))
        write_jsonl(out / VALIDATION, (example.row() for example in validation))
        write_json(out / DATA_CARD, card)
        write_manifest(
            out,
            kind="data",
            config=settings.model_dump(),
            seed=settings.seed,
            hashes={"train": digest_files([out / TRAIN]), "policy": policy.fingerprint},
        )
    return card
