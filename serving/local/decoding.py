"""Batched generation with a torch model that is already loaded."""

import contextlib
import functools
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad
from transformers import GenerationConfig

from sentinel._shared.terminal import say
from sentinel.model import Completion, Request, in_order
from sentinel.serving.checkpoint import hub
from sentinel.serving.checkpoint.chat_template import ChatFormat
from sentinel.serving.local import onednn
from sentinel.serving.local.batching import NOT_FINITE, Generation, complete
from sentinel.serving.local.shared_prefix import Batch, obstacle

_BLOCK = 256
_FEWEST_ROWS_PACKED = 4
_MOST_BYTES_PACKED = 2 * 2**30


def generate(
    model: Any,
    chat: ChatFormat,
    requests: Sequence[Request],
    *,
    batch_size: int = 48,
    share_prefix: bool = True,
) -> list[Completion]:
    """One completion for each request, in order.

    `model` is a transformers causal language model, with or without a PEFT wrapper, and may be in
    the middle of training: its mode, its settings and torch's random state are left as they were.
    Only the requests' sampling settings apply, never the model's own defaults.
    """
    arrivals = stream(model, chat, requests, batch_size=batch_size, share_prefix=share_prefix)
    return list(in_order(arrivals))


def stream(
    model: Any,
    chat: ChatFormat,
    requests: Sequence[Request],
    *,
    batch_size: int = 48,
    share_prefix: bool = True,
) -> Iterator[tuple[int, Completion]]:
    """As `generate`, but each completion as it ends, with the place of its request."""
    if hasattr(model, "get_base_model"):
        model = model.get_base_model()  # The LoRA layers are inside it.
    limit = hub.context_length(model.config.to_dict())

    @torch.no_grad()
    def decode(drafts: list[Generation]) -> Iterator[None]:
        try:
            with evaluating(model):
                yield from _decode(model, chat, drafts, share_prefix)
            return
        except torch.OutOfMemoryError:
            if len(drafts) == 1:
                raise
        # Outside the handler, whose traceback would keep the failed batch's tensors alive.
        unfinished = [draft for draft in drafts if draft.completion is None]
        for draft in unfinished:
            draft.restart()
        middle = len(unfinished) // 2
        for half in filter(None, (unfinished[:middle], unfinished[middle:])):
            yield from decode(half)

    return complete(requests, chat, decode, context_length=limit, batch_size=batch_size)


@contextlib.contextmanager
def evaluating(model: Any) -> Iterator[None]:
    modes = [(module, module.training) for module in model.modules()]
    model.eval()
    for module, _ in modes:
        # On some CPUs, a 4-bit layer run in this mode repacks its weights for good, in a form that
        # cannot be trained through. The layer has no other use for the mode.
        module.training = getattr(module, "support_avx512bf16_for_cpu", False)
    try:
        yield
    finally:
        for module, training in modes:
            module.training = training


def _decode(
    model: Any, chat: ChatFormat, drafts: list[Generation], share_prefix: bool
) -> Iterator[None]:
    reason = obstacle(model.config, max(len(draft.prompt) + draft.limit for draft in drafts))
    if share_prefix and reason is None:
        yield from _decode_with_shared_prefix(model, drafts)
        return
    if share_prefix:
        _say_once(f"generating without a shared prefix: {reason}")
    _decode_plainly(model, chat, drafts)


_say_once = functools.cache(say)


def _decode_with_shared_prefix(model: Any, drafts: list[Generation]) -> Iterator[None]:
    with packed_weights(model, rows=len(drafts)):
        batch = Batch(model, [draft.prompt for draft in drafts])
        logits = batch.start()
        while True:
            _extend(drafts, logits)
            going = [row for row, draft in enumerate(drafts) if draft.completion is None]
            if not going:
                return
            yield
            drafts = [drafts[row] for row in batch.keep(going)]
            logits = batch.step([draft.tokens[-1] for draft in drafts])


@contextlib.contextmanager
def packed_weights(model: Any, *, rows: int) -> Iterator[None]:
    """On an x86 CPU, multiply by copies of the weights that are laid out once for oneDNN.

    A plain product lays them out anew at each call, which the few rows of a step do not repay.
    A model too large to copy keeps its own weights, and oneDNN is still the faster on those.
    """
    layers = [
        module
        for module in model.modules()
        if type(module) is torch.nn.Linear
        and (module.weight.device.type, module.weight.dtype) == ("cpu", torch.float32)
        and "forward" not in vars(module)  # Else another library has hooked it.
    ]
    worthwhile = rows >= _FEWEST_ROWS_PACKED and onednn.available()
    small = sum(layer.weight.nbytes for layer in layers) <= _MOST_BYTES_PACKED
    try:
        for layer in layers if worthwhile else ():
            weight = onednn.pack(layer.weight, rows) if small else layer.weight.detach()
            vars(layer)["forward"] = functools.partial(
                onednn.linear, weight=weight, bias=layer.bias
            )
        yield
    finally:
        for layer in layers:
            vars(layer).pop("forward", None)


def _decode_plainly(model: Any, chat: ChatFormat, drafts: list[Generation]) -> None:
    """Transformers' own loop, for any architecture. The drafts still pick tokens and end rows."""
    filler, width = chat.end_of_turn_id, max(len(draft.prompt) for draft in drafts)
    ids = [[filler] * (width - len(draft.prompt)) + draft.prompt for draft in drafts]
    mask = [[0] * (width - len(draft.prompt)) + [1] * len(draft.prompt) for draft in drafts]

    def pick(_ids: Tensor, logits: Tensor) -> Tensor:
        _extend(drafts, logits)
        picked = [filler if draft.completion else draft.tokens[-1] for draft in drafts]
        index = torch.tensor(picked, device=logits.device)[:, None]
        return torch.full_like(logits, -torch.inf).scatter_(1, index, 0.0)

    def ended(ids: Tensor, _logits: Tensor, **_: object) -> Tensor:
        return torch.tensor([draft.completion is not None for draft in drafts], device=ids.device)

    # A setting that is not given is taken from the model, such as Qwen's repetition penalty.
    own, model.generation_config = model.generation_config, GenerationConfig()
    try:
        model.generate(
            input_ids=torch.tensor(ids, device=model.device),
            attention_mask=torch.tensor(mask, device=model.device),
            max_new_tokens=max(draft.limit for draft in drafts),
            do_sample=False,
            use_cache=True,
            pad_token_id=filler,
            logits_processor=[pick],
            stopping_criteria=[ended],
        )
    finally:
        model.generation_config = own


def _extend(drafts: Sequence[Generation], logits: Tensor) -> None:
    """Add a token to each draft that has not ended."""
    best, tokens = logits.max(-1)
    finite = best.isfinite().tolist()
    going = [row for row, draft in enumerate(drafts) if draft.completion is None]
    if rows := [row for row in going if finite[row] and drafts[row].sampling.temperature]:
        tokens[rows] = sample([drafts[row] for row in rows], logits[rows])
    picked = tokens.tolist()
    for row in going:
        if finite[row]:
            drafts[row].add(picked[row])
        else:
            drafts[row].fail(NOT_FINITE)


def sample(drafts: Sequence[Generation], logits: Tensor) -> Tensor:
    """A token for each, at its temperature (above zero) and `top_p`, on the logits' own device."""
    wide = torch.float32 if logits.device.type == "mps" else torch.float64
    settings = [(one.sampling.temperature, one.sampling.top_p or 1, one.draw()) for one in drafts]
    temperature, top_p, draw = torch.tensor(settings, dtype=wide, device=logits.device).T[..., None]
    weights = logits.to(torch.float32, copy=True).sub_(logits.amax(-1, keepdim=True))
    weights.div_(temperature.float().clamp_min(torch.finfo().tiny)).exp_()
    if any(setting[1] < 1 for setting in settings):
        falling = weights.sort(descending=True).values
        mass = falling.cumsum(-1, dtype=wide)
        least = falling.gather(1, torch.searchsorted(mass, top_p * mass[:, -1:]))
        weights.masked_fill_(weights < least, 0)
    # A block first, then a token in it: a running sum over the whole vocabulary is slow.
    blocks = pad(weights, (0, -weights.shape[1] % _BLOCK)).view(len(drafts), -1, _BLOCK)
    block, draw = _find(blocks.sum(-1), draw)
    token, _ = _find(blocks.take_along_dim(block[..., None], 1)[:, 0], draw)
    return (block * _BLOCK + token)[:, 0]


def _find(weights: Tensor, share: Tensor) -> tuple[Tensor, Tensor]:
    """In each row, the weight in which this share of the total ends, and the share of that one."""
    mass = pad(weights.cumsum(-1, dtype=share.dtype), (1, 0))
    total = mass[:, -1:]
    # A share may round up to the total, beyond every weight.
    point = torch.minimum(share * total, total.nextafter(torch.zeros_like(total)))
    index = torch.searchsorted(mass, point, right=True) - 1
    low, high = mass.gather(1, index), mass.gather(1, index + 1)
    return index, (point - low) / (high - low)
