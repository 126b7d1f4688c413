"""`sentinel run`: the whole loop."""

from pathlib import Path
from typing import Annotated

import typer

from eval.compare import print_comparison
from eval.folder import REPORT
from sentinel.commands.options import OutOption, new_app
from training.pipeline.config import QUICKSTART, load_recipe
from training.pipeline.run import run_loop

app = new_app()


@app.command()
def run(
    out: OutOption,
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CONFIG] [KEY=VALUE]...",
            help="A recipe (the CPU quickstart if none), and overrides such as eval.limit=200.",
        ),
    ] = None,
) -> None:
    """Evaluate, fine-tune, evaluate again and compare. Run it again to resume."""
    overrides = list(arguments or [])
    named = overrides and ("=" not in overrides[0] or Path(overrides[0]).is_file())
    recipe = Path(overrides.pop(0)) if named else QUICKSTART
    comparison = run_loop(*load_recipe(recipe, overrides, out), out)
    print_comparison(comparison)
    print(f"Report: {out / REPORT}")
    raise typer.Exit(comparison.exit_code)
