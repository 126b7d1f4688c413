"""The commands that build data, train and export."""
