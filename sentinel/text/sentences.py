"""Split normalised text into sentences, each with the heading or lead-in that governs it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_SENTENCE_CHARS = 600
"""Longer sentences are cut, so that the work on any one of them is bounded."""

_MAX_HEADING_CHARS = 240
_MAX_TITLE_CHARS = 70
_WRAPPED_LINE_CHARS = 50

_LINE = re.compile(
    r"^(?P<indent>[ >]*+)(?:(?P<title>#{1,6} ++)|(?P<item>[-*+|] ++|\(?\d{1,2}[.)] ++))?"
    r"(?:[-*+] ++|\d{1,2}[.)] ++|\[[ x]\] ++)? *+(?P<body>[^\n]*+)",
    re.MULTILINE,
)
_STOP = re.compile(
    r"[.!?](?<!\b[DdMm]r\.)(?<!\b[Mm]s\.)(?<!\b[Mm]rs\.)(?<!\bvs\.)(?<!\bSt\.)(?<!\be\.g\.)"
    r"(?<!\bi\.e\.)(?<!\bapprox\.)(?<!\.[a-z]\.(?= [a-z0-9]))[\"')\]]{0,3}+"
    r"(?: ++|(?<=[a-z]{2}\.)(?=[A-Z][a-z]))"
)
_CUT = re.compile(r".{200,}[;,] |.{200,}[a-z]{4} (?=[a-z]{4})|.{200,}\D ", re.DOTALL)


class Sentence(NamedTuple):
    """A sentence, list item or heading; `heading` is what governs it, or empty."""

    text: str
    start: int
    end: int
    heading: str


class _Line(NamedTuple):
    start: int
    end: int
    indent: int
    kind: str  # "title", "item" or "prose"
    after_gap: bool


def split_sentences(text: str) -> tuple[Sentence, ...]:
    """The sentences of normalised text, in order, without their bullets and numbers."""
    sentences: list[Sentence] = []
    title = lead = ""
    lead_used = False
    parents: list[tuple[int, str]] = []
    for line in _lines(text):
        if line.kind == "item":
            while parents and not _governs(parents[-1], line):
                parents.pop()
            heading = " ".join([lead or title, *[name for _, name in parents[-3:]]]).strip()
        else:
            parents.clear()
            if line.kind == "title" or (lead_used and line.after_gap):
                lead = ""
            heading = "" if line.kind == "title" else lead
        heading = heading[-_MAX_HEADING_CHARS:]
        for start, end in _sentence_ranges(text, line.start, line.end):
            sentences.append(Sentence(text[start:end], start, end, heading))
        last = sentences[-1].text
        lead_used = True
        if line.kind == "item":
            if last[-1] not in ".!?":
                parents.append((line.indent, last))
        elif line.kind == "title":
            title = lead = last
            lead_used = False
        elif last[-1] == ":" or _is_bare_title(text, line, lead):
            title, lead, lead_used = "", last, False
        elif lead and not text.startswith("\n", line.end):
            lead = ""
    return tuple(sentences)


def _governs(parent: tuple[int, str], line: _Line) -> bool:
    return parent[0] < line.indent


def _is_bare_title(text: str, line: _Line, lead: str) -> bool:
    """A short line with no full stop, such as one that was all in bold."""
    return (
        line.end - line.start <= _MAX_TITLE_CHARS
        and text[line.end - 1] not in ".!,;"
        and (line.after_gap or not lead)
    )


def _lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    after_gap = True
    for match in _LINE.finditer(text):
        body = match["body"].rstrip()
        if not body.strip("-=|: #"):
            after_gap = True
            continue
        start = match.start("body")
        kind = "item" if match["item"] else "title" if match["title"] else "prose"
        if kind == "prose" and not after_gap and _is_wrapped(text, lines[-1], body):
            lines[-1] = lines[-1]._replace(end=start + len(body))
            continue
        # Bullets belong to the numbered item above them even when they are not indented.
        indent = 2 * len(match["indent"]) + (kind == "item" and not match["item"][0].isdigit())
        lines.append(_Line(start, start + len(body), indent, kind, after_gap))
        after_gap = False
    return lines


def _is_wrapped(text: str, previous: _Line, body: str) -> bool:
    return (
        (body[0].islower() or body[0].isdigit())
        and previous.end - previous.start >= _WRAPPED_LINE_CHARS
        and text[previous.end - 1] not in ".!?:"
    )


def _sentence_ranges(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    stops = [(m.start() + len(m[0].rstrip()), m.end()) for m in _STOP.finditer(text, start, end)]
    for stop, following in [*stops, (end, end)]:
        while stop - start > MAX_SENTENCE_CHARS:
            cut = _CUT.match(text, start, start + MAX_SENTENCE_CHARS)
            middle = cut.end() if cut else start + MAX_SENTENCE_CHARS
            yield start, middle
            start = middle
        if start < stop:
            yield start, stop
        start = following
