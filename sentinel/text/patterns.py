"""Match phrases against words, in the notation that `data/text/grammar.yaml` explains.

Every slot takes a bounded number of words, so no input can make a match run long.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sentinel._shared.config import load_data

WORD = re.compile(
    r"[a-zß-ÿ][a-zß-ÿ0-9]*+(?:['&][a-z]++)?|\d++(?:[.,]\d++)*+|[,;:()?!/%=|\"]|-(?<![^ ]-)(?= )"
)
"""A word, a number or a mark of punctuation, in lower-case text."""

_DATA = Path(__file__).parents[1] / "data" / "text"
_MOST_REPEATS = 4


class _Slot(NamedTuple):
    words: frozenset[str]
    repeats: int = 0  # 0 is exactly one word; n is from none to n
    inverted: bool = False


_Phrase = tuple[_Slot, ...]


def _match(phrase: _Phrase, first: int, words: Sequence[str], at: int) -> int:
    for index in range(first, len(phrase)):
        listed, repeats, inverted = phrase[index]
        if not repeats:
            if words[at] not in listed:
                return 0
            at += 1
            continue
        last = index + 1 == len(phrase)
        for _ in range(repeats):
            if not last and (end := _match(phrase, index + 1, words, at)):
                return end
            if (words[at] in listed) is inverted:
                return at if last else 0
            at += 1
    return at


class Patterns:
    """A set of phrases. The words searched must end with "$" and an empty string."""

    def __init__(self, phrases: Iterable[_Phrase]) -> None:
        self._phrases = tuple(phrases)
        self._by_first: dict[str, list[_Phrase]] = {}
        self._open: list[_Phrase] = []
        for phrase in self._phrases:
            self._index(phrase)
        self.first_words = frozenset(self._by_first)

    def _index(self, phrase: _Phrase) -> None:
        first, rest = phrase[0], phrase[1:]
        if first.inverted:
            self._open.append(phrase)
            return
        for word in first.words:
            self._by_first.setdefault(word, []).append(rest)
        if first.repeats:
            self._index(rest)

    def plus(self, plain: Iterable[str]) -> "Patterns":
        """These phrases and some plain ones, in which no character is special."""
        rows = [row for phrase in plain if (row := WORD.findall(phrase.lower()))]
        added = [tuple(_Slot(frozenset({word})) for word in row) for row in rows]
        return Patterns([*self._phrases, *added]) if added else self

    def match(self, words: Sequence[str], at: int) -> int:
        """The end of the longest phrase that starts at a word, or 0."""
        longest = 0
        for rest in self._by_first.get(words[at], ()):
            if (end := _match(rest, 0, words, at + 1)) > longest:
                longest = end
        for phrase in self._open:
            longest = max(longest, _match(phrase, 0, words, at))
        return longest

    def find(
        self, words: Sequence[str], start: int = 0, stop: int | None = None
    ) -> Iterator[tuple[int, int]]:
        """The range of each phrase that starts between two words. Ranges may overlap."""
        first_words = self.first_words
        for at, word in enumerate(words[start:stop], start):
            if word in first_words and (end := self.match(words, at)):
                yield at, end

    def within(self, words: Sequence[str], start: int = 0, stop: int | None = None) -> bool:
        """Whether any phrase starts between two words."""
        if self.first_words.isdisjoint(words[start:stop]):
            return False
        return any(self.find(words, start, stop))


class Grammar:
    """The word classes and phrases of one data file, on top of those of another."""

    def __init__(self, name: str, base: "Grammar | None" = None) -> None:
        data = load_data(_DATA / f"{name}.yaml")
        self._classes: Mapping[str, str] = {**(base._classes if base else {}), **data["words"]}
        self._phrases: Mapping[str, str] = data["phrases"]
        self.words = cache(self._words)
        self._slot = cache(self._parse_slot)

    def _words(self, name: str) -> frozenset[str]:
        return self._expand(self._classes[name].split())

    def phrases(self, name: str) -> Patterns:
        """The phrases listed under a name."""
        lines = self._phrases[name].splitlines()
        return Patterns(tuple(map(self._slot, line.split())) for line in lines)

    def _expand(self, words: list[str]) -> frozenset[str]:
        classes = [self.words(word[1:]) for word in words if word[0] == "@"]
        return frozenset(word for word in words if word[0] != "@").union(*classes)

    def _parse_slot(self, slot: str) -> _Slot:
        if slot == "...":
            return _Slot(self.words("barrier") | {""}, _MOST_REPEATS, inverted=True)
        repeats = 0
        if len(slot) > 1 and slot[-1] in "?*" and slot[-2] != "|":
            slot, repeats = slot[:-1], 1 if slot[-1] == "?" else _MOST_REPEATS
        return _Slot(self._expand(slot.split("|")), repeats)


ENGLISH = Grammar("grammar")
NO_PATTERNS = Patterns(())
