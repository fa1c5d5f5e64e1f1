"""Work done in a second process while this one does its own."""

import gc
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

T = TypeVar("T")


@contextmanager
def in_second_process(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Gives a function that waits for the result.

    If the other process fails for any reason, the work is done again here, where a fault can be
    explained as usual.
    """
    import multiprocessing

    processes = multiprocessing.get_context("spawn")
    receiver, sender = processes.Pipe(duplex=False)
    process = processes.Process(target=_run, args=(work, sender, gc.get_threshold()), daemon=True)
    with suppress(OSError), sender:
        process.start()

    def result() -> T:
        with suppress(EOFError, OSError):
            return receiver.recv()  # type: ignore[no-any-return]
        return work()

    try:
        yield result
    finally:
        receiver.close()
        if process.pid:
            process.kill()
            process.join()


def _run(work: Callable[[], object], sender: Any, gc_threshold: tuple[int, int, int]) -> None:
    # Ctrl-C is for the first process to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(*gc_threshold)
    with suppress(Exception):
        sender.send(work())
