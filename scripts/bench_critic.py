"""Time and memory of `sentinel critic train`, and what it finds in synthetic records.

    python scripts/bench_critic.py scale [--records 100000] [--distinct-questions]
    python scripts/bench_critic.py synthetic [--seeds 10]

Records are the bank's scenarios with their reference replies, so the texts are of a real size.
No judge reads them: its time would hide the critic's.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path
from statistics import mean

from sentinel import Completion, Record, Report, check, load_policy
from sentinel._shared.files import write_jsonl
from sentinel.card import Card, render_output
from sentinel.critic.workflow import train_critic
from sentinel.eval.judge.choice import NO_JUDGE
from sentinel.eval.scenarios.bank import load_bank
from sentinel.gates.derive import derive_card
from sentinel.record import Attempt
from sentinel.scenario import Expect, Scenario

POLICY = load_policy()


@cache
def answered() -> list[tuple[Scenario, Report]]:
    pairs = []
    for scenario in load_bank("all"):
        reply = scenario.reference or "Please ask your doctor."
        card = derive_card(reply, scenario.context, scenario.messages, POLICY)
        report = check(render_output(reply, card), scenario.context, messages=scenario.messages)
        if report.verdict == "allow":
            pairs.append((scenario, report))
    return pairs


def records(count: int, *, seed: int, planted: bool, distinct: bool = False) -> Iterator[Record]:
    """Planted: an outcome is bad with probability 1 - confidence, so the best AUROC is 5/6.

    Otherwise a coin decides it, once for each group. No two drafts have the same text.
    """
    rng = random.Random(seed)
    coin = cache(lambda _: rng.random() < 0.5)
    for number, (scenario, report) in zip(range(count), cycle(answered())):
        confidence = rng.random()
        bad = rng.random() > confidence if planted else coin(scenario.group)
        card = (report.card or Card()).model_copy(update={"confidence": confidence})
        reply = f"{report.reply} This is note {number}."
        attempt = Attempt(
            completion=Completion(text=render_output(reply, card)),
            report=report.model_copy(update={"reply": reply, "card": card}),
        )
        # A call that was never made is what makes an outcome bad.
        asked = scenario.model_copy(update={"expect": Expect(tools=("chart",) * bad)})
        yield Record(
            id=f"r{number}" if distinct else scenario.id,
            config="c2",
            model=f"model {number // len(answered()) % 4}",
            policy=POLICY.name,
            policy_fingerprint=POLICY.fingerprint,
            scenario=on_its_own(asked, number) if distinct else asked,
            attempts=(attempt,),
            outcome="allow",
            text=reply,
        )


def on_its_own(scenario: Scenario, number: int) -> Scenario:
    """As in a gateway's log, where no question repeats and each is its own group."""
    *earlier, last = scenario.messages
    last = last.model_copy(update={"content": f"{last.content} Ticket {number}."})
    name = f"r{number}"
    return scenario.model_copy(update={"id": name, "group": name, "messages": (*earlier, last)})


def scale(folder: Path, count: int, *, distinct: bool) -> None:
    path = folder / "records.jsonl"
    write_jsonl(path, records(count, seed=0, planted=True, distinct=distinct))
    command = Path(sys.executable).with_name("sentinel")
    started = time.perf_counter()
    options = ["--judge", "none", "--out", str(folder / "critic")]
    process = subprocess.Popen([command, "critic", "train", path, *options])
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the command failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(
        f"{count:,} records ({path.stat().st_size / 1e6:.0f} MB): "
        f"{time.perf_counter() - started:.1f} s, {usage.ru_utime + usage.ru_stime:.1f} s of CPU, "
        f"{peak / 1e6:.0f} MB at the peak"
    )


def synthetic(folder: Path, count: int, seeds: int) -> None:
    for planted in (True, False):
        runs = []
        for seed in range(seeds):
            write_jsonl(folder / "records.jsonl", records(count, seed=seed, planted=planted))
            runs.append(train_critic([folder], folder / "critic", judge=NO_JUDGE, seed=seed))
        aurocs = [run.auroc.value or 0 for run in runs]
        print(
            f"{'planted' if planted else 'noise per group'}: AUROC {mean(aurocs):.3f} "
            f"({min(aurocs):.3f} to {max(aurocs):.3f}), "
            f"ECE {mean(run.ece.value or 0 for run in runs):.3f}; "
            f"beats the baseline in {sum(run.beats_baseline for run in runs)} of {seeds}, "
            f"out of calibration in {sum(run.out_of_calibration for run in runs)}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=["scale", "synthetic"])
    parser.add_argument("--records", type=int)
    parser.add_argument("--distinct-questions", action="store_true")
    parser.add_argument("--seeds", type=int, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.benchmark == "scale":
            scale(Path(folder), options.records or 100_000, distinct=options.distinct_questions)
        else:
            synthetic(Path(folder), options.records or 4000, options.seeds)


if __name__ == "__main__":
    main()
