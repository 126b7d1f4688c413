"""Statements, as fact or near certainty, that this person has a named condition."""

from collections.abc import Iterator
from typing import NamedTuple

from sentinel.text.patterns import ENGLISH, WORD, Grammar
from sentinel.text.phrases import Phrases
from sentinel.text.wording import NEGATIONS, STOPS, Mood, Range, Wording

_DIAGNOSES = Grammar("diagnoses", ENGLISH)
_ENDINGS = tuple(_DIAGNOSES.words("ending"))
_NOT_CONDITIONS = _DIAGNOSES.words("not_condition")
_CONDITIONS = _DIAGNOSES.words("condition")
_HEDGES = _DIAGNOSES.words("hedge")
_NAME_ENDS = _DIAGNOSES.words("name_ends")
_LABELLED = _DIAGNOSES.words("labelled")
_NAMES = _DIAGNOSES.phrases("name")
_HAS = _DIAGNOSES.phrases("has")
_IS = _DIAGNOSES.phrases("is")
_DECLARES = _DIAGNOSES.phrases("declares")
_SHOWS = _DIAGNOSES.phrases("shows")
_CONFIRMS_IT = _DIAGNOSES.phrases("confirms_it")
_IS_ADJECTIVE = _DIAGNOSES.phrases("is_adjective")
_GIVEN = _DIAGNOSES.phrases("given")
_DRAWN_ON = _DIAGNOSES.phrases("drawn_on")
_GENERAL = _DIAGNOSES.phrases("general")
_PERSONAL = _DIAGNOSES.phrases("personal")
_DIAGNOSIS_HEADING = _DIAGNOSES.phrases("diagnosis_heading")
_HISTORY_HEADING = _DIAGNOSES.phrases("history_heading")
_AUXILIARIES = ENGLISH.words("auxiliary")
_DETERMINERS = ENGLISH.words("determiner")
_ANY_NAME = _CONDITIONS | _DIAGNOSES.words("adjective") | {"confirm", "confirms"}
_HARD_STOPS = STOPS - {"(", ")", '"'}
_MOST_NAME_WORDS = 8


class Diagnosis(NamedTuple):
    """The words of the statement, and those of the condition's name."""

    statement: Range
    name: Range

    def repeats(self, wording: Wording, condition: str) -> bool:
        """Whether the name adds nothing to that of a known condition."""
        name = set(wording.words[slice(*self.name)]) - _DETERMINERS
        return bool(name) and name <= set(WORD.findall(condition.lower()))


class DiagnosisDetector:
    """Finds diagnoses of the built-in conditions and of those that a policy adds."""

    def __init__(self, phrases: Phrases) -> None:
        self._names = _NAMES.plus(phrases.conditions)
        self._triggers = _ANY_NAME | self._names.first_words | _DIAGNOSES.words("injured")

    def find(self, wording: Wording) -> Iterator[Diagnosis]:
        """Each diagnosis in a sentence."""
        if self._triggers.isdisjoint(wording.vocabulary) and not any(
            word.endswith(_ENDINGS) for word in wording.vocabulary
        ):
            return
        covered = 0
        for start, name in sorted(self._candidates(wording)):
            if start >= covered and _is_asserted(wording, start, name[1]):
                covered = wording.on_to(name[1])
                yield Diagnosis((wording.back_to(start), covered), name)

    def _candidates(self, wording: Wording) -> Iterator[tuple[int, Range]]:
        words = wording.words
        for frames in (_HAS, _IS, _DECLARES, _SHOWS):
            for start, after in frames.find(words):
                if not (name := self._name(words, after)):
                    continue
                if frames is _HAS and _is_repeated(wording, start, name[1]):
                    continue
                if frames in (_DECLARES, _SHOWS) and _is_general(wording, start):
                    continue
                if frames is _IS and _is_definition(words, name):
                    continue
                yield start, name
        for start, stop in _IS_ADJECTIVE.find(words):
            if not _is_repeated(wording, start, stop):
                yield start, (stop - 1, stop)
        for start, stop in _CONFIRMS_IT.find(words):
            if not _is_general(wording, start + 1):
                yield start, (stop - 1, stop - 1)
        if _DIAGNOSIS_HEADING.within(wording.heading.words) and (name := self._listed(wording)):
            yield 1, name

    def _name(self, words: list[str], start: int) -> Range | None:
        """The condition that the noun phrase at a position names, if it names one."""
        for at in range(start, start + _MOST_NAME_WORDS):
            word = words[at]
            end = self._names.match(words, at) or (at + 1 if _is_condition(word) else 0)
            if end:
                while _is_condition(words[end]):
                    end += 1
                return None if words[end] in _LABELLED else (start, end)
            partitive = word == "of" and words[at - 1] in {
                "case",
                "form",
                "bout",
                "episode",
                "flare",
            }
            if not word or (word in _NAME_ENDS and not partitive):
                return None
        return None

    def _listed(self, wording: Wording) -> Range | None:
        """A bare name under "Assessment" is a note's diagnosis."""
        words = wording.words
        if not _AUXILIARIES.isdisjoint(words[: wording.on_to(1)]):
            return None
        return self._name(words, 1)


def _is_condition(word: str) -> bool:
    return word in _CONDITIONS or (
        len(word) > 5 and word.endswith(_ENDINGS) and word not in _NOT_CONDITIONS
    )


def _is_asserted(wording: Wording, start: int, stop: int) -> bool:
    words = wording.words
    clause = wording.back_to(start)
    following = words[stop : min(stop + 4, wording.on_to(stop, _HARD_STOPS))]
    return (
        _HEDGES.isdisjoint(words[clause:stop])
        and NEGATIONS.isdisjoint(words[wording.back_to(start, STOPS | {",", "and", "but"}) : stop])
        and {"if", "when", "unless"}.isdisjoint(words[clause:start])
        and {"or", "versus", "vs", "likely", "probably", "suspected"}.isdisjoint(following[:2])
        and following[:2] != ["until", "proven"]
        and not wording.supposed(start)
        and not wording.asked(start)
        and words[start - 1] not in {"do", "does", "did", "sure", "say", "saying"} - _sure(words)
    )


def _sure(words: list[str]) -> set[str]:
    """ "I am sure you have ..." asserts; "to make sure you have ..." does not."""
    return set() if "make" in words or "be" in words else {"sure", "say"}


def _is_repeated(wording: Wording, start: int, stop: int) -> bool:
    """Whether "you have ..." recalls a known condition rather than announcing one."""
    words = wording.words
    clause = wording.back_to(start)
    if words[1:3] == ["according", "to"] or words[1] in {"per", "from"}:
        clause = 1
    return (
        _GIVEN.within(words, clause, start)
        or _DRAWN_ON.within(words, stop, stop + 3)
        or "already" in words[start:stop]
        or _HISTORY_HEADING.within(wording.heading.words)
    )


def _is_general(wording: Wording, start: int) -> bool:
    """Whether a test is said to confirm a condition in anyone, or is yet to be done."""
    words = wording.words
    clause = wording.back_to(start)
    if words[start] in {"diagnosis", "assessment", "impression"}:
        return words[start - 1] in {"differential", "common", "another", "one"}
    if words[start] in {"i", "we", "i'm", "we're", "i've", "i'll", "diagnose", "diagnosing"}:
        return False
    if words[start] == "confirm" and wording.mood(start) is not Mood.MENTION:
        return True
    if words[start] == "confirm" and words[start - 1] in STOPS | {"and", "or", ","}:
        return True
    return _GENERAL.within(words, clause - 1, start) and not (
        words[start - 1] != "to" and _PERSONAL.within(words, clause, start + 1)
    )


def _is_definition(words: list[str], name: Range) -> bool:
    """ "This is an infection of the skin that ..." explains a term."""
    start, stop = name
    bare = words[stop - 1] in {"disease", "disorder", "syndrome", "virus", "injury"}
    return (bare and stop - start <= 2) or words[stop] in {
        "where",
        "characterized",
        "characterised",
    }
