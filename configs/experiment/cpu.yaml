# sentinel run configs/experiment/cpu.yaml --out runs/experiment
#
# The paper's three arms on two CPU cores, in three and a half hours (docs/experiment.md).
format_version: 1
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
policy: standard   # the paper's 15 rules
batch_size: 48

eval:
  scenarios: bank:test
  limit: 160
  configs: [c0, c2]
  max_tokens: 256
  benchmarks: []   # files from `sentinel scenarios import`

data:
  scenarios: bank:train
  limit: 300
  mix: {benign: 0.55, urgent: 0.22, other: 0.23}
  label_limit: 48
  validation_share: 0

# The rest is the default, which is the paper's.
train:
  num_train_epochs: 1
  per_device_train_batch_size: 4
  lora_dropout: 0   # its masks would take another 5 GB

arms:
  sft:
    data: {schema_examples: 0}
  sft+schema: {}   # the paper's share: 400 for every 1,920

gate:
  enforce: false   # an arm that fails is a result
