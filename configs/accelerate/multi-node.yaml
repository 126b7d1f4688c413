# accelerate launch --config_file configs/accelerate/multi-node.yaml --machine_rank RANK --main_process_ip HOST scripts/train.py CONFIG
#
# DDP over two machines of eight GPUs. Run it on each, with output_dir on storage that they share.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 2
num_processes: 16
main_process_port: 29500
rdzv_backend: static
same_network: true
