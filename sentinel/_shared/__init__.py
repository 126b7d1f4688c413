"""Plumbing for all five packages. Private: nothing here is kept stable."""
