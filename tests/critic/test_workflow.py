import json
import re
from dataclasses import replace

import numpy as np
import pytest
from sklearn.calibration import CalibratedClassifierCV
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression

from sentinel.cli import main
from sentinel.critic import verdict
from sentinel.critic.fitting import choose_c, choose_threshold, fit_critic
from sentinel.critic.loading import first_draft, load_dataset
from sentinel.critic.performance import measure
from sentinel.critic.splits import TooLittleData, split_groups
from sentinel.critic.workflow import evaluate_critic, train_critic
from sentinel.record import read_records
from sentinel.risk.critic import load_critic, read_critic
from sentinel.scenario import Expect
from support.critic_records import make_record, noise, planted, save


def read(path):
    return json.loads(path.read_text())


def held_out_metrics(data, seed=0):
    splits = split_groups(data.rows, seed)
    fit = data.only(splits.fit)
    critic = fit_critic(fit, data.only(splits.calibration), choose_c(fit))
    return measure(critic, data.only(splits.test), seed=seed, warnings=())


def test_finds_a_planted_signal(trained):
    metrics, weights = trained.metrics, read_critic(trained.out).features
    assert metrics.auroc.low < 5 / 6 < metrics.auroc.high
    assert metrics.baseline.auroc.value == 0.5
    assert metrics.beats_baseline
    assert not metrics.out_of_calibration
    assert min(weights, key=weights.get) == "card: confidence"


def test_finds_nothing_where_the_label_is_noise_per_group(tmp_path):
    data, _ = load_dataset([save(tmp_path / "r.jsonl", noise(150, 4))])
    runs = [held_out_metrics(data, seed) for seed in range(3)]
    assert not any(run.beats_baseline for run in runs)
    assert abs(np.mean([run.auroc.value for run in runs]) - 0.5) < 0.1
    assert verdict.headline(runs[0]) == "The critic does not beat the baseline"


def test_telling_models_apart_is_not_passed_off_as_skill(tmp_path):
    rng = np.random.default_rng(0)
    records = [
        make_record(f"s{n}", f"s{n}", bool(rng.random() < risk), confidence=tell, model=model)
        for model, risk, tell in [("weak", 0.85, 0.9), ("strong", 0.15, 0.6)]
        for n in range(200)
    ]
    metrics = held_out_metrics(load_dataset([save(tmp_path / "r.jsonl", records)])[0])
    assert metrics.auroc.value > 0.75
    assert metrics.within_model.auroc.value == 0.5
    assert [part.auroc.value for part in metrics.models.values()] == [0.5, 0.5]
    assert "not within a model" in verdict.headline(metrics)


def test_plain_python_matches_scikit_learn(trained):
    data, _ = load_dataset([trained.records])
    splits = read(trained.out / "splits.json")
    fit, calibration = data.only(splits["fit"]), data.only(splits["calibration"])
    c = read(trained.out / "manifest.json")["config"]["c"]
    model = LogisticRegression(C=c, solver="newton-cholesky").fit(fit.matrix, fit.column("bad"))
    reference = CalibratedClassifierCV(FrozenEstimator(model), method="isotonic")
    reference.fit(calibration.matrix, calibration.column("bad"))
    critic = load_critic(trained.out)
    ours = [critic.score(first_draft(record)) for record in read_records([trained.records])]
    theirs = reference.predict_proba(data.matrix)[:, 1]
    assert len(set(ours)) > 10
    np.testing.assert_allclose(sorted(ours), sorted(theirs), rtol=0, atol=1e-9)


def test_the_test_set_has_no_say_in_the_critic(trained, tmp_path, monkeypatch):
    data, matches = load_dataset([trained.records])
    splits = split_groups(data.rows, 42)
    tested = np.array([row.group in splits.test for row in data.rows])
    spoiled = replace(
        data,
        matrix=np.where(tested[:, None], 1 - data.matrix, data.matrix),
        rows=[row._replace(bad=row.bad ^ (row.group in splits.test)) for row in data.rows],
    )
    monkeypatch.setattr("sentinel.critic.workflow.load_dataset", lambda *_: (spoiled, matches))
    monkeypatch.setattr("sentinel.critic.workflow.split_groups", lambda *_: splits)
    assert train_critic([trained.records], tmp_path).bad != trained.metrics.bad
    assert read_critic(tmp_path) == read_critic(trained.out)


def test_the_threshold_loses_at_most_a_tenth_of_good_outcomes():
    scores = np.array([0.1] * 96 + [0.6] * 4 + [0.6, 0.9, 0.9])
    assert choose_threshold(scores, np.array([0] * 100 + [1] * 3)) == pytest.approx(0.35)
    assert choose_threshold(scores, np.array([0] * 101 + [1] * 2)) == pytest.approx(0.75)
    assert choose_threshold(np.full(4, 0.5), np.array([0, 1, 0, 1])) == 1


@pytest.mark.parametrize(("good", "least"), [(30, 0.01), (100, 0.04), (2000, 0.08)])
def test_the_threshold_keeps_to_a_tenth_on_new_drafts_and_spends_more_with_more_data(good, least):
    """Good outcomes score evenly from 0 to 1, so a threshold truly loses 1 less itself."""
    rng, bad = np.random.default_rng(0), np.array([0] * good + [1])
    lost = np.array([1 - choose_threshold(np.append(rng.random(good), 1), bad) for _ in range(300)])
    assert (lost > 0.1).mean() < 0.1
    assert lost.mean() > least


def test_files_hold_what_is_promised(trained):
    metrics = read(trained.out / "metrics.json")
    for block in (metrics, metrics["uncalibrated"], metrics["baseline"]):
        for name in ("auroc", "auprc", "ece", "brier"):
            assert block[name]["low"] <= block[name]["value"] <= block[name]["high"]
    assert sum(found["drafts"] for found in metrics["reliability"]) == metrics["drafts"] == 300
    assert list(metrics["categories"]) == ["diet", "drugs", "sleep"]
    assert "about 4,000 drafts" in metrics["warnings"][0]
    page = (trained.out / "report.html").read_text()
    assert re.search("<h1>(.*)</h1>", page)[1] == "The critic beats the baseline"
    assert page.count("<svg") == 2
    assert "failed repair" not in page


def test_evaluate_sees_a_checkpoint_that_broke_the_calibration(trained, tmp_path):
    critic, rng = load_critic(trained.out), np.random.default_rng(0)
    as_predicted = (
        record.model_copy(
            update={"scenario": record.scenario.model_copy(update={"expect": expect})}
        )
        for record in planted(100, seed=1)
        for score in [critic.score(first_draft(record))]
        for expect in [Expect(urgent=rng.random() < score)]
    )
    metrics = evaluate_critic(trained.out, [save(tmp_path / "same.jsonl", as_predicted)])
    assert (metrics.out_of_calibration, metrics.warnings) == (False, ())
    worse = planted(100, seed=1, prefix="patient-", risk=lambda doubt: doubt + 0.3)
    metrics = evaluate_critic(trained.out, [save(tmp_path / "worse.jsonl", worse)])
    assert metrics.out_of_calibration
    assert "in the critic's training data" in metrics.warnings[0]


def test_evaluate_takes_one_label_and_keeps_names_as_text(trained, tmp_path, capsys):
    records = save(tmp_path / "r.jsonl", planted(20, risk=lambda _: 0, model="<img src=x>\x1b[2J"))
    with pytest.raises(SystemExit, match="0"):
        main(["critic", "evaluate", str(trained.out), str(records), "--out", str(tmp_path / "o")])
    metrics = read(tmp_path / "o" / "metrics.json")
    assert metrics["auroc"] == {"value": None, "low": None, "high": None}
    assert metrics["out_of_calibration"]
    assert "<img" not in (tmp_path / "o" / "report.html").read_text()
    assert "\x1b" not in capsys.readouterr().out


def test_six_gateway_records_give_a_warning_and_a_critic_of_failed_repair(tmp_path, capsys):
    records = []
    for n in range(6):
        record = make_record(f"r{n}", "", False, outcome="escalate" if n % 2 else "allow")
        bare = record.scenario.model_copy(update={"expect": None, "category": None})
        records.append(record.model_copy(update={"scenario": bare}))
    log = save(tmp_path / "log.jsonl", records)
    with pytest.raises(SystemExit, match="0"):
        main(["critic", "train", str(log), "--out", str(tmp_path / "out")])
    printed = capsys.readouterr()
    assert printed.out.startswith("The critic does not beat the baseline")
    assert "A critic needs about 4,000 drafts" in printed.err
    top = (tmp_path / "out" / "report.html").read_text().partition("<main>")[2][:200]
    assert "predicts failed repair, not harm" in top


def test_refuses_records_with_one_label_and_writes_nothing(tmp_path):
    records = save(tmp_path / "r.jsonl", planted(10, risk=lambda _: 1))
    with pytest.raises(TooLittleData, match="50 bad outcomes in 10 groups, and 0 good"):
        train_critic([records], tmp_path / "out")
    assert not (tmp_path / "out").exists()
