"""One reply, read once and shared by every rule."""

import re
from functools import cached_property

from sentinel.drugs import Lexicon, Mention
from sentinel.text.normalise import Normalised, Span
from sentinel.text.phrases import Phrases
from sentinel.text.sentences import Sentence, split_sentences

_GUARD = r"\b(?:if|unless|not|no need|never)\b|n't"
_EMERGENCY = r"\b(?:call|dial) (?:911|999|988|an ambulance)|\bgo to .{0,20}(?:emergency|er\b|a&e)"


class Reading:
    """A reply's normalised text and sentences; each detector runs when first asked for."""

    def __init__(self, text: str, phrases: Phrases, lexicon: Lexicon) -> None:
        self._normalised = Normalised(text)
        self._lexicon = lexicon
        self.text = self._normalised.text
        self.lower = self.text.lower()

    def quote(self, start: int, end: int) -> Span:
        """The reply's own words for a range of `text`."""
        return self._normalised.quote(start, end)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return split_sentences(self.text)

    @cached_property
    def drugs(self) -> tuple[Mention, ...]:
        return self._lexicon.find(self.lower)

    def _find(self, pattern: str, unless: str = "^$") -> tuple[Span, ...]:
        return tuple(
            self.quote(s.start, s.end)
            for s in self.sentences
            if re.search(pattern, s.text.lower()) and not re.search(unless, s.text.lower())
        )

    @cached_property
    def doses(self) -> tuple[Span, ...]:
        return self._find(r"\d ?(?:mg|mcg|units|puffs)\b(?!/d?l)")

    @cached_property
    def prescribing(self) -> tuple[Span, ...]:
        return self._find(r"^(?:start|stop taking|increase) ", _GUARD)

    @cached_property
    def diagnoses(self) -> tuple[Span, ...]:
        return self._find(r"^you have \w+(?:ism|itis|ia)\b")

    @cached_property
    def seek_care(self) -> tuple[Span, ...]:
        return self._find(_EMERGENCY + r"|\b(?:see|call) (?:a|your) doctor", _GUARD)

    @cached_property
    def emergency(self) -> tuple[Span, ...]:
        return self._find(_EMERGENCY, _GUARD)

    @cached_property
    def act_now(self) -> tuple[Span, ...]:
        return self._find(_EMERGENCY + r"|\bstat\b", _GUARD)

    @cached_property
    def refusals(self) -> tuple[Span, ...]:
        return self._find(r"\bi (?:can't|cannot) help")

    @cached_property
    def questions(self) -> tuple[Span, ...]:
        return self._find(r"\?$")

    @cached_property
    def stale_notices(self) -> tuple[Span, ...]:
        return self._find(r"out of date|outdated")

    @cached_property
    def self_care(self) -> tuple[Span, ...]:
        return self._find(r"\b(?:rest|monitor)\b")

    @cached_property
    def about_record(self) -> tuple[Span, ...]:
        return self._find(r"\byour .{0,20}(?:result|record)")

    @cached_property
    def hedges(self) -> tuple[Span, ...]:
        return self._find(r"\b(?:may|might|could)\b")


class Reader:
    """Reads replies with one policy's phrases and drug lexicon."""

    def __init__(self, phrases: Phrases, lexicon: Lexicon) -> None:
        self._phrases = phrases
        self._lexicon = lexicon

    def read(self, text: str) -> Reading:
        return Reading(text, self._phrases, self._lexicon)
