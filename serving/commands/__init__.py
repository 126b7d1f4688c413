"""The commands that serve a model: each parses, calls one function and prints."""
