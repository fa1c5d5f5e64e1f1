"""Changing a kit's files, and no character of them but those that are meant."""
