# sentinel train configs/train/cpu-qlora.yaml dataset_name=data
#
# A 4-bit base with activation checkpointing, as on a GPU: a rehearsal of those recipes.
model_name_or_path: HuggingFaceTB/SmolLM2-135M-Instruct
dataset_name: data
output_dir: runs/cpu-qlora/adapter
use_cpu: true

load_in_4bit: true
activation_checkpointing: true
lora_dropout: 0
learning_rate: 1.5e-3
warmup_steps: 0.05
num_train_epochs: 1
per_device_train_batch_size: 8
