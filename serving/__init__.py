"""Models behind the `Model` protocol, the generation cache, the vLLM launcher and the gateway."""
