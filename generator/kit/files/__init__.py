"""Where a kit's files are, and what they may be called."""
