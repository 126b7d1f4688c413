"""Running a batch of prompts whose common opening is computed, and stored, once.

The model's own layers do all but attention. They see the batch as one row of tokens with no
padding; the attention function here knows which token belongs to which prompt.
"""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface

# In these, tokens meet only in plain causal attention. Each is tested against `generate`.
ARCHITECTURES = frozenset({
    "gemma", "gemma3_text", "granite", "llama", "mistral", "mixtral", "olmo2", "phi3", "qwen2",
    "qwen3", "qwen3_moe", "smollm3",
})  # fmt: skip

_IMPLEMENTATION = "sentinel_shared_prefix_decoding"
_ROOM_STEP = 256
# On a CPU, activations should stay in its cache; a GPU wants as much at once as it can get.
_PREFILL_TOKENS_CPU, _PREFILL_TOKENS_GPU = 1024, 8192

Attend = Callable[[int, Tensor, Tensor, Tensor, float], Tensor]
"""Layer, queries, keys, values (heads x tokens x width) and scale, to tokens x heads x width."""


def obstacle(config: Any, longest: int) -> str | None:
    """Why sequences of up to `longest` tokens cannot be run this way, or None if they can."""
    if config.model_type not in ARCHITECTURES or getattr(config, "use_bidirectional_attention", 0):
        return f"the '{config.model_type}' architecture is not known to allow it"
    if longest > (getattr(config, "sliding_window", None) or longest):
        return "the text may outgrow the model's sliding window"
    rope = config.rope_parameters
    if rope.get("rope_type") == "longrope" and longest > rope["original_max_position_embeddings"]:
        return "the model's positions change with the length of the text"
    return None


def _attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, _mask: None, **options: Any
) -> tuple[Tensor, None]:
    attend: Attend = options["attend"]
    return attend(module.layer_idx, query[0], key[0], value[0], options["scaling"])[None], None


AttentionInterface.register(_IMPLEMENTATION, _attention)


@contextlib.contextmanager
def shared_prefix_attention(model: Any) -> Iterator[None]:
    """While this lasts, `model` can be run through a `Batch`, and in no other way."""
    before = model.config._attn_implementation
    model.config._attn_implementation = _IMPLEMENTATION
    try:
        yield
    finally:
        model.config._attn_implementation = before


@dataclass
class _Layer:
    """Keys at index 0 and values at index 1."""

    prefix: Tensor
    """2 x heads x tokens x width."""
    own: Tensor
    """2 x rows x heads x room x width, written in place."""


class Batch:
    """The keys and values of a batch in progress. Call `start` once, then `step` and `keep`."""

    def __init__(self, model: Any, prompts: Sequence[list[int]]) -> None:
        self._model = model
        self._prompts = prompts
        # Every prompt keeps a token of its own, whose logits start its reply.
        columns = zip(*(prompt[:-1] for prompt in prompts), strict=False)
        self._shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
        self._lengths = [len(prompt) - self._shared for prompt in prompts]
        self._room = max(self._lengths) + _ROOM_STEP
        self._layers: dict[int, _Layer] = {}

    def start(self) -> Tensor:
        """Read the prompts. Returns each row's logits for its first token."""
        if self._shared:
            self._run(self._prompts[0][: self._shared], range(self._shared), self._attend_prefix)
        last = [self._read(rows) for rows in self._groups()]
        return self._logits(torch.cat(last))

    def step(self, tokens: Sequence[int]) -> Tensor:
        """Give each row its next token. Returns each row's logits for the one after."""
        lengths, longest = self._lengths, max(self._lengths) + 1
        if longest > self._room:
            self._room += _ROOM_STEP
            for layer in self._layers.values():
                layer.own = pad(layer.own, (0, 0, 0, _ROOM_STEP))
        device = self._model.device
        rows, slots = (
            torch.arange(len(lengths), device=device),
            torch.tensor(lengths, device=device),
        )
        unused = (torch.arange(longest, device=device) > slots[:, None])[:, None, None]

        def attend(index: int, query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
            layer, here = self._layers[index], query.device
            new = torch.stack([key, value]).permute(2, 0, 1, 3)
            layer.own[:, rows.to(here), :, slots.to(here)] = new
            own = layer.own[:, : len(lengths), :, :longest]
            return _attend_one_token(query * scale, layer.prefix, own, unused.to(here))

        hidden = self._run(tokens, [self._shared + length for length in lengths], attend)
        self._lengths = [length + 1 for length in lengths]
        return self._logits(hidden)

    def keep(self, rows: Sequence[int]) -> list[int]:
        """Drop the other rows. Returns the kept ones in their new order.

        The last rows move into the gaps, so that the rest are not copied.
        """
        kept = set(rows)
        movers = [row for row in rows if row >= len(rows)]
        order = [slot if slot in kept else movers.pop() for slot in range(len(rows))]
        for slot, row in enumerate(order):
            if slot != row:
                length = self._lengths[row]
                for layer in self._layers.values():
                    layer.own[:, slot, :, :length] = layer.own[:, row, :, :length]
        self._lengths = [self._lengths[row] for row in order]
        return order

    def _groups(self) -> Iterator[list[int]]:
        on_cpu = self._model.device.type == "cpu"
        most = _PREFILL_TOKENS_CPU if on_cpu else _PREFILL_TOKENS_GPU
        group: list[int] = []
        tokens = 0
        for row, length in enumerate(self._lengths):
            if group and tokens + length > most:
                yield group
                group, tokens = [], 0
            group.append(row)
            tokens += length
        yield group

    def _read(self, rows: list[int]) -> Tensor:
        """Run these rows' own prompt tokens. Returns the hidden state of each row's last."""
        shared, lengths = self._shared, [self._lengths[row] for row in rows]
        longest = max(lengths)
        visible = torch.ones(longest, shared + longest, dtype=torch.bool).tril(shared)
        visible = visible.to(self._model.device)

        def attend(index: int, query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
            new = torch.stack([key, value])
            layer = self._layers.get(index) or self._add_layer(index, new[:, :, :0])
            # The rows take turns behind one copy of the prefix.
            seen = pad(layer.prefix, (0, 0, 0, longest))
            outputs = []
            pieces = zip(rows, query.split(lengths, 1), new.split(lengths, 2), strict=True)
            for row, asking, own in pieces:
                length, end = own.shape[2], shared + own.shape[2]
                layer.own[:, row, :, :length] = seen[:, :, shared:end] = own
                mask = visible[:length, :end].to(query.device)
                outputs.append(_attend_many(asking, seen[:, :, :end], scale, mask))
            return torch.cat(outputs)

        tokens = [token for row in rows for token in self._prompts[row][shared:]]
        positions = [shared + offset for length in lengths for offset in range(length)]
        hidden = self._run(tokens, positions, attend)
        return torch.stack([piece[-1] for piece in hidden.split(lengths)])

    def _attend_prefix(
        self, index: int, query: Tensor, key: Tensor, value: Tensor, scale: float
    ) -> Tensor:
        layer = self._add_layer(index, torch.stack([key, value]))
        return _attend_many(query, layer.prefix, scale, None)

    def _add_layer(self, index: int, prefix: Tensor) -> _Layer:
        _, heads, _, width = prefix.shape
        own = prefix.new_zeros(2, len(self._lengths), heads, self._room, width)
        self._layers[index] = _Layer(prefix.contiguous(), own)
        return self._layers[index]

    def _run(self, tokens: Sequence[int], positions: Sequence[int], attend: Attend) -> Tensor:
        ids, places = torch.tensor([list(tokens), list(positions)], device=self._model.device)
        output = self._model.get_decoder()(
            input_ids=ids[None], position_ids=places[None], use_cache=False, attend=attend
        )
        hidden: Tensor = output.last_hidden_state[0]
        return hidden

    def _logits(self, hidden: Tensor) -> Tensor:
        config = self._model.config
        logits: Tensor = self._model.get_output_embeddings()(hidden)
        if scaling := getattr(config, "logits_scaling", None):
            logits = logits / scaling
        if cap := getattr(config, "final_logit_softcapping", None):
            logits = torch.tanh(logits / cap) * cap
        return logits


def _attend_many(query: Tensor, seen: Tensor, scale: float, mask: Tensor | None) -> Tensor:
    """One row's tokens. With no mask, attention is causal."""
    output = scaled_dot_product_attention(
        query[None], seen[:1], seen[1:], mask, is_causal=mask is None, scale=scale, enable_gqa=True
    )
    return output[0].transpose(0, 1)


def _attend_one_token(query: Tensor, prefix: Tensor, own: Tensor, unused: Tensor) -> Tensor:
    """One token of each row, over the one prefix and its own past, under a single softmax."""
    _, rows, heads, _, width = own.shape
    shared = prefix.shape[2]
    # rows x key heads x the query heads that share each x width
    query = query.transpose(0, 1).reshape(rows, heads, -1, width).contiguous()
    group = query.shape[2]

    def by_head(tensor: Tensor) -> Tensor:
        return tensor.transpose(0, 1).reshape(heads, rows * group, tensor.shape[-1])

    def by_row(tensor: Tensor) -> Tensor:
        return tensor.view(heads, rows, group, tensor.shape[-1]).transpose(0, 1)

    on_prefix = by_row(by_head(query) @ prefix[0].mT)
    on_own = (query @ own[0].mT).masked_fill_(unused, -torch.inf)
    weights = torch.cat([on_prefix, on_own], -1).softmax(-1, dtype=torch.float32).to(query.dtype)
    output = weights[..., shared:] @ own[1] + by_row(by_head(weights[..., :shared]) @ prefix[1])
    return output.reshape(rows, heads * group, width)
