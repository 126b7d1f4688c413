"""vLLM as a child process. It pins its own torch and transformers, so it is never imported."""
