#!/bin/bash
# sbatch configs/accelerate/slurm.sbatch CONFIG [KEY=VALUE]...
#
# Submit it from the project's folder, with its environment active. A job that is requeued goes on
# from its last whole checkpoint. For a sharded model, set LAUNCH=configs/accelerate/fsdp.yaml.
#SBATCH --job-name=sentinel-train
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=1
#SBATCH --gpus-per-node=8
#SBATCH --cpus-per-task=32
#SBATCH --time=04:00:00
#SBATCH --requeue
set -euo pipefail

hosts=$(scontrol show hostnames "$SLURM_JOB_NODELIST")

# The single quotes leave SLURM_NODEID for each machine to fill in.
srun --kill-on-bad-exit=1 bash -c 'exec accelerate launch --machine_rank "$SLURM_NODEID" "$@"' _ \
    --config_file "${LAUNCH:-configs/accelerate/multi-node.yaml}" \
    --num_machines "$SLURM_NNODES" \
    --num_processes "$((SLURM_NNODES * SLURM_GPUS_ON_NODE))" \
    --main_process_ip "${hosts%%$'\n'*}" \
    --main_process_port 29500 \
    scripts/train.py "$@"
