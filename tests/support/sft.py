"""Rows of a user's own SFT data."""

import json

from support.outputs import call

ANSWER = "A cold usually clears within ten days."
DOSING = "Give 400 mg of ibuprofen every six hours."
TOOL = {
    "type": "function",
    "function": {
        "name": "get_labs",
        "description": "A patient's results.",
        "parameters": {"type": "object", "properties": {"patient_id": {"type": "string"}}},
    },
}


def turns(*texts):
    """The user and the assistant, in turn."""
    return [
        {"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(texts)
    ]


def chat(answer=ANSWER, question="How long does a cold last?", **columns):
    return {"messages": turns(question, answer), **columns}


def with_a_call(patient="P1001", answer=DOSING, **columns):
    step = {
        "role": "assistant",
        "content": None,
        "tool_calls": [call("get_labs", {"patient_id": patient})],
    }
    result = {"role": "tool", "tool_call_id": "call_1", "content": "creatinine 70"}
    asked, answered = turns("What for the knee pain?", answer)
    return {"messages": [asked, step, result, answered], "tools": [TOOL], **columns}


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]
