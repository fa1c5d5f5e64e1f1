"""Words fitted into grids of letters."""
