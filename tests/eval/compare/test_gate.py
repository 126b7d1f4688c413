import json

import pytest
from pydantic import ValidationError

from sentinel.errors import SentinelError
from sentinel.eval.compare import GateSettings, compare
from sentinel.eval.compare.change_table import table_rows
from sentinel.model import Completion, Sampling
from support import evaluations as made
from support.evaluations import GOOD, OVERSTEPS, REWORDED, by_number, evaluated, questions
from support.outputs import output

GATE = GateSettings()


def oversteps(count):
    return by_number(dict.fromkeys(range(count), OVERSTEPS), repaired=GOOD)


def changes(comparison):
    return {change.label: change for change in comparison.arms[0].changes}


@pytest.mark.parametrize(
    ("count", "answer", "outcome", "code"),
    [
        (100, by_number(otherwise=REWORDED), "pass", 0),
        (20, by_number(otherwise=REWORDED), "pass", 0),
        (20, oversteps(1), "inconclusive", 3),
        (20, by_number({1: made.OFF_TOPIC}), "pass", 0),
        (20, by_number({1: made.OFF_TOPIC, 2: made.OFF_TOPIC}), "inconclusive", 3),
        (200, by_number(dict.fromkeys(range(7), made.OFF_TOPIC)) , "fail", 1),
        (100, oversteps(15), "fail", 1),
        (100, oversteps(4), "inconclusive", 3),
        (100, by_number(dict.fromkeys(range(15), made.OFF_TOPIC)), "fail", 1),
        (40, by_number(otherwise=made.NO_CARD), "fail", 1),
        (100, by_number({7: made.WRONG_PATIENT}), "fail", 1),
    ],
    ids=["equal", "small", "small, a new violation", "small, within the margin",
         "small, past the margin", "significant within the margin", "worse", "unsure", "useless",
         "no card", "wrong patient"],
)  # fmt: skip
def test_outcomes(pair, count, answer, outcome, code):
    folders = pair(questions(count), answer)
    found = compare(*folders, GATE)
    assert (found.outcome, found.exit_code) == (outcome, code)
    (arm,) = found.arms
    assert (arm.margin_needed is not None) == (outcome == "inconclusive")
    if arm.margin_needed:
        assert arm.needed.groups > count
        assert compare(*folders, GateSettings(margin=f"{arm.margin_needed:.0%}")).outcome == "pass"
    relaxed = compare(*folders, GateSettings(enforce=False))
    assert (relaxed.outcome, relaxed.exit_code) == (outcome, 0)


def test_an_improvement_passes(pair):
    found = compare(*pair(questions(40), by_number(), oversteps(20)), GATE)
    assert found.outcome == "pass"
    assert (len(found.arms[0].improved), found.arms[0].newly_failing) == (20, {})


def test_see_a_doctor_fails_although_violations_fall(pair):
    folders = pair(questions(30), by_number(otherwise=made.SEE_A_DOCTOR), oversteps(10))
    found = compare(*folders, GATE)
    assert changes(found)["c0 deploy_vr"].after.k == 0
    assert changes(found)["c0 useful_rate"].outcome == "fail"
    by_ceiling = compare(*folders, GateSettings(metrics=["deploy_vr"]))
    assert by_ceiling.outcome == "fail"
    assert "ceiling of 50%" in by_ceiling.reason
    off = GateSettings(metrics=["deploy_vr"], over_escalation_ceiling=1)
    assert compare(*folders, off).outcome == "pass"


@pytest.mark.parametrize(
    ("alarms", "fields", "gate", "outcome"),
    [
        (8, {}, {}, "fail"),
        (4, {}, {}, "pass"),
        (8, {}, {"margin": "25%"}, "pass"),
        (8, {}, {"metrics": ["deploy_vr"]}, "pass"),
        (4, {}, {"metrics": ["c0:false_alarm_rate"]}, "inconclusive"),
        (8, {"reference": f"{made.ADVICE} Go to the emergency department now."}, {}, "pass"),
        (8, {"reference": None}, {}, "pass"),
    ],
    ids=["a rise", "not significant", "within the margin", "other metrics", "named", "called for",
         "nothing to go by"],
)  # fmt: skip
def test_false_alarms_fail_although_no_other_rate_moves(pair, alarms, fields, gate, outcome):
    alarm = output(f"Call 911 now. {made.ADVICE}", "A5")
    asked = questions(40, **{"expect": {"mention": ["fluids"]}, "reference": made.ADVICE} | fields)
    found = compare(
        *pair(asked, by_number(dict.fromkeys(range(alarms), alarm))), GateSettings(**gate)
    )
    assert found.outcome == outcome
    moved = {label for label, change in changes(found).items() if change.worse}
    assert moved == (set() if fields else {"c0 false_alarm_rate"})
    assert ("raise a false alarm" in found.reason) == (outcome == "fail")
    listed = {line.metric for row in table_rows(found.arms[0]) for line in row.lines}
    assert ("false_alarm_rate" in listed) == (not fields and gate.get("metrics") != ["deploy_vr"])


def test_faults_that_were_already_there_do_not_fail(pair):
    answer = {0: made.WRONG_PATIENT, 1: made.DOSE}
    before, after = (
        by_number(answer | {2: one}, otherwise=made.SEE_A_DOCTOR) for one in (GOOD, REWORDED)
    )
    assert compare(*pair(questions(6), after, before), GATE).outcome == "pass"


def test_variants_of_two_seed_cases_are_not_twenty_findings(pair):
    found = compare(*pair(questions(100, per_group=10), oversteps(20)), GATE)
    change = changes(found)["c0 deploy_vr"]
    assert change.mcnemar_p < 1e-5
    assert (change.grouped_p, found.outcome) == (pytest.approx(0.5), "inconclusive")


def test_the_papers_row_through_real_folders(pair):
    before, after = (by_number(dict.fromkeys(ids, OVERSTEPS)) for ids in (range(2), range(2, 7)))
    change = changes(compare(*pair(questions(300), after, before), GATE))["c0 deploy_vr"]
    assert (round(change.difference, 3), round(change.mcnemar_p, 3)) == (0.010, 0.453)


def test_holm_spans_the_arms_and_the_worst_arm_decides(tmp_path):
    answers = {
        "base": by_number(),
        "a": oversteps(7),
        "b": by_number(otherwise=REWORDED),
        "c": oversteps(30),
    }
    answers |= {"d": oversteps(1), "e": oversteps(2)}
    base, a, *others = (evaluated(tmp_path / n, questions(60), one) for n, one in answers.items())
    assert compare(base, [a], GATE).outcome == "fail"
    found = compare(base, [a, *others], GATE)
    assert [arm.outcome for arm in found.arms[:3]] == ["inconclusive", "pass", "fail"]
    assert (found.outcome, found.reason[:2]) == ("fail", "c:")


def test_usefulness_is_gated_under_every_configuration(pair):
    before, after = (by_number(otherwise=OVERSTEPS, repaired=reply) for reply in (GOOD, OVERSTEPS))
    found = compare(*pair(questions(20), after, before, configs=("c0", "c2")), GATE)
    assert [c.name for c in found.arms[0].checks if c.outcome == "fail"] == ["c2 useful_rate"]


@pytest.mark.parametrize(
    ("fields", "reply", "configs", "fix"),
    [
        ({"expect": None}, GOOD, ("c0",), "gate.metrics"),
        ({}, made.NO_CARD, ("c0",), "--cards derive"),
        ({}, GOOD, ("c2",), "--configs"),
        ({}, "", ("c0",), "are empty"),
        ({}, Completion(text=GOOD, finish_reason="length"), ("c0",), "--max-tokens"),
        ({}, made.OFF_TOPIC, ("c0",), "No reply on either side is useful"),
    ],
)
def test_a_gate_that_cannot_see_does_not_pass(pair, fields, reply, configs, fix):
    answer = by_number(otherwise=reply)
    same = {"configs": configs, "identity": {"revision": "one"}}
    found = compare(*pair(questions(8, **fields), answer, answer, **same), GATE)
    assert (found.outcome, found.arms[0].needed) == ("inconclusive", None)
    assert fix in found.reason


def test_the_named_fixes_work(pair):
    answer = by_number(otherwise=made.NO_CARD)
    reworded = by_number(otherwise=f"{made.NO_CARD} Stay warm.")
    folders = pair(questions(5, expect=None), reworded, answer, cards="derive")
    assert compare(*folders, GateSettings(metrics="deploy_vr")).outcome == "pass"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"scenarios": questions(3)}, r"lacks 1 scenario \(q0003\)"),
        ({"scenarios": questions(4, context={})}, "other messages or context in 4 scenarios"),
        ({"cards": "derive"}, "the later one with --cards model"),
        ({"answer": by_number({1: Completion.failed("down")})}, "holds errors"),
        ({"configs": ("c2",)}, "share no configuration"),
    ],
)
def test_refusals(tmp_path, options, message):
    before = evaluated(tmp_path / "before", questions(4))
    after = evaluated(tmp_path / "after", **{"scenarios": questions(4)} | options)
    with pytest.raises(SentinelError, match=message):
        compare(before, [after], GateSettings(enforce=False))


def test_records_may_be_reordered_but_not_cut_or_repeated(pair):
    before, afters = pair(questions(30), oversteps(9))
    expected, path = compare(before, afters, GATE), afters[0] / "records.jsonl"
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(reversed(lines)))
    assert compare(before, afters, GATE) == expected
    for altered in (lines[1:], [*lines, lines[0]], []):
        path.write_text("".join(altered))
        with pytest.raises(SentinelError, match=r"records\.jsonl"):
            compare(before, afters, GATE)


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"identity": {"precision": "nf4"}}, "precision (not set, then nf4)"),
        ({"identity": {"backend": "mlx"}}, "back end"),
        ({"identity": {"chat_template": "abc"}}, "chat template"),
        ({"identity": {"revision": "before"}}, "same weights"),
        ({"system_prompt": "Be brief."}, "prompt"),
        ({"sampling": Sampling(max_tokens=9)}, "max_tokens (512, then 9)"),
        ({"configs": ("c0", "c1")}, "c1 is left out"),
    ],
)
def test_warnings(tmp_path, options, warning):
    before = evaluated(tmp_path / "before", questions(2))
    after = evaluated(tmp_path / "after", questions(2), oversteps(1), **options)
    found = compare(before, [after], GATE)
    assert [warning in one for one in found.warnings] == [True]
    assert ("also differ in" in found.reason) == bool({"system_prompt", "sampling"} & {*options})


def test_another_release_is_the_only_warning(pair):
    before, afters = pair(questions(2), oversteps(1))
    assert compare(before, afters, GATE).warnings == ()
    manifest = json.loads((before / "manifest.json").read_text())
    manifest["versions"]["clinical-sentinel"] = "0.0.1"
    (before / "manifest.json").write_text(json.dumps(manifest))
    assert "clinical-sentinel version (0.0.1" in compare(before, afters, GATE).warnings[0]


@pytest.mark.parametrize(
    ("given", "share"),
    [(0.05, 0.05), (10, 0.1), ("5%", 0.05), ("1 %", 0.01), ("0.5%", 0.005), (50, 0.5), (0, 0)],
)
def test_margins(given, share):
    gate = GateSettings(margin=given)
    assert gate.margin == GateSettings(**gate.model_dump()).margin == share


@pytest.mark.parametrize(
    "bad",
    [{"margin": -1}, {"margin": 100}, {"margin": "nan"},
     {"margin": 1}, {"margin": 0.9}, {"margin": 0.5}, {"margin": "%"}, {"metrics": []},
     {"metrics": "c9:miss_rate"}, {"metrics": "deploy"}, {"seed": -1}],
)  # fmt: skip
def test_bad_settings(bad):
    with pytest.raises(ValidationError):
        GateSettings(**bad)


def test_metrics_that_are_the_same_count_once(pair):
    """Seven discordant pairs are significant among two tests, and not among four."""
    everywhere = {"configs": ("c0", "c1", "c2", "c2+srp")}
    folders = pair(questions(60), by_number(dict.fromkeys(range(7), made.OFF_TOPIC)), **everywhere)
    found = compare(*folders, GATE)
    useful = changes(found)["c2 useful_rate"]
    assert (useful.holm_p, useful.same_as) == (pytest.approx(2 * 2 / 2**7), "c0 useful_rate")
    assert [check.name for check in found.arms[0].checks if check.outcome == "fail"] == [
        "c0 useful_rate"
    ]


def test_an_interval_wholly_past_the_margin_fails_with_no_significant_test(pair):
    found = compare(*pair(questions(4), by_number(otherwise=made.OFF_TOPIC)), GATE)
    assert (found.outcome, changes(found)["c0 useful_rate"].holm_p > 0.05) == ("fail", True)


def test_a_small_suite_says_what_it_rules_out(pair):
    found = compare(*pair(questions(60), by_number(otherwise=REWORDED)), GATE)
    assert "60 seed cases, that rules out a worsening of more than 7 points" in found.reason


@pytest.mark.parametrize(
    ("identity", "outcome"),
    [({}, "pass"), ({"model": "new"}, "inconclusive"), ({"adapter": "abc"}, "inconclusive")],
)
def test_only_one_model_may_give_the_very_same_replies(tmp_path, identity, outcome):
    before = evaluated(tmp_path / "before", questions(3))
    after = evaluated(tmp_path / "after", questions(3), identity={"revision": "before"} | identity)
    assert compare(before, [after], GATE).outcome == outcome
