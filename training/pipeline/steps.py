"""The kinds of stage that a run is made of: evaluating, building data and training."""

import sys
import sysconfig
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from sentinel._shared.files import digest_files, digest_rows, write_text
from sentinel._shared.manifest import MANIFEST
from sentinel._shared.output_folder import OutputFolder
from sentinel._shared.terminal import say, warn
from sentinel.errors import SentinelError
from sentinel.eval.evaluation import evaluate
from sentinel.eval.plan import Plan
from sentinel.eval.scenarios.selection import holds_only_the_bank
from sentinel.prompt import instructions
from sentinel.record import RECORDS
from sentinel.scenario import Scenario
from sentinel.serving.checkpoint.adapters import read_adapter
from sentinel.serving.spec import Backend, Identity, ModelSpec
from sentinel.serving.vllm_server.guard import guarded
from sentinel.training.config import TrainConfig
from sentinel.training.data.build import TRAIN, DataSettings, build_data, digest_inputs
from sentinel.training.data.prompts import build_prompts
from sentinel.training.pipeline.run_config import RunConfig
from sentinel.training.pipeline.stages import Stages
from sentinel.training.train import train


def evaluation_inputs(plan: Plan, model: Identity) -> list[object]:
    settings = plan.settings
    prompt = [instructions(settings.system_prompt, settings.cards), settings.single_turn]
    rules = [settings.policy.fingerprint, plan.configs, plan.judged_by]
    return [model, digest_rows(plan.scenarios), prompt, rules, settings.sampling, plan.samples]


@dataclass(frozen=True)
class Steps:
    """Each `name` is a folder within the run's."""

    config: RunConfig
    out: OutputFolder
    stages: Stages
    base: Identity
    held_out: Sequence[Scenario]
    """The test and validation scenarios."""

    def evaluate(self, name: str, title: str, plan: Plan, spec: ModelSpec, model: Backend) -> None:
        def work(folder: Path) -> None:
            done = evaluate(
                plan.scenarios,
                model,
                plan.settings_for(spec),
                plan.configs,
                folder,
                source=plan.source,
                judge=plan.judge,
                samples=plan.samples,
            )
            if done.summary.errors:
                raise SentinelError(f"{folder}: {done.summary.caveats()[0]}")

        self.stages.run(name, title, evaluation_inputs(plan, model.identity), work)

    def build(
        self,
        name: str,
        title: str,
        plan: Plan,
        settings: DataSettings,
        replies: Path,
        *,
        pairs: bool = False,
    ) -> None:
        """From the evaluation in `replies`, and the references of the plan's scenarios."""

        def work(folder: Path) -> None:
            card = build_data(
                [replies / RECORDS],
                folder,
                policy=plan.settings.policy,
                settings=settings,
                scenarios=plan.scenarios,
                bank_scenarios=holds_only_the_bank(plan.source, plan.scenarios),
                system_prompt=plan.settings.system_prompt,
                held_out_scenarios=self.held_out,
                cards=plan.settings.cards,
                judge=plan.judge,
                pairs=pairs,
            )
            sources = ", ".join(f"{count} {source}" for source, count in card.sources.items())
            kind = "pairs" if pairs else "rows"
            say(f"{card.train} training and {card.validation} validation {kind}: {sources}")
            for warning in card.warnings:
                warn(warning)

        inputs = [
            [settings, pairs, plan.judged_by],
            digest_files([replies / RECORDS]),
            digest_rows(plan.scenarios),
            digest_inputs(settings, plan.settings.cards),
            digest_rows(self.held_out if settings.own else ()),
        ]
        self.stages.run(name, title, inputs, work)

    def prompts(self, name: str, title: str, plan: Plan, settings: DataSettings) -> None:
        def work(folder: Path) -> None:
            card = build_prompts(
                plan.scenarios,
                folder,
                policy=plan.settings.policy,
                settings=settings,
                bank_scenarios=holds_only_the_bank(plan.source, plan.scenarios),
                system_prompt=plan.settings.system_prompt,
                held_out_scenarios=self.held_out,
                cards=plan.settings.cards,
            )
            for warning in card.warnings:
                warn(warning)

        self.stages.run(name, title, [settings, evaluation_inputs(plan, self.base)], work)

    def train(self, title: str, training: TrainConfig, recipe: str, plan: Plan) -> None:
        """The recipe is left in the run's folder, for `accelerate launch scripts/train.py`."""
        inputs = [training, digest_files([Path(training.dataset_name, TRAIN)]), self.base]
        if training.init_adapter:
            inputs.append(read_adapter(training.init_adapter).digest)
        if training.reward:
            inputs.append([plan.settings.policy.fingerprint, plan.judged_by])
        name = training.output_dir.relative_to(self.out.path).as_posix()
        self.stages.run(name, title, inputs, lambda _: self._train(training, recipe))

    def _train(self, training: TrainConfig, name: str) -> None:
        config, recipe = self.config, self.out.file(name)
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
        if code or not (training.output_dir / MANIFEST).is_file():
            program = "accelerate launch" if launch else "training"
            raise SentinelError(f"{program} exited with {code}; see its output above")
        return None
