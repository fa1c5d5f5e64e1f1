"""Faces onto sheets of paper: grids, backs, tiles and booklets."""
