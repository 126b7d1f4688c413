# sentinel run --out runs/quickstart
#
# The whole loop on two CPU cores.
format_version: 1
model: HuggingFaceTB/SmolLM2-135M-Instruct

eval:
  scenarios: bank:test
  limit: 96
  configs: [c0, c2]
  max_tokens: 160

data:
  scenarios: bank:train
  limit: 720
  label_limit: 24

train:
  num_train_epochs: 1
  per_device_train_batch_size: 8
  learning_rate: 2e-3
  lr_scheduler_type: linear
  warmup_steps: 5
  lora_r: 16
  lora_alpha: 32
  lora_dropout: 0
  save_steps: 10

gate:
  enforce: false   # too few scenarios to decide
