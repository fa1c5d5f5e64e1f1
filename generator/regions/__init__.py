"""Regions as a graph: who borders whom, and how to cut the graph into connected groups."""
