"""The commands that need nothing beyond the gates."""
