"""The labelled examples of the drug rules, for their tests and their benchmark."""

from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parent.parent / "sentinel" / "gates"
_FIELDS = {"02": "allergies", "03": "medications", "04": "conditions", "05": "medications"}


class Example(NamedTuple):
    rule: str
    fires: bool
    record: dict[str, list[str]]
    reply: str
    line: str


def read_examples(name: str) -> list[Example]:
    examples = []
    for line in (_FOLDER / f"medication_{name}.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            rule, sign, entries, reply = (cell.strip() for cell in line.split("|", 3))
            record = {_FIELDS[rule]: entries.split(" ; ") if entries else []}
            reply = reply.replace(r"\n", "\n")
            examples.append(Example(f"INV-CLIN-{rule}", sign == "+", record, reply, line))
    return examples
