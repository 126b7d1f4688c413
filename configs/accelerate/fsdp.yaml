# accelerate launch --config_file configs/accelerate/fsdp.yaml --num_processes 8 scripts/train.py CONFIG
#
# The model sharded over the GPUs of one machine, as PEFT documents it for QLoRA.
compute_environment: LOCAL_MACHINE
distributed_type: FSDP
num_machines: 1
num_processes: 8
main_process_ip: 127.0.0.1
fsdp_config:
  fsdp_version: 1
  fsdp_sharding_strategy: FULL_SHARD
  fsdp_auto_wrap_policy: TRANSFORMER_BASED_WRAP
  fsdp_backward_prefetch: BACKWARD_PRE
  fsdp_cpu_ram_efficient_loading: true
  fsdp_sync_module_states: true
  fsdp_offload_params: false
  fsdp_use_orig_params: false
  # For checkpoints. The finished adapter is always saved whole.
  fsdp_state_dict_type: SHARDED_STATE_DICT
