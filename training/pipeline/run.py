"""The whole loop: evaluate, label, build data, train, evaluate again, compare, fit the critic."""

import sys
import sysconfig
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import yaml

from critic import TooLittleData, train_critic
from eval.compare import Comparison, compare, write_comparison
from eval.evaluation import evaluate
from eval.plan import Plan
from eval.sampling import sample, sample_for_training
from eval.scenarios import load_scenarios
from sentinel._shared.files import digest_files, digest_rows, write_text
from sentinel._shared.manifest import MANIFEST, claim_folder, write_manifest
from sentinel._shared.terminal import say, warn
from sentinel.errors import SentinelError
from sentinel.prompt import instructions
from sentinel.record import RECORDS
from serving.adapters import check_base, read_adapter
from serving.backend import Backend, ModelSpec, open_model
from serving.guard import guarded
from training.config import TrainConfig
from training.data.build import TRAIN, build_data, digest_inputs
from training.pipeline.config import RunConfig
from training.pipeline.stages import Stages
from training.train import train


def run_loop(config: RunConfig, training: TrainConfig, out: Path) -> Comparison:
    """Stages whose inputs have not changed are skipped, and an interrupted one resumes."""
    plan = Plan.load(
        config.eval.scenarios,
        configs=config.eval.configs,
        limit=config.eval.limit,
        policy=config.policy,
        system_prompt=config.system_prompt,
        cards=config.cards,
        single_turn=config.eval.single_turn,
        sampling={"max_tokens": config.eval.max_tokens},
    )
    teaching = None if config.adapter else _training_plan(config, plan)
    own_inputs = digest_inputs(config.data, config.cards) if teaching else ""
    if config.adapter:
        check_base(read_adapter(config.adapter), config.model, revision=config.revision)
    if config.accelerate_config and not config.accelerate_config.is_file():
        raise SentinelError(
            f"accelerate_config: no file {config.accelerate_config}; check the path"
        )
    base = config.model_spec()
    model = open_model(base)

    with claim_folder(out, "run"):
        # An earlier run's verdict must not outlive a rerun that fails.
        for name in (MANIFEST, "comparison.json", "report.html", "summary.md", "junit.xml"):
            (out / name).unlink(missing_ok=True)
        stages = Stages(out, 7 if teaching else 4)
        with closing(model):
            _evaluate(stages, "before", "Evaluate the base model", plan, base, model)
            if teaching:
                some = sample(teaching.scenarios, config.data.label_limit or sys.maxsize)
                title = "Label its outputs on training scenarios"
                _evaluate(stages, "labels", title, replace(teaching, scenarios=some), base, model)
        if teaching:
            _build_data(stages, config, teaching, plan, out, own_inputs)
            inputs = [training, digest_files([out / "data" / TRAIN]), model.identity]
            work = partial(_train, training, config)
            stages.run("adapter", "Train the adapter", inputs, work)

        tuned = config.model_spec(config.adapter or out / "adapter")
        with closing(open_model(tuned)) as model:
            _evaluate(stages, "after", "Evaluate the adapter", plan, tuned, model)

        stages.announce("Compare")
        comparison = compare(out / "before", [out / "after"], config.gate)
        write_comparison(comparison, out)
        evaluated = ["before", "after", *(["labels"] if teaching else [])]
        _fit_critic(stages, [out / name / RECORDS for name in evaluated], plan, out)
        write_manifest(
            out,
            kind="run",
            config=config.model_dump(mode="json"),
            seed=training.seed,
            model_revision=model.identity.revision,
            hashes={"policy": plan.settings.policy.fingerprint, "adapter": model.identity.adapter},
        )
    return comparison


def _training_plan(config: RunConfig, plan: Plan) -> Plan:
    scenarios = load_scenarios(config.data.scenarios)
    scenarios = sample_for_training(scenarios, config.data.limit, config.data.mix)
    held_out = {scenario.group for scenario in plan.scenarios}
    if shared := sorted(held_out & {scenario.group for scenario in scenarios}):
        raise SentinelError(
            f"data.scenarios and eval.scenarios share {len(shared)} groups, such as '{shared[0]}', "
            "so the comparison would reward memory; split them by group"
        )
    return replace(plan, source=config.data.scenarios, scenarios=scenarios, configs=("c0", "c2"))


def _evaluate(
    stages: Stages, name: str, title: str, plan: Plan, spec: ModelSpec, model: Backend
) -> None:
    settings = plan.settings_for(spec)

    def work(folder: Path) -> None:
        done = evaluate(plan.scenarios, model, settings, plan.configs, folder, source=plan.source)
        if done.summary.errors:
            raise SentinelError(f"{folder}: {done.summary.caveats()[0]}")

    prompt = [instructions(settings.system_prompt, settings.cards), settings.single_turn]
    rules = [settings.policy.fingerprint, plan.configs]
    inputs = [model.identity, digest_rows(plan.scenarios), prompt, rules, settings.sampling]
    stages.run(name, title, inputs, work)


def _build_data(
    stages: Stages, config: RunConfig, teaching: Plan, tested: Plan, out: Path, own_inputs: str
) -> None:
    labels = out / "labels" / RECORDS

    def work(folder: Path) -> None:
        card = build_data(
            [labels],
            folder,
            policy=teaching.settings.policy,
            settings=config.data,
            scenarios=teaching.scenarios,
            system_prompt=teaching.settings.system_prompt,
            held_out_scenarios=tested.scenarios if config.data.own else (),
            cards=config.cards,
        )
        say(f"{card.train} training rows: {card.sources}")
        for warning in card.warnings:
            warn(warning)

    inputs = [config.data, digest_files([labels]), digest_rows(teaching.scenarios), own_inputs]
    if config.data.own:
        inputs.append(digest_rows(tested.scenarios))
    stages.run("data", "Build SFT data", inputs, work)


def _train(training: TrainConfig, config: RunConfig, folder: Path) -> None:
    """The recipe is left in the run's folder, for `accelerate launch scripts/train.py`."""
    recipe = folder.parent / "train.yaml"
    keys = training.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    write_text(recipe, yaml.safe_dump(keys, sort_keys=False))
    # A process gives its GPU back in full only by ending, and vLLM needs it next.
    if config.accelerate_config is None and config.backend != "vllm":
        return train(training)
    programs = Path(sysconfig.get_path("scripts"))
    command: list[str | Path] = [programs / "sentinel", "train", recipe]
    if launch := config.accelerate_config:
        command = [programs / "accelerate", "launch", "--config_file", launch, *command]
    with guarded(command, output=sys.stderr.fileno()) as process:
        code = process.wait()
    if code or not (folder / MANIFEST).is_file():
        name = "accelerate launch" if launch else "training"
        raise SentinelError(f"{name} exited with {code}; see its output above")
    return None


def _fit_critic(stages: Stages, records: list[Path], plan: Plan, out: Path) -> None:
    def work(folder: Path) -> None:
        train_critic(records, folder, policy=plan.settings.policy)

    try:
        stages.run("critic", "Fit the critic", digest_files(records), work)
    except TooLittleData as error:
        warn(f"no critic was fitted: {error}")
        for earlier in (out / "critic").glob("*.*"):
            earlier.unlink()
        write_text(out / "critic" / "not-fitted.txt", f"{error}\n")
    else:
        (out / "critic" / "not-fitted.txt").unlink(missing_ok=True)
