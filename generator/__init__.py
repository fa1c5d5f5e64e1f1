"""Woolpress: YAML in, print-and-play games out. `press.py` shows the way through."""
