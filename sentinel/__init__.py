"""Rule-based supervision of clinical language models."""
