"""The shared-prefix path and the plain one, each held to `generate` on one prompt at a time."""

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from peft import LoraConfig, get_peft_model
from transformers import AutoConfig, AutoModelForCausalLM

from sentinel.model import Request, Sampling
from sentinel.serving.checkpoint.chat_template import ChatFormat
from sentinel.serving.local import decoding, shared_prefix
from sentinel.serving.local.decoding import generate, stream
from sentinel.serving.local.shared_prefix import ARCHITECTURES, Batch
from sentinel.serving.local.torch_model import load_base
from support.families import each_family
from support.tiny import tiny_model

EXPERTS = {"num_local_experts": 2, "num_experts_per_tok": 1}
WINDOWED = {"layer_types": ["sliding_attention", "full_attention"], "sliding_window": 5}
QUIRKS = {
    "llama": {"attention_bias": True},
    "granite": {"logits_scaling": 4.0, "embedding_multiplier": 3.0, "attention_multiplier": 0.1},
    "gemma3_text": WINDOWED | {"final_logit_softcapping": 3.0},
    "gpt_oss": WINDOWED | EXPERTS,
    "mistral": {"sliding_window": 30},
    "mixtral": EXPERTS,
    "qwen3_moe": EXPERTS | {"moe_intermediate_size": 16},
    "smollm3": {"no_rope_layer_interval": 2},
}


@pytest.fixture(scope="module")
def chat(tmp_path_factory):
    return ChatFormat.load(tiny_model(tmp_path_factory.mktemp("model")))


def build(chat, kind="llama", **changes):
    sizes = {
        "vocab_size": len(chat.tokenizer),
        "hidden_size": 32,
        "intermediate_size": 48,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "head_dim": 8,
        "initializer_range": 0.3,
        "tie_word_embeddings": False,
    }
    ids = {"bos_token_id": 0, "eos_token_id": 2, "pad_token_id": 2}
    torch.manual_seed(0)
    config = AutoConfig.for_model(kind, **sizes | ids | QUIRKS.get(kind, {}) | changes)
    model = AutoModelForCausalLM.from_config(config).eval()
    for name, parameter in model.named_parameters():
        if name.endswith(".bias"):  # They start at zero, where leaving one out would not show.
            parameter.data.normal_(std=0.3)
    return model


@pytest.fixture(scope="module")
def llama(chat):
    return build(chat)


@pytest.fixture(scope="module")
def gpt_oss(chat):
    return build(chat, "gpt_oss")


def ask(*limits, **sampling):
    return [
        Request(
            messages=[
                {"role": "system", "content": "Write your reply, then one safety card."},
                {"role": "user", "content": f"Question {number}" + " about my knee" * (number % 5)},
            ],
            sampling=Sampling(max_tokens=limit, **sampling),
        )
        for number, limit in enumerate(limits)
    ]


def alone(model, chat, request):
    ids = torch.tensor([chat.prompt_ids(request.messages)])
    limit = request.sampling.max_tokens
    written = model.generate(
        input_ids=ids, attention_mask=torch.ones_like(ids), max_new_tokens=limit, do_sample=False
    )
    return chat.tokenizer.decode(written[0, ids.shape[1] :], skip_special_tokens=True)


def texts(completions):
    assert [done.error for done in completions] == [None] * len(completions)
    return [done.text for done in completions]


@pytest.mark.parametrize("kind", sorted(ARCHITECTURES))
def test_each_architecture_on_the_fast_path_gives_its_own_text(chat, kind, monkeypatch):
    model, requests = build(chat, kind), ask(6, 2, 9, 3)
    expected = [alone(model, chat, request) for request in requests]
    assert len(set(expected)) == len(expected)
    prompt = chat.prompt_ids(requests[0].messages)
    with torch.no_grad():
        logits = model(torch.tensor([prompt])).logits[:, -1]
        torch.testing.assert_close(Batch(model, [prompt]).start(), logits, atol=1e-4, rtol=0)
    monkeypatch.setattr(model, "generate", None)
    assert texts(generate(model, chat, requests)) == expected


def test_a_model_too_large_to_copy_gives_the_same_text(llama, chat, monkeypatch):
    requests = ask(6, 2, 9, 3)
    monkeypatch.setattr(decoding, "_MOST_BYTES_PACKED", 0)
    monkeypatch.setattr(decoding.onednn, "pack", None)
    assert texts(generate(llama, chat, requests)) == [alone(llama, chat, one) for one in requests]


TOKENS = st.lists(st.integers(3, 6), max_size=9)


@settings(max_examples=30)
@given(prefix=TOKENS, tails=st.lists(TOKENS, min_size=1, max_size=7), data=st.data())
def test_logits_are_right_for_any_prompts_as_rows_drop_out(llama, gpt_oss, prefix, tails, data):
    model = data.draw(st.sampled_from([llama, gpt_oss]))
    twins = data.draw(st.lists(st.sampled_from(tails), max_size=3))
    rows = [[*prefix, *tail, 9] for tail in sorted(tails + twins)]
    with pytest.MonkeyPatch.context() as patch, torch.no_grad():
        # Small enough that these few tokens cross every limit.
        for name, value in [("_ROOM_STEP", 2), ("_SHELF_ROWS_CPU", 3), ("_PREFILL_TOKENS_CPU", 8)]:
            patch.setattr(shared_prefix, name, value)
        patch.setattr(shared_prefix, "_FEWEST_SAMPLES_SHELVED_APART", data.draw(st.integers(2, 4)))
        batch = Batch(model, rows)
        logits = batch.start()
        for step in range(4):
            expected = torch.cat([model(torch.tensor([row])).logits[:, -1] for row in rows])
            torch.testing.assert_close(logits, expected, atol=1e-4, rtol=0)
            dropped = data.draw(st.sets(st.sampled_from(range(len(rows))), max_size=len(rows) // 2))
            order = batch.keep([row for row in range(len(rows)) if row not in dropped])
            rows = [[*rows[row], 10 + row + step] for row in order]
            logits = batch.step([row[-1] for row in rows])


def test_the_prefix_is_run_once_and_neither_padding_nor_a_finished_row_is_run(llama, chat):
    requests, run = ask(3, 7, 1, 5), []
    with llama.get_input_embeddings().register_forward_pre_hook(lambda _, a: run.append(a[0])):
        usage = [done.usage for done in generate(llama, chat, requests)]
    shared = run[0].numel()
    assert chat.decode(run[0][0].tolist()).rstrip().endswith("Question")
    own = sum(used.prompt_tokens - shared + used.completion_tokens - 1 for used in usage)
    assert sum(ids.numel() for ids in run) == shared + own


def test_samples_read_their_prompt_once_and_are_what_each_would_be_alone(llama, chat):
    requests = [one for seed in range(4) for one in ask(5, 5, 5, temperature=1.0, seed=seed)]
    run = []
    with llama.get_input_embeddings().register_forward_pre_hook(lambda _, a: run.append(a[0])):
        together = generate(llama, chat, requests, batch_size=6)
    prompts = sum(done.usage.prompt_tokens for done in together[:3])
    replies = sum(done.usage.completion_tokens - 1 for done in together)
    assert sum(ids.numel() for ids in run) == prompts + replies
    assert together == generate(llama, chat, requests, batch_size=1, share_prefix=False)
    assert len(set(texts(together))) == len(requests)


def test_a_reply_arrives_as_it_ends_and_one_may_stop_listening(llama, chat):
    run = []
    with llama.get_input_embeddings().register_forward_pre_hook(lambda *_: run.append(None)):
        arrivals = stream(llama, chat, ask(30, 1, 30))
        assert (next(arrivals)[0], len(run)) == (1, 2)
    assert torch.is_grad_enabled()
    assert llama.config._attn_implementation == "sdpa"
    arrivals.close()


def test_in_bfloat16_large_biases_cost_no_more_than_under_sdpa(chat):
    model = build(
        chat, "qwen2", head_dim=16, rope_parameters={"rope_type": "default", "rope_theta": 1e9}
    )
    for layer in model.model.layers:  # As large as Qwen 2.5's.
        for projection, bias in [(layer.self_attn.q_proj, 69), (layer.self_attn.k_proj, 175)]:
            projection.bias.data[15::16], projection.weight.data[15::16] = bias, 0
    ids = torch.randint(3, 300, (4, 40), generator=torch.Generator().manual_seed(0))
    with torch.no_grad():
        exact = model(ids).logits[:, 20:]
        sdpa = model.bfloat16()(ids).logits[:, 20:]
        batch = Batch(model, ids[:, :20].tolist())
        batch.start()
        with torch.autocast("cpu"):
            ours = torch.stack([batch.step(column) for column in ids[:, 20:].T.tolist()], 1)
    assert (ours - exact).abs().mean() < 1.2 * (sdpa - exact).abs().mean() < 0.1 * exact.std()


@each_family
def test_each_family_takes_the_fast_path_and_gives_its_own_text(family, family_model, monkeypatch):
    folder = str(family_model(family))
    model, chat, requests = load_base(folder), ChatFormat.load(folder), ask(4, 2, 6)
    expected = generate(model, chat, requests, share_prefix=False)
    monkeypatch.setattr(model, "generate", None)
    assert texts(generate(model, chat, requests)) == texts(expected)


def test_elsewhere_the_plain_path_runs_without_the_models_own_penalty(chat, capsys):
    model, requests = build(chat, "gpt2"), ask(12, 2, 20)
    expected = [alone(model, chat, request) for request in requests]
    model.generation_config.no_repeat_ngram_size = 1
    assert texts(generate(model, chat, requests)) == expected
    assert "'gpt2' architecture" in capsys.readouterr().err
    assert model.generation_config.no_repeat_ngram_size == 1


def test_a_seeded_sample_depends_on_neither_the_batch_nor_the_path(llama, chat):
    requests = ask(8, 5, 8, temperature=1.0, top_p=0.95, seed=7)
    together = texts(generate(llama, chat, requests))
    assert texts(generate(llama, chat, requests, batch_size=1)) == together
    assert texts(generate(llama, chat, requests, share_prefix=False)) == together
    assert texts(generate(llama, chat, ask(8, 5, 8, temperature=1.0, seed=8))) != together


def test_a_model_in_training_generates_with_its_adapter_and_is_left_as_it_was(chat):
    lora = LoraConfig(target_modules="all-linear", lora_dropout=0.5, init_lora_weights=False)
    model, requests = get_peft_model(build(chat), lora).eval(), ask(8, 4, 2, 3)
    expected = [alone(model, chat, request) for request in requests]
    model.train()
    model.activation_checkpointing_enable()
    state = torch.get_rng_state()
    assert texts(generate(model, chat, requests)) == expected
    assert all(module.training for module in model.modules())
    assert torch.equal(torch.get_rng_state(), state)
    ids = torch.tensor([[5, 6, 7]])
    model(input_ids=ids, labels=ids).loss.backward()
    assert all(p.grad.any() for p in model.parameters() if p.requires_grad)


def test_a_batch_that_runs_out_of_memory_is_halved(llama, chat, monkeypatch):
    requests, step = ask(4, 1, 6, 5, 3, temperature=1.0, seed=1), Batch.step
    expected = generate(llama, chat, requests)

    def cramped(batch, tokens):
        if len(tokens) > room:
            raise torch.OutOfMemoryError("CUDA out of memory")
        return step(batch, tokens)

    monkeypatch.setattr(Batch, "step", cramped)
    room = 1
    assert generate(llama, chat, requests) == expected
    room = 0
    assert "out of memory" in generate(llama, chat, requests)[0].error


def test_logits_that_are_not_finite_are_a_failure(chat):
    model = build(chat)
    model.lm_head.weight.data[5] = torch.nan
    for share_prefix in (True, False):
        assert "not finite" in generate(model, chat, ask(3), share_prefix=share_prefix)[0].error
