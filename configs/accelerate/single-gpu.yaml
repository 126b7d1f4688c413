# accelerate launch --config_file configs/accelerate/single-gpu.yaml scripts/train.py CONFIG
#
# In all these files, precision is left to the recipe.
compute_environment: LOCAL_MACHINE
distributed_type: "NO"
num_machines: 1
num_processes: 1
gpu_ids: "0"
