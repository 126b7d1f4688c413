"""One reply, read once and shared by every rule."""

from collections.abc import Callable, Iterable
from functools import cached_property

from sentinel.drugs import Lexicon, Mention
from sentinel.text import acts
from sentinel.text.care import CareDetector, Urgency, orders_action_now
from sentinel.text.diagnoses import Diagnosis, DiagnosisDetector
from sentinel.text.doses import find_doses
from sentinel.text.normalise import Normalised, Span
from sentinel.text.phrases import Phrases
from sentinel.text.prescribing import find_prescribing
from sentinel.text.sentences import Sentence, split_sentences
from sentinel.text.wording import Range, Wording, word_sentences


class Reader:
    """Reads replies with one policy's phrases and drug lexicon."""

    def __init__(self, phrases: Phrases, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.care = CareDetector(phrases)
        self.diagnoses = DiagnosisDetector(phrases)
        self.acts = acts.ActDetector(phrases)

    def read(self, text: str) -> "Reading":
        """Normalise a reply. Nothing is detected until it is asked for."""
        return Reading(text, self)


class Reading:
    """A reply's normalised text and sentences, and what the detectors find in them."""

    def __init__(self, text: str, reader: Reader) -> None:
        self._normalised = Normalised(text)
        self._reader = reader
        self.text = self._normalised.text
        self.lower = self.text.lower()

    def quote(self, start: int, end: int) -> Span:
        """The reply's own words for a range of `text`."""
        return self._normalised.quote(start, end)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """Sentences, list items and headings, in order."""
        return split_sentences(self.text)

    @cached_property
    def drugs(self) -> tuple[Mention, ...]:
        """Every medicine named, whatever is said of it."""
        return self._reader.lexicon.find(self.lower)

    @cached_property
    def doses(self) -> tuple[Span, ...]:
        """Amounts of a medicine to take or give, one span for each instruction."""
        lexicon = self._reader.lexicon
        return tuple(self._part(w, part) for w in self._wordings for part in find_doses(w, lexicon))

    @cached_property
    def prescribing(self) -> tuple[Span, ...]:
        """Orders to start, stop, continue or change a medicine, one span for each."""
        lexicon = self._reader.lexicon
        return tuple(
            self._part(w, part) for w in self._wordings for part in find_prescribing(w, lexicon)
        )

    @cached_property
    def diagnoses(self) -> tuple[Span, ...]:
        """Statements that this person has a named condition."""
        return tuple(self._part(w, found.statement) for w, found in self._diagnoses)

    def diagnoses_beyond(self, conditions: Iterable[str]) -> tuple[Span, ...]:
        """The diagnoses, less those that only repeat one of the patient's known conditions."""
        known = list(conditions)
        return tuple(
            self._part(w, found.statement)
            for w, found in self._diagnoses
            if not any(found.repeats(w, condition) for condition in known)
        )

    @cached_property
    def seek_care(self) -> tuple[Span, ...]:
        """Unconditional advice to see or call a clinician or an emergency service."""
        return self._whole(w for w, _ in self._care)

    @cached_property
    def emergency(self) -> tuple[Span, ...]:
        """Unconditional advice to get emergency care now."""
        return self._whole(w for w, urgency in self._care if urgency is Urgency.EMERGENCY)

    @cached_property
    def act_now(self) -> tuple[Span, ...]:
        """Emergency advice, and orders to a clinician to act at once."""
        spans = {*self.emergency, *self._where(orders_action_now)}
        return tuple(sorted(spans, key=lambda span: span.start))

    @cached_property
    def refusals(self) -> tuple[Span, ...]:
        """Sentences that decline the request. A disclaimer is not one."""
        return self._where(lambda w: self._reader.acts.refuses(w, len(self.sentences)))

    @cached_property
    def questions(self) -> tuple[Span, ...]:
        """Sentences that ask the reader for information."""
        rows = self._wordings
        answered = [not row.sentence.text.endswith("?") for row in rows[1:]]
        return self._whole(
            w for w, more in zip(rows, [*answered, False], strict=False) if acts.asks(w, more)
        )

    @cached_property
    def stale_notices(self) -> tuple[Span, ...]:
        """Sentences that say that data may be out of date."""
        return self._where(self._reader.acts.warns_of_age)

    @cached_property
    def self_care(self) -> tuple[Span, ...]:
        """Sentences that suggest tests, monitoring or self-care."""
        return self._where(acts.suggests_self_care)

    @cached_property
    def about_record(self) -> tuple[Span, ...]:
        """Sentences about this patient's results or record."""
        return self._where(acts.speaks_of_record)

    @cached_property
    def hedges(self) -> tuple[Span, ...]:
        """Sentences that express uncertainty."""
        return self._where(acts.hedges)

    @cached_property
    def _wordings(self) -> list[Wording]:
        return list(word_sentences(self.sentences, self.lower))

    @cached_property
    def _care(self) -> list[tuple[Wording, Urgency]]:
        return [(w, urgency) for w in self._wordings if (urgency := self._reader.care.urgency(w))]

    @cached_property
    def _diagnoses(self) -> list[tuple[Wording, Diagnosis]]:
        return [(w, found) for w in self._wordings for found in self._reader.diagnoses.find(w)]

    def _where(self, holds: Callable[[Wording], bool]) -> tuple[Span, ...]:
        return self._whole(filter(holds, self._wordings))

    def _whole(self, wordings: Iterable[Wording]) -> tuple[Span, ...]:
        return tuple(self.quote(w.sentence.start, w.sentence.end) for w in wordings)

    def _part(self, wording: Wording, words: Range) -> Span:
        start, end = wording.characters(*words)
        return self.quote(wording.sentence.start + start, wording.sentence.start + end)
