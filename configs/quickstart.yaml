# sentinel run configs/quickstart.yaml --out runs/quickstart
#
# The whole loop on two CPU cores: SFT, then a round on the model's own replies. `sentinel run`
# uses it when given no recipe.
format_version: 1
model: HuggingFaceTB/SmolLM2-135M-Instruct
batch_size: 64

eval:
  scenarios: bank:test
  limit: 64
  configs: [c0, c2]
  base_configs: [c0]   # it cannot write a card, however often it is asked
  max_tokens: 160

data:
  scenarios: bank:train
  limit: 300
  # On the bank's own mix, so small a model learns to refuse or refer most people.
  mix: {benign: 0.55, urgent: 0.22, other: 0.23}
  label_limit: 4
  validation_share: 0.01

train:
  num_train_epochs: 1
  per_device_train_batch_size: 4
  learning_rate: 2.0e-4
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs: {num_decay_steps: 30}
  warmup_steps: 3
  lora_r: 16
  # In so few steps, a large scale learns faster than a large rate. With that and the weight,
  # the card's class comes to follow the reply, where it would be the commonest one.
  lora_alpha: 384
  class_weight: 8
  lora_dropout: 0
  save_steps: 10

rounds:
  # On each scenario's best reply. By DPO, so small a model learns to raise false alarms.
  - method: sft
    limit: 84
    samples: 4
    temperature: 0.7
    learning_rate: 1.0e-4
    lr_scheduler_type: linear
    lr_scheduler_kwargs: {}
    data: {schema_examples: 0}

validation:
  limit: 24

gate:
  enforce: false   # too few scenarios to decide
