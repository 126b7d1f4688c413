"""Naming a model, and opening the back end that runs it."""

from pathlib import Path
from typing import Annotated, Literal, Protocol, assert_never

from pydantic import Field

from sentinel._shared.extras import require
from sentinel._shared.schema import AnyCase, Frozen
from sentinel.errors import SentinelError
from sentinel.model import Model

BackendName = Literal["local", "mlx", "openai", "ollama", "anthropic"]


class ModelSpec(Frozen):
    """Holds no key: `api_key_env` names the variable that does."""

    model: str
    backend: Annotated[BackendName, AnyCase] = "local"
    # Weights on this machine.
    adapter: Path | None = None
    revision: str | None = None
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    load_in_4bit: bool = False
    batch_size: int = Field(default=48, gt=0)
    # Weights behind a server.
    base_url: str | None = None
    api_key_env: str | None = None
    concurrency: int = Field(default=16, gt=0)
    timeout: float = Field(default=300, gt=0)
    context_length: int | None = Field(default=None, gt=0)


class Identity(Frozen):
    """All that decides a completion besides the request. It keys the cache and goes in manifests."""

    backend: str
    model: str
    revision: str | None = None
    """A commit on the hub or a hash of local weights; None where the weights cannot be seen."""
    precision: str | None = None
    adapter: str | None = None
    """A hash of the adapter's weights and config."""
    chat_template: str | None = None
    """A hash of the template."""
    server: str | None = None
    """The address of someone else's server, without credentials or query."""


class Backend(Model, Protocol):
    @property
    def identity(self) -> Identity:
        """Known without loading any weights."""

    @property
    def batch_size(self) -> int:
        """How many requests to pass to `generate` at once."""

    def close(self) -> None:
        """Free the weights or the connections."""


def open_model(spec: ModelSpec) -> Backend:
    """Weights load on the first request, so a fully cached evaluation never loads them."""
    on_this_machine = spec.backend in ("local", "mlx")
    if spec.adapter and not on_this_machine:
        raise SentinelError(
            "--adapter needs a model on this machine; behind a server, "
            "give the adapter's served name as --model"
        )
    if spec.base_url and on_this_machine:
        raise SentinelError(f"the '{spec.backend}' back end takes no --base-url; drop one of them")
    match spec.backend:
        case "local":
            require("train", "Running a model on this machine")
            from serving.local import LocalModel

            return LocalModel(spec)
        case "mlx":
            require("mlx", "The MLX back end")
            from serving.mlx_model import MlxModel

            return MlxModel(spec)
        case "openai":
            from serving.remote.openai_api import OpenAIModel

            return OpenAIModel(spec)
        case "ollama":
            require("serve", "The Ollama back end")
            from serving.remote.ollama_api import OllamaModel

            return OllamaModel(spec)
        case "anthropic":
            require("serve", "The Anthropic back end")
            from serving.remote.anthropic_api import AnthropicModel

            return AnthropicModel(spec)
        case _:
            assert_never(spec.backend)
