"""The layout language: a file of layers, compiled once and drawn for each record."""
