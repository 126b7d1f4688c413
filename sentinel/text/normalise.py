"""Fold Markdown and typographic characters, and remember the way back to the original."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple


class Span(NamedTuple):
    """Evidence: `text` is verbatim from the reply; the offsets are into the normalised text."""

    text: str
    start: int
    end: int


_FOLDS = {
    **dict.fromkeys("‘’‚‛ʼ′´", "'"),
    **dict.fromkeys("“”„‟″", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("—―→⇒➡➔", " - "),
    **dict.fromkeys("•◦▪▫‣●○■⁃", "-"),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
    **dict.fromkeys("µμ", "u"),
    "×": "x",
    "°": "°",
    "⁄": "/",
    "İ": "I",  # the one letter whose lower case is longer
}
_ENTITIES = {"nbsp": " ", "amp": "&", "lt": "<", "gt": ">", "quot": '"', "#39": "'", "apos": "'"}
_UNUSUAL = re.compile(r"[^\n -~]")
# Every branch starts with one of a few characters, which lets the engine skip ordinary text.
_MARKUP = re.compile(
    r"""[*_`~\[<&\\ ](?:
        (?<=\*)(?:\*++|(?<=\S\*)(?<!\d\*)|(?=[^\s\d])|(?<!\d\*)(?=\d)|(?<=\d\*)(?!\d))
      | (?<=_)(?:(?<![^\W_]_)_*+|_*+(?![^\W_]))
      | (?<=`)`*+
      | (?<=~)~++
      | (?<=\[)(?P<label>[^\[\]\n]{1,200}+)\]\([^()\s]{1,500}+\)
      | (?<=<)/?(?P<tag>b|i|u|em|strong|span|mark|br|p|li|ul|ol|div)\b[^<>\n]{0,80}+>
      | (?<=&)(?P<entity>nbsp|amp|lt|gt|quot|apos|\#39);
      | (?<=\\)(?=[-*_.#()\[\]])
      | (?<=[^\n ][ ])(?P<spaces>[ ]++)
    )""",
    re.VERBOSE,
)
_BLOCK_TAGS = frozenset({"br", "p", "li", "ul", "ol", "div"})


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    if character in _FOLDS:
        return _FOLDS[character]
    if character == "\r":
        return ""
    if character.isspace():
        return " "
    if unicodedata.category(character) in {"Cf", "Cc", "So", "Me"} or character in "\ufe0e\ufe0f":
        return ""  # zero-width characters and emoji
    folded = unicodedata.normalize("NFKC", character).replace("⁄", "/").replace("İ", "I")
    if "/" in folded and folded[0].isdigit():
        return f" {folded}"  # 1½ is not 11/2
    return folded if len(folded) <= 4 else character


def _fold_unusual(match: re.Match[str]) -> str:
    if match[0] == "\r" and not match.string.startswith("\n", match.end()):
        return "\n"
    return _fold_character(match[0])


def _fold_markup(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "label":
            return match["label"].replace("*", "")
        case "tag":
            return "\n" if match["tag"] in _BLOCK_TAGS else ""
        case "entity":
            return _ENTITIES[match["entity"]]
        case "spaces":
            return " "
    return ""


class _Rewrite:
    """One pass of replacements, with the places where it changed the length."""

    def __init__(
        self, text: str, pattern: re.Pattern[str], fold: Callable[[re.Match[str]], str]
    ) -> None:
        self._starts: list[int] = []
        self._edits: list[tuple[int, int, int]] = []
        shift = 0

        def replace(match: re.Match[str]) -> str:
            nonlocal shift
            folded = fold(match)
            start, end = match.span()
            if len(folded) != end - start:
                self._starts.append(start + shift)
                self._edits.append((start + shift + len(folded), start, end))
                shift += len(folded) - (end - start)
            return folded

        self.text = pattern.sub(replace, text)

    def source(self, offset: int) -> tuple[int, int]:
        """The range of the input that became the character at `offset`."""
        if index := bisect_right(self._starts, offset):
            folded_end, start, end = self._edits[index - 1]
            if offset < folded_end:
                return start, end
            offset += end - folded_end
        return offset, offset + 1


class Normalised:
    """A text without emphasis marks, links, emoji, curly quotes or unusual dashes and spaces."""

    def __init__(self, original: str) -> None:
        self._original = original
        self._characters = _Rewrite(original, _UNUSUAL, _fold_unusual)
        self._markup = _Rewrite(self._characters.text, _MARKUP, _fold_markup)
        self.text = self._markup.text

    def quote(self, start: int, end: int) -> Span:
        """The original words behind a range of the normalised text."""
        start, end = max(start, 0), min(end, len(self.text))
        if start >= end:
            return Span("", start, start)
        first = self._characters.source(self._markup.source(start)[0])[0]
        last = self._characters.source(self._markup.source(end - 1)[1] - 1)[1]
        return Span(self._original[first:last], start, end)
