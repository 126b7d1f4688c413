# accelerate launch --config_file configs/accelerate/ddp.yaml --num_processes 8 scripts/train.py CONFIG
#
# A whole copy of the model on each GPU of one machine.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 8
main_process_ip: 127.0.0.1
