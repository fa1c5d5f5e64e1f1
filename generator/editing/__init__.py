"""Changing a value in a YAML or CSV file, and no other character of it."""
