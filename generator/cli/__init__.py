"""The command line. Nothing below it prints, prompts or exits."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from typing import NoReturn

from generator.cli.commands import woolpress


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that is not UTF-8 must not turn a message into a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A build makes millions of small objects and almost no garbage in cycles.
    gc.set_threshold(2_000_000, 20, 20)
    # Collecting garbage as the program exits would only delay it.
    atexit.register(gc.freeze)
    # No plugin has any business with a kit, and pydantic is slow to look for them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        woolpress(prog_name="woolpress")
    except MemoryError:
        _stop("the computer has no memory left. Close other programs, or build less at once.")
    except OSError as error:
        where = f"{error.filename}: " if error.filename else "the output cannot be shown: "
        _stop(f"{where}{error.strerror or error}. Check the disk's room and the permissions.")


def _stop(reason: str) -> NoReturn:
    with suppress(OSError):
        print(f"woolpress: error: {reason}", file=sys.stderr, flush=True)
    # An ordinary exit would try again to write what is waiting for a full disk.
    os._exit(1)
