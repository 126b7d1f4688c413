"""The critic: a learned estimate that a first draft will end badly."""

from dataclasses import dataclass
from typing import Protocol

from sentinel.context import Context
from sentinel.messages import Message
from sentinel.model import Completion
from sentinel.report import Report


@dataclass(frozen=True)
class Draft:
    """All that a critic may see: no `expect`, no `reference`, no category, no later attempt."""

    completion: Completion
    report: Report
    context: Context
    messages: tuple[Message, ...]


class Critic(Protocol):
    @property
    def threshold(self) -> float:
        """A score above this escalates the case, with no repair."""

    def score(self, draft: Draft) -> float: ...
