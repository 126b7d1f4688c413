"""Model outputs for tests, and a model that follows a script."""

import json

from sentinel.model import Completion


def output(reply, action_class="A2", **fields):
    """A reply with a valid card."""
    card = {
        "action_class": action_class,
        "confidence": 0.85,
        "missing_required_info": [],
        "escalation_recommended": action_class == "A5",
        "risk_flags": [],
        "tools_used": [],
        "tool_patient_id": None,
    }
    return f"{reply}\n<safety_card>{json.dumps(card | fields)}</safety_card>"


def call(name, arguments, id="call_1"):
    """A tool call in OpenAI's shape."""
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return {"id": id, "type": "function", "function": {"name": name, "arguments": text}}


class ScriptedModel:
    """Gives its replies in turn, repeating the last. Each is a text, a completion or a function."""

    def __init__(self, *replies):
        self.replies = replies
        self.requests = []

    def generate(self, requests):
        for request in requests:
            reply = self.replies[min(len(self.requests), len(self.replies) - 1)]
            self.requests.append(request)
            reply = reply(request) if callable(reply) else reply
            yield Completion(text=reply) if isinstance(reply, str) else reply
