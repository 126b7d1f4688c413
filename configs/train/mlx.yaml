# sentinel train configs/train/mlx.yaml dataset_name=data
#
# The paper's settings with mlx-lm, for Apple silicon. It leaves a PEFT adapter like the others.
backend: mlx
model_name_or_path: meta-llama/Llama-3.1-8B-Instruct
dataset_name: data
output_dir: runs/mlx/adapter

load_in_4bit: true
lora_r: 16
lora_alpha: 32
lora_dropout: 0.05
learning_rate: 2.0e-4
num_train_epochs: 2
per_device_train_batch_size: 2
gradient_accumulation_steps: 4
activation_checkpointing: true
