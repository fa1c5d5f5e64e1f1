"""Finished artwork and its geometry: what `compose` makes, `impose` moves and `pdf` writes."""
