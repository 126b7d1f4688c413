"""The gates, one file each. A rule is a small function with its id, action and directive."""
