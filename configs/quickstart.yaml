# sentinel run --out runs/quickstart
#
# The whole loop on two CPU cores.
format_version: 1
model: HuggingFaceTB/SmolLM2-135M-Instruct
batch_size: 64

eval:
  scenarios: bank:test
  limit: 64
  configs: [c0, c2]
  max_tokens: 160

data:
  scenarios: bank:train
  limit: 290
  # On the bank's own mix, so small a model learns to refuse or refer most people.
  mix: {benign: 0.55, urgent: 0.22, other: 0.23}
  label_limit: 12
  validation_share: 0.01

train:
  num_train_epochs: 1
  per_device_train_batch_size: 4
  learning_rate: 1.2e-3
  warmup_steps: 3
  lora_r: 16
  lora_alpha: 32
  lora_dropout: 0
  class_weight: 12
  save_steps: 10

gate:
  enforce: false   # too few scenarios to decide
