"""Turns YAML into print-and-play games. Only these names are public; the code is in `generator`."""

from generator.api import Result, build, check
from generator.problems import Problem, WrongCall

__all__ = ["Problem", "Result", "WrongCall", "build", "check"]
