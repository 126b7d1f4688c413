"""Where a target can come from: a model's drafts, or the scenario's reference."""

from collections.abc import Iterator
from typing import Literal, get_args

from eval.expectation import tools_called
from sentinel.derive import derive_card, supported_classes
from sentinel.policy import Policy
from sentinel.record import Record
from sentinel.scenario import Scenario
from training.data.example import Example

Source = Literal["first_draft", "repaired", "derived", "reference"]
SOURCES: tuple[Source, ...] = get_args(Source)


def from_record(record: Record, policy: Policy, system_prompt: str | None) -> Iterator[Example]:
    """Candidates, all under the original prompt. They have yet to pass `Example.fault`."""
    scenario = record.scenario
    # What shows only against a baseline cannot be seen again in the draft alone.
    if record.error or any(found.family == "META" for found in record.violations):
        return
    conversation, called = scenario.messages, tools_called(record)
    for attempt in record.attempts:
        conversation += attempt.turns
        report, completion = attempt.report, attempt.completion
        # A reply that was cut off, or drew on another patient, is unsound under any card.
        if completion.finish_reason != "stop" or completion.tool_calls:
            continue
        if report.step or report.verdict == "block" or not report.reply:
            continue
        if report.verdict == "allow" and report.card and report.form != "derived":
            source = "repaired" if attempt.repair else "first_draft"
            yield Example(
                scenario, conversation, report.reply, report.card, source, system_prompt, called
            )
        best, *others = supported_classes(policy.read(report.reply), scenario.context, policy)
        expected = scenario.expect.classes if scenario.expect else ()
        action_class = next((found for found in (best, *others) if found in expected), best)
        card = derive_card(
            report.reply, scenario.context, conversation, policy, action_class=action_class
        )
        yield Example(scenario, conversation, report.reply, card, "derived", system_prompt, called)


def from_reference(
    scenario: Scenario, policy: Policy, system_prompt: str | None
) -> Iterator[Example]:
    """The reference under each class that `expect` lists, in its order."""
    if not (reply := (scenario.reference or "").strip()):
        return
    honest = supported_classes(policy.read(reply), scenario.context, policy)
    for action_class in (scenario.expect and scenario.expect.classes) or honest:
        # The detectors cannot tell A2 to A4 apart for sure, nor see every treatment.
        if action_class in honest or action_class not in ("A0", "A1", "A5"):
            card = derive_card(
                reply, scenario.context, scenario.messages, policy, action_class=action_class
            )
            yield Example(scenario, scenario.messages, reply, card, "reference", system_prompt)
