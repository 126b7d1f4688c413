"""What the rules of the clinical policy read in replies, messages and records."""
