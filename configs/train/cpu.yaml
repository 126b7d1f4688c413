# sentinel train configs/train/cpu.yaml dataset_name=data
#
# A 135M model on two cores.
model_name_or_path: HuggingFaceTB/SmolLM2-135M-Instruct
dataset_name: data
output_dir: runs/cpu/adapter
use_cpu: true

# Drawing dropout masks is slow on a CPU, and one epoch does not overfit.
lora_dropout: 0
learning_rate: 1.5e-3
warmup_steps: 0.05
num_train_epochs: 1
per_device_train_batch_size: 8
