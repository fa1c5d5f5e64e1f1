"""The build, as one function of a kit and options. `pipeline.py` shows the way through."""
