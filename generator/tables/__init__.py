"""The only place that guesses what a row or a column of a table is."""
