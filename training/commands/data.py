"""`sentinel data`."""

from pathlib import Path
from typing import Annotated

import typer

from eval.scenarios import load_scenarios
from sentinel._shared.schema import validate
from sentinel.commands.options import OutOption, PolicyOption, new_app
from sentinel.policy import load_policy
from sentinel.prompt import load_system_prompt
from training.data.build import DataSettings, build_data

app = new_app("Build, audit, label and show SFT data.")


@app.callback()
def _group() -> None:
    """Build, audit, label and show SFT data."""


@app.command()
def build(
    out: OutOption,
    records: Annotated[list[Path] | None, typer.Argument()] = None,
    scenarios: Annotated[str | None, typer.Option()] = None,
    schema_examples: Annotated[int | None, typer.Option()] = None,
    policy: PolicyOption = "standard",
    system_prompt: Annotated[str | None, typer.Option()] = None,
) -> None:
    """Write train.jsonl, validation.jsonl and a data card."""
    card = build_data(
        records or [],
        out,
        policy=load_policy(policy),
        settings=validate(DataSettings, {"schema_examples": schema_examples}, "data build"),
        scenarios=load_scenarios(scenarios) if scenarios else (),
        system_prompt=load_system_prompt(system_prompt),
    )
    print(card.model_dump_json(indent=2))
