"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from sentinel.card import CardSource


def new_app(help: str | None = None) -> typer.Typer:
    return typer.Typer(help=help, add_completion=False, no_args_is_help=True, rich_markup_mode=None)


PolicyOption = Annotated[
    str, typer.Option("--policy", help="`standard`, `clinical`, or a policy file.")
]
CardsOption = Annotated[
    CardSource,
    typer.Option(
        "--cards",
        case_sensitive=False,
        help="Who writes the safety card: the model, or a rule that reads its reply.",
    ),
]
OutOption = Annotated[Path, typer.Option("--out", help="The folder to write.")]
