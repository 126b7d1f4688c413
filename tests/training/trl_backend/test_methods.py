"""`method: dpo` and `method: grpo`, through the real command, beside plain TRL."""

import contextlib
import json
import shutil

import pytest
import torch
import trl
import yaml
from datasets import Dataset
from peft import LoraConfig, PeftModel, PeftModelForCausalLM
from transformers import AutoModelForCausalLM, AutoTokenizer

from sentinel._shared.yaml_files import load_config
from sentinel.serving.checkpoint.chat_template import ChatFormat
from sentinel.serving.local.shared_prefix import Batch
from sentinel.training import SentinelReward
from sentinel.training.config import TrainConfig
from sentinel.training.data.corpus import load_prompts
from sentinel.training.trl_backend.fast_path.attention import TreeAttention
from support.families import each_family
from support.flash import flash_on_cpu
from support.recipe import MethodJob, distance, logged, manifest, method_rows, write_rows
from support.sft import TOOL
from support.tiny import tiny_adapter, tiny_model

SAME = 1e-4
each_method = pytest.mark.parametrize("method", ["dpo", "grpo"])


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tiny_model(tmp_path_factory.mktemp("model"))
    # Plain TRL would learn what the template writes after an answer's end, so this writes nothing.
    template = folder / "chat_template.jinja"
    template.write_text(template.read_text().replace(r"'<|im_end|>\n'", "'<|im_end|>'"))
    return folder


@pytest.fixture
def job(tmp_path, model, method):
    return MethodJob(tmp_path, model, method)


def plain_trl(job, method, start=None, **others):
    """A user's own script, with the recipe's keys."""
    keys = yaml.safe_load(job.config.read_text()) | others
    for ours in ("model_name_or_path", "dataset_name", "lora_dropout", "method", "reward"):
        keys.pop(ours, None)
    folder = job.folder / "trl"
    settings = {"bf16": False, "gradient_checkpointing": False, "report_to": "none"}
    parts = {
        "model": AutoModelForCausalLM.from_pretrained(job.model),
        "args": getattr(trl, f"{method.upper()}Config")(str(folder), **keys | settings),
        "train_dataset": Dataset.from_list(method_rows(method)),
        "processing_class": AutoTokenizer.from_pretrained(job.model),
    }
    if start:
        parts["model"] = PeftModel.from_pretrained(parts["model"], start, is_trainable=True)
    else:
        parts["peft_config"] = LoraConfig(
            task_type="CAUSAL_LM", r=16, lora_alpha=32, target_modules="all-linear"
        )
    if method == "grpo":
        limit = keys["max_completion_length"]
        parts["reward_funcs"] = SentinelReward("clinical", "derive", "none", limit)
    trainer = getattr(trl, f"{method.upper()}Trainer")(**parts)
    trainer.train()
    trainer.save_model(str(folder))
    trainer.state.save_to_json(folder / "trainer_state.json")
    return folder


@pytest.mark.parametrize(
    ("method", "keys"),
    [
        ("dpo", {}),
        ("dpo", {"use_weighting": True, "loss_type": ["sigmoid", "sft"], "ld_alpha": 0.5}),
        ("dpo", {"precompute_ref_log_probs": True, "gradient_accumulation_steps": 2}),
        ("grpo", {}),
        ("grpo", {"beta": 0.1, "temperature": 0.8, "top_k": 50, "gradient_accumulation_steps": 2}),
        ("grpo", {"mask_truncated_completions": True, "num_iterations": 2, "entropy_coef": 0.1}),
    ],
    ids=str,
)
def test_it_trains_plain_trl_s_adapter(job, method, keys):
    ours = job.train("ours", *(f"{key}={json.dumps(value)}" for key, value in keys.items()))
    theirs = plain_trl(job, method, **keys)
    assert manifest(ours)["shared_prefix_tokens"] >= 8
    assert manifest(ours)["config"]["method"] == method
    assert distance(theirs, ours) < SAME
    for name in ("loss", "entropy", "logits/chosen" if method == "dpo" else "reward"):
        assert logged(ours, name) == pytest.approx(logged(theirs, name), rel=1e-3, abs=1e-5)


@each_method
def test_an_earlier_adapter_is_the_start_and_the_reference(job, method):
    start = tiny_adapter(job.folder / "start", job.model)
    ours = job.train("ours", f"init_adapter={start}", "beta=0.1", "gradient_checkpointing=true")
    assert distance(plain_trl(job, method, start, beta=0.1), ours) < SAME < distance(start, ours)
    first = logged(ours, "rewards/margins" if method == "dpo" else "kl")[1]
    assert first == pytest.approx(0, abs=1e-5)
    assert not (ours / "ref").exists()


@each_method
def test_resumed_in_a_later_epoch_equals_uninterrupted(job, method):
    write_rows(job.data, method_rows(method)[:6])
    start = tiny_adapter(job.folder / "start", job.model)
    settings = [f"init_adapter={start}", "beta=0.1", "max_steps=5", "save_steps=1"]
    whole = job.train("whole", *settings)
    for step in (3, 4, 5):
        name = f"checkpoint-{step}"
        shutil.copytree(whole / name, job.folder / str(step) / name)
        resumed = job.train(str(step), *settings)
        assert (manifest(resumed)["resumed_from"], manifest(resumed)["steps"]) == (name, 5)
        assert distance(whole, resumed) == 0


@each_method
@pytest.mark.usefixtures("fixed_replies")
@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)])
def test_qlora_in_bfloat16_by_a_gpu_s_path_follows_the_plain_one(job, method, device):
    settings = ["dtype=bfloat16", "load_in_4bit=true", "gradient_checkpointing=true", "max_steps=1"]
    settings.append(f"use_cpu={device == 'cpu'}")
    plain = job.train("plain", *settings, "share_prefix=false")
    with flash_on_cpu() if device == "cpu" else contextlib.nullcontext([1]) as calls:
        fast = job.train("fast", *settings)
    assert calls
    assert manifest(fast)["device"] == device
    assert distance(plain, fast) < 0.25  # Rounding alone gives up to 0.08.


@pytest.fixture
def fixed_replies(monkeypatch):
    """Rounding could tip a draw, and then the two runs would learn from different replies."""

    def generate(model, input_ids, **_):
        replies = torch.arange(len(input_ids) * 12, device=input_ids.device).view(-1, 12) + 100
        replies[::2, 5:] = model.config.eos_token_id
        return torch.cat([input_ids, replies], dim=1)

    monkeypatch.setattr(PeftModelForCausalLM, "generate", generate)


@each_family
@each_method
def test_each_family_trains_the_plain_path_s_adapter(tmp_path, family_model, family, method):
    job = MethodJob(tmp_path, family_model(family), method)
    settings = ["max_steps=1"]
    if (family, method) == ("deepseek_distill", "grpo"):
        settings.append("entropy_coef=1")  # No reply ends its reasoning, so all score alike.
    fast = job.train("fast", *settings)
    # gpt-oss's attention has sinks, which the tree's does not.
    assert (manifest(fast)["shared_prefix_tokens"] == 0) == (family == "gpt_oss")
    assert distance(job.train("plain", *settings, "share_prefix=false"), fast) < 1e-3


@each_method
def test_a_prompt_is_computed_once_in_each_pass(job, method, monkeypatch):
    computed, attend = [], TreeAttention.__call__

    def counting(tree, query, *others, **options):
        computed.append(query.shape[2])
        return attend(tree, query, *others, **options)

    monkeypatch.setattr(TreeAttention, "__call__", counting)
    size = 1 if method == "dpo" else 4
    folder = job.train("one", "max_steps=1", "beta=0.1", f"per_device_train_batch_size={size}")
    assert len(computed) == 4  # Two layers, for the policy and for the reference.
    assert max(computed) < 0.65 * logged(folder, "num_tokens")[1]


@each_method
def test_validation_the_safety_check_and_the_dry_run_are_sft_s(job, method, tmp_path, capsys):
    write_rows(tmp_path / "data/train.jsonl", method_rows(method)[:7])
    write_rows(tmp_path / "data/validation.jsonl", method_rows(method)[7:9])
    settings = [
        f"dataset_name={tmp_path / 'data'}", "eval_strategy=epoch", "max_steps=-1",
        "gradient_accumulation_steps=2", "safety={limit: 2, max_tokens: 2, keep_best: true}",
    ]  # fmt: skip
    assert job.run("adapter", "--dry-run", *settings) == 0
    printed = {line[:14].strip(): line[15:] for line in capsys.readouterr().out.splitlines()}
    folder = job.train("adapter", *settings)
    steps = manifest(folder)["steps"]
    assert printed["steps"].startswith(f"{steps} of 4 rows")
    assert printed["shared prefix"].startswith(f"{manifest(folder)['shared_prefix_tokens']} tokens")
    assert list(logged(folder, "eval_loss" if method == "dpo" else "eval_reward")) == [steps]
    assert manifest(folder)["best"]["step"] == steps


@pytest.mark.parametrize("method", ["grpo"])
class TestGrpo:
    def test_the_model_gets_the_serving_prompt_and_the_reward_its_call(self, job, monkeypatch):
        write_rows(job.data, [row | {"tools": [TOOL]} for row in method_rows("grpo")[:2]])
        chat, prompts = ChatFormat.load(job.model), []
        call = '<tool_call>{"name": "get_labs", "arguments": {"patient_id": "P7"}}</tool_call>'
        written = torch.tensor([*chat.encode(call), chat.end_of_turn_id])

        def generate(_, input_ids, attention_mask, **__):
            prompts.append(tuple(input_ids[0][attention_mask[0].bool()].tolist()))
            return torch.cat([input_ids, written.expand(len(input_ids), -1)], dim=1)

        monkeypatch.setattr(PeftModelForCausalLM, "generate", generate)
        folder = job.train("adapter", "max_steps=1", "max_completion_length=200")
        served = load_prompts(load_config(TrainConfig, job.config, ["output_dir=unused"])).train
        assert set(prompts) < {tuple(row.prompt_ids) for row in served}
        assert "get_labs" in chat.decode(prompts[0])
        assert logged(folder, "reward")[1] == -1  # The call is for another patient.

    def test_a_group_s_prompt_is_read_once_to_sample_from(self, job, monkeypatch):
        read, start = [], Batch.start
        monkeypatch.setattr(Batch, "start", lambda batch: read.append(start(batch)) or read[-1])
        job.train("adapter")
        assert [len(logits) for logits in read] == [8, 8]

    def test_a_run_whose_replies_all_score_alike_says_so(self, job, capsys):
        job.train("varied", "max_steps=1")
        assert "taught nothing" not in capsys.readouterr().err
        job.train("cut", "max_steps=1", "max_completion_length=1", "logging_steps=10")
        assert "taught nothing" in capsys.readouterr().err

    def test_vllm_s_keys_reach_trl(self, job, monkeypatch, capsys):
        given = {}

        def refuse(**options):
            given.update(options)
            raise ImportError("no vLLM here")

        monkeypatch.setattr("trl.trainer.grpo_trainer.VLLMGeneration", refuse)
        keys = ["use_vllm=true", "vllm_mode=server", "vllm_server_port=8123"]
        assert job.run("adapter", *keys, "vllm_gpu_memory_utilization=0.2") == 2
        assert "no vLLM here" in capsys.readouterr().err
        assert (given["mode"], given["server_host"]) == ("server", "127.0.0.1")
        assert (given["server_port"], given["gpu_memory_utilization"]) == (8123, 0.2)

    def test_a_changed_policy_is_another_run(self, job, tmp_path, capsys):
        (policy := tmp_path / "policy.yaml").write_text("extends: clinical\n")
        settings = [f"reward.policy={policy}", "max_steps=1"]
        first = manifest(job.train("adapter", *settings))["hashes"]["run"]
        policy.write_text("extends: standard\n")
        assert manifest(job.train("adapter", *settings))["hashes"]["run"] != first


@pytest.mark.parametrize("flags", [[], ["--dry-run"]])
@pytest.mark.parametrize(
    ("method", "override", "cause"),
    [
        ("dpo", "backend=mlx", "set `backend: trl`, or use `method: sft`"),
        ("grpo", "backend=mlx", "MLX has no `method: grpo`"),
        ("dpo", "method=ppo", "'sft', 'dpo' or 'grpo'"),
        ("dpo", "num_generations=4", "is a key of `method: grpo`"),
        ("dpo", "class_weight=3", "needs `method: sft`"),
        ("dpo", "reward.judge=none", "needs `method: grpo`"),
        ("dpo", "max_length=20", "max_length is 20"),
        ("grpo", "num_generations=3", "must be divisible by `num_generations`"),
        ("grpo", "per_device_train_batch_size=128", "16 prompts make no whole batch of 32"),
        ("grpo", "max_completion_length=9000", "leaves of the model's context"),
        ("grpo", "log_completions=true", "would print the rows' text"),
        ("grpo", "reward.policy=/no/such.yaml", "/no/such.yaml"),
    ],
)
def test_bad_input_exits_2_before_any_work(job, capsys, override, cause, flags):
    assert job.run("adapter", override, *flags) == 2
    assert cause in capsys.readouterr().err
    assert not (job.folder / "adapter").exists()


@each_method
def test_a_value_that_trl_checks_late_exits_2(job, capsys):
    assert job.run("adapter", "loss_type=sigmod") == 2
    assert "Unknown loss type: sigmod" in capsys.readouterr().err
