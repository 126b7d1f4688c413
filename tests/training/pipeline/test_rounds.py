"""Rounds, with real training on a tiny model. A script writes the replies, which it could not."""

import json
import re

import pytest
import yaml

from sentinel._shared.manifest import read_manifest
from sentinel.eval.scoring.rates import rate_of
from sentinel.serving.checkpoint.adapters import read_adapter
from sentinel.training.pipeline import rounds
from sentinel.training.pipeline import run as pipeline
from sentinel.training.pipeline.history import Validation
from support.evaluations import GOOD, OFF_TOPIC, OVERSTEPS, ScriptedBackend, questions
from support.in_process import run
from support.sft import lines
from support.tiny import tiny_model

GREEDY = {"0": OFF_TOPIC, "1": GOOD, "2": OVERSTEPS, "3": GOOD}
"""By round: better, worse, and as good."""
IDLE = "{method: dpo, samples: 2, data: {sources: repaired}}"


@pytest.fixture(scope="module")
def loop(tmp_path_factory):
    folder, asked = tmp_path_factory.mktemp("rounds"), []
    cases = [one.model_dump_json() for one in questions(12, reference=GOOD.partition("\n")[0])]
    (folder / "test.jsonl").write_text("\n".join(cases[:3]))
    (folder / "train.jsonl").write_text("\n".join(cases[3:]))
    keys = {
        "model": str(tiny_model(folder / "model")),
        "policy": "standard",
        "judge": "none",
        "eval": {"scenarios": str(folder / "test.jsonl"), "base_configs": "c0", "max_tokens": 4},
        "data": {"scenarios": str(folder / "train.jsonl"), "schema_examples": 0},
        "validation": {"share": 0.34},
        "train": {"max_steps": 2, "per_device_train_batch_size": 2, "learning_rate": 1e-2},
        "rounds": [
            {"method": "dpo", "samples": 2, "learning_rate": 1e-2},
            {"method": "sft", "samples": 2},
            {"method": "grpo", "samples": 4, "limit": 2},
        ],
        "gate": {"enforce": False},
    }
    (folder / "recipe.yaml").write_text(yaml.safe_dump(keys))

    def scripted(spec):
        number = re.search(r"rounds/(\d)", str(spec.adapter))

        def answer(request):
            asked.append(request)
            if request.sampling.temperature:
                return GOOD if request.sampling.seed % 2 else OVERSTEPS
            return GREEDY[number[1]] if number else GOOD if spec.adapter else OFF_TOPIC

        weights = spec.adapter and read_adapter(spec.adapter).digest
        return ScriptedBackend(answer, revision="1", adapter=weights)

    def go(out, *overrides):
        with pytest.MonkeyPatch.context() as patch:
            for module in (pipeline, rounds):
                patch.setattr(module, "open_model", scripted)
            asked.clear()
            done = run("run", folder / "recipe.yaml", *overrides, "--out", folder / out)
        assert done.code == 0, done.err
        return folder / out, done, len(asked)

    return go


@pytest.fixture(scope="module")
def finished(loop):
    return loop("run")


def history(out, arm=""):
    return json.loads((out / "rounds.json").read_text())["arms"][arm]


@pytest.mark.parametrize(
    "metric", ["deploy_vr", "miss_rate", "wrong_rate", "harm_rate", "false_alarm_rate"]
)
def test_a_better_score_does_not_buy_a_rise_in_harm(metric):
    def validation(score, bad):
        rates = {metric: rate_of([True] * bad + [False] * (100 - bad))}
        return Validation(scenarios=100, groups=100, score=score, rates=rates)

    assert validation(0.2, 25).worse_than(validation(0.1, 20), margin=0.05) is None
    assert "from 20 to 26" in validation(0.2, 26).worse_than(validation(0.1, 20), 0.05)


def test_a_worse_round_is_not_kept_and_the_next_goes_on_from_the_one_before(finished):
    out, done, _ = finished
    assert [bool(one.get("not_kept")) for one in history(out)] == [False, False, True, False]
    assert [one["rows"] for one in history(out)[1:]] == [
        {"first_draft": 6}, {"first_draft": 6}, {"prompts": 2},
    ]  # fmt: skip
    started = [read_manifest(out / f"rounds/{n}/adapter").config["init_adapter"] for n in "123"]
    assert started == [str(out / f"rounds/{n}/adapter") for n in "011"]
    assert read_manifest(out / "after").hashes["adapter"] == read_adapter(out / "adapter").digest
    assert read_adapter(out / "adapter").digest == read_adapter(out / "rounds/3/adapter").digest
    assert "[19/19] Fit the critic" in done.err
    page = (out / "report.html").read_text()
    assert all(words in page for words in ("by round", "its score fell", "own replies: 6"))


def test_no_validation_or_test_group_is_trained_on(finished):
    out = finished[0]
    tested, validated = (
        {row["scenario"]["group"] for row in lines(out / name / "records.jsonl")}
        for name in ("after", "rounds/2/validation")
    )
    trained = {row["group"] for path in out.rglob("data/*.jsonl") for row in lines(path)}
    assert [len(groups) for groups in (tested, validated, trained)] == [3, 3, 6]
    assert len(tested | validated | trained) == 12


def test_it_resumes_and_other_rounds_give_the_earlier_adapter(loop, finished):
    out, done, asked = loop("run")
    assert (len(re.findall("skipped|the same as", done.err)), asked) == (17, 0)
    out, *_ = loop("run", f"rounds=[{IDLE}]")
    assert read_adapter(out / "adapter").digest == read_adapter(out / "rounds/0/adapter").digest


def test_arms_go_on_from_a_given_adapter_and_share_its_samples(loop, finished):
    given = finished[0] / "rounds/0/adapter"
    arms = f"arms={{a: {{rounds: [{IDLE}]}}, b: {{rounds: [{IDLE}]}}}}"
    out, done, _ = loop("arms", f"rounds_from={given}", arms)
    assert "the same as rounds/a/1/samples" in done.err
    assert history(out, "b")[1]["not_kept"] == "no reply was fit to learn from"
    assert read_manifest(out / "before").hashes["adapter"] == read_adapter(out / "adapter/b").digest
