"""The command line. Nothing below it prints, prompts or exits."""

import io
import sys

from generator.cli.commands import woolpress


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that is not UTF-8 must not turn a message into a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    woolpress(prog_name="woolpress")
