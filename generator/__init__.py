"""Woolpress: YAML in, print-and-play games out. `build/pipeline.py` shows the way through."""
