"""SFT data: targets from records and references, schema-enforcement examples, users' own rows."""
