"""A recipe for the whole loop."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PositiveFloat

from eval.compare import GateSettings
from eval.sampling import Kind
from sentinel._shared.config import Document
from sentinel._shared.schema import AnyCase, Frozen, validate
from sentinel.card import CardSource
from sentinel.errors import SentinelError
from sentinel.prompt import load_system_prompt
from serving.backend import ModelSpec
from serving.vllm_server.launch import RANKS
from serving.vllm_server.options import VllmOptions
from training.config import TrainConfig
from training.data.build import DataSettings

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the recipes inside the package; a checkout has them beside it.
RECIPES = (_PACKAGE if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent) / "configs"
QUICKSTART = RECIPES / "quickstart.yaml"

_Names = BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value)


class EvalSection(Frozen):
    scenarios: str = "bank:test"
    limit: int | None = Field(default=None, gt=0)
    configs: Annotated[tuple[str, ...], _Names] = ("c0", "c2")
    max_tokens: int = Field(default=512, gt=0)
    single_turn: bool = False


class DataSection(DataSettings):
    scenarios: str = "bank:train"
    limit: int | None = Field(default=None, gt=0)
    mix: dict[Kind, PositiveFloat] | None = None
    """The shares of benign, urgent and other scenarios. None takes them as they come."""
    label_limit: int | None = Field(default=None, gt=0)
    """Run the base model on only so many; the others give their references."""


class RunConfig(Frozen):
    format_version: Literal[1] = 1
    model: str
    revision: str | None = None
    backend: Annotated[Literal["local", "mlx", "vllm"], AnyCase] = "local"
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    load_in_4bit: bool = False
    batch_size: int = Field(default=48, gt=0)
    vllm: VllmOptions = VllmOptions()
    concurrency: int = Field(default=64, gt=0)
    """For vLLM, as is `context_length`."""
    context_length: int | None = Field(default=None, gt=0)
    adapter: Path | None = None
    """A finished adapter to judge, in place of building data and training."""
    policy: str = "standard"
    system_prompt: str | None = None
    cards: Annotated[CardSource, AnyCase] = "model"
    eval: EvalSection = EvalSection()
    data: DataSection = DataSection()
    train: dict[str, Any] = Field(default_factory=dict)
    """The keys of `sentinel train`, less the model, the data and the output folder."""
    accelerate_config: Path | None = None
    gate: GateSettings = GateSettings()

    def model_spec(self, adapter: Path | None = None) -> ModelSpec:
        """Before and after differ in the adapter and nothing else."""
        shared = self.model_dump(include=set(ModelSpec.model_fields))
        return ModelSpec.model_validate(shared | {"adapter": adapter})


def load_recipe(path: Path, overrides: Sequence[str], out: Path) -> tuple[RunConfig, TrainConfig]:
    """Both are checked now, so that a mistyped training key does not wait for an evaluation."""
    document = Document(path, overrides)
    config = validate(RunConfig, document.data, document.where)
    fixed = {
        "model_name_or_path": config.model,
        "model_revision": config.revision,
        "dataset_name": str(out / "data"),
        "output_dir": out / "adapter",
        "backend": "mlx" if config.backend == "mlx" else "trl",
    }
    for key in sorted(fixed.keys() & config.train.keys()):
        raise SentinelError(
            f"{document.where(('train', key))}: 'train.{key}' is set by the run itself; remove it"
        )
    keys = {"load_in_4bit": config.load_in_4bit, "dtype": config.dtype} | config.train | fixed
    if isinstance(safety := keys.get("safety"), dict):  # It judges as the evaluations do.
        same = {"policy": config.policy, "cards": config.cards}
        keys["safety"] = same | {"system_prompt": load_system_prompt(config.system_prompt)} | safety
    training = validate(TrainConfig, keys, lambda at: document.where(("train", *at)))
    if config.backend == "vllm" and (setting := _beyond_vllm(training)):
        raise SentinelError(
            f"{document.where(('train', setting))}: vLLM cannot serve an adapter trained with this "
            f"'train.{setting}'; remove it, or set `backend: local`"
        )
    return config, training


def _beyond_vllm(training: TrainConfig) -> str | None:
    refused = {
        "use_dora": training.use_dora,
        "lora_modules_to_save": training.lora_modules_to_save,
        "lora_r": training.lora_r > RANKS[-1],
    }
    return next((key for key, is_set in refused.items() if is_set), None)
