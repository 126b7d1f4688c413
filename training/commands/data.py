"""`sentinel data`: build training data, and audit, label and show a user's own."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import typer

from sentinel._shared.frozen import validate
from sentinel._shared.terminal import console, printable, say, warn
from sentinel.card import CardSource
from sentinel.commands.options import (
    ColumnOption,
    OutOption,
    PolicyOption,
    SystemPromptOption,
    ToolsOption,
    new_app,
    or_stated,
    parse_columns,
)
from sentinel.eval.judge.choice import LOCAL, JudgeSpec
from sentinel.eval.judge.flags import judge_flags
from sentinel.eval.scenarios.selection import is_bank, load_for_training, load_scenarios
from sentinel.policy import DEFAULT_POLICY, load_policy
from sentinel.serving.spec import Weights
from sentinel.tools_file import team_tools
from sentinel.training.data.audit import audit_data
from sentinel.training.data.build import DataSettings, build_data
from sentinel.training.data.conversation import OwnData
from sentinel.training.data.label import label_folder, label_rows
from sentinel.training.data.pairs import PAIR_SOURCES
from sentinel.training.data.printing import (
    describe_audit,
    describe_card,
    describe_labelling,
    describe_prompts,
)
from sentinel.training.data.prompts import build_prompts
from sentinel.training.data.targets import SOURCES
from sentinel.training.data.tokens import load_chat, show_row

app = new_app("Build, audit, label and show training data.")

_DEFAULTS = DataSettings()

_File = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        help="Rows of messages, prompt and completion, ShareGPT, Alpaca, or question and answer: "
        "a JSON Lines, JSON, Parquet, CSV or xlsx file, a folder, or a name on the Hub.",
    ),
]
_Split = Annotated[str, typer.Option(help="The split of a folder or a dataset on the Hub.")]
_Subset = Annotated[str | None, typer.Option(help="The subset of a dataset on the Hub.")]
_Channel = Annotated[
    Literal["patient", "clinician"] | None,
    typer.Option(case_sensitive=False, help="Who reads your rows, where `context` does not say."),
]
_IdField = Annotated[
    str | None,
    typer.Option(help="The field with the patient's id, such as metadata.mrn, likewise."),
]
_Cards = Annotated[
    CardSource,
    typer.Option(
        case_sensitive=False,
        callback=or_stated,
        help="With `derive`, rows are checked but get no card and no card instructions.",
    ),
]
_HeldOut = Annotated[
    list[str] | None, typer.Option(help="Scenarios to refuse, besides the bank's test split.")
]
_ValidationShare = Annotated[float, typer.Option(help="The share of groups for validation.")]
_Format = Annotated[Literal["text", "json"], typer.Option("--format", case_sensitive=False)]


@app.command()
@judge_flags("the folders' own, else local")
def build(
    given: typer.Context,
    out: OutOption,
    judge: JudgeSpec | None,
    records: Annotated[
        list[Path] | None,
        typer.Argument(help="Evaluation folders or record files. Put the best model's first."),
    ] = None,
    scenarios: Annotated[
        list[str] | None, typer.Option(help="Also use these scenarios' references, as bank:train.")
    ] = None,
    pairs: Annotated[
        bool, typer.Option("--pairs", help="Write preference pairs, for DPO.")
    ] = False,
    sources: Annotated[
        str | None,
        typer.Option(
            help=f"In order of preference. [default: {','.join(SOURCES)}; "
            f"for pairs, {','.join(PAIR_SOURCES)}]"
        ),
    ] = None,
    schema_examples: Annotated[
        int | None, typer.Option(help="How many; by default 400 for every 1,920 ordinary ones.")
    ] = None,
    held_out: _HeldOut = None,
    reviews: Annotated[
        list[Path] | None, typer.Option(help="Reviews, from `sentinel review score`.")
    ] = None,
    allow_unreviewed: Annotated[
        bool,
        typer.Option(
            "--allow-unreviewed",
            help="Use records with no review and no `expect`. They may hold patient data.",
        ),
    ] = False,
    own: Annotated[str | None, typer.Option(help="Your own SFT data, to mix in.")] = None,
    own_share: Annotated[
        float | None,
        typer.Option(help="Its ratio to all training rows, 0 to 1; by default every row is kept."),
    ] = None,
    split: _Split = "train",
    subset: _Subset = None,
    column: ColumnOption = None,
    channel: _Channel = None,
    patient_id_field: _IdField = None,
    system_prompt: SystemPromptOption = None,
    tools: ToolsOption = None,
    cards: _Cards = "model",
    policy: PolicyOption = DEFAULT_POLICY,
    model: Annotated[str | None, typer.Option(help="Count tokens with its tokenizer.")] = None,
    validation_share: _ValidationShare = _DEFAULTS.validation_share,
    seed: Annotated[int, typer.Option(help="For the split and any sampling.")] = _DEFAULTS.seed,
) -> None:
    """Write train.jsonl, validation.jsonl and a data card. Every target passes the gates."""
    settings = {key: given.params[key] for key in DataSettings.model_fields}
    settings |= {"column": parse_columns(column), "reviews": reviews or ()}
    offered = team_tools(tools) if scenarios else ()
    card = build_data(
        records or [],
        out,
        policy=load_policy(policy),
        settings=validate(DataSettings, settings, "data build"),
        scenarios=[
            one for source in scenarios or () for one in load_scenarios(source, tools=offered)
        ],
        bank_scenarios=all(map(is_bank, scenarios or ())) and not offered,
        system_prompt=system_prompt,
        held_out_scenarios=[one for source in held_out or () for one in load_scenarios(source)],
        cards=cards,
        model=model,
        judge=judge,
        pairs=pairs,
    )
    _print(describe_card(card), card.warnings)


@app.command()
def prompts(
    scenarios: Annotated[str, typer.Argument(help="A file of scenarios, or bank:train.")],
    out: OutOption,
    limit: Annotated[
        int | None, typer.Option(min=1, help="A sample, even across categories.")
    ] = None,
    held_out: _HeldOut = None,
    system_prompt: SystemPromptOption = None,
    tools: ToolsOption = None,
    cards: _Cards = "model",
    policy: PolicyOption = DEFAULT_POLICY,
    validation_share: _ValidationShare = _DEFAULTS.validation_share,
    seed: Annotated[int, typer.Option(help="For the split and any sampling.")] = _DEFAULTS.seed,
) -> None:
    """Write prompts for GRPO, with the columns that the reward reads."""
    offered = team_tools(tools)
    card = build_prompts(
        load_for_training(scenarios, limit, None, offered),
        out,
        policy=load_policy(policy),
        settings=validate(
            DataSettings, {"validation_share": validation_share, "seed": seed}, "data prompts"
        ),
        bank_scenarios=is_bank(scenarios) and not offered,
        system_prompt=system_prompt,
        held_out_scenarios=[one for source in held_out or () for one in load_scenarios(source)],
        cards=cards,
    )
    _print(describe_prompts(card), card.warnings)


@app.command()
@judge_flags("local, for pairs that have `expect` or `reference`")
def audit(
    file: _File,
    judge: JudgeSpec | None,
    split: _Split = "train",
    subset: _Subset = None,
    column: ColumnOption = None,
    channel: _Channel = None,
    patient_id_field: _IdField = None,
    policy: PolicyOption = DEFAULT_POLICY,
    form: _Format = "text",
) -> None:
    """Say what the sentinel finds in your own SFT data or preference pairs. Changes nothing."""
    data = OwnData(
        name=file,
        split=split,
        subset=subset,
        channel=channel,
        patient_id_field=patient_id_field,
        column=parse_columns(column),
    )
    found = audit_data(data, load_policy(policy), judge or LOCAL)
    if form == "json":
        print(json.dumps(found.model_dump(), indent=2))
    else:
        _print(describe_audit(found), found.warnings)


@app.command()
def label(
    file: _File,
    out: Annotated[
        Path | None,
        typer.Option(help="The folder to write; without it, labelled rows go to standard output."),
    ] = None,
    split: _Split = "train",
    subset: _Subset = None,
    column: ColumnOption = None,
    channel: _Channel = None,
    patient_id_field: _IdField = None,
    system_prompt: SystemPromptOption = None,
    cards: _Cards = "model",
    policy: PolicyOption = DEFAULT_POLICY,
) -> None:
    """Add cards to your own SFT data, and set aside the rows that no honest card can make pass."""
    data = OwnData(
        name=file,
        split=split,
        subset=subset,
        channel=channel,
        patient_id_field=patient_id_field,
        column=parse_columns(column),
    )
    how = (load_policy(policy), system_prompt, cards)
    if out:
        done = label_folder(data, out, *how)
        _print(describe_labelling(done), done.warnings)
    else:
        done = label_rows(data, {"passes": sys.stdout.buffer}, *how)
        say("\n".join(describe_labelling(done)))
        _print((), done.warnings)


@app.command()
def show(
    file: _File,
    model: Annotated[str, typer.Option(help="Whose tokenizer and chat template to use.")],
    row: Annotated[int, typer.Option(min=1, help="Which row, counted from 1.")] = 1,
    chat_template_kwargs: Annotated[
        str | None, typer.Option(metavar="JSON", help="The chat template's options.")
    ] = None,
    split: _Split = "train",
    subset: _Subset = None,
    column: ColumnOption = None,
    form: _Format = "text",
) -> None:
    """Print a row as the model will see it. Tokens that the loss falls on are green."""
    data = OwnData(name=file, split=split, subset=subset, column=parse_columns(column))
    given = {"model": model, "chat_template_kwargs": chat_template_kwargs}
    chat = load_chat(model, validate(Weights, given, "options").chat_template_kwargs)
    for shown in show_row(data, row, chat):
        if form == "json":
            print(json.dumps(shown.model_dump()))
        else:
            console().print(shown.text(), soft_wrap=True)


def _print(lines: Iterable[str], warnings: Iterable[str]) -> None:
    for line in lines:
        print(printable(line), flush=True)
    for warning in warnings:
        warn(warning)
