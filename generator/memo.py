"""The results of slow, pure functions, which a front end may keep from one run to the next.

Outside a browser nothing that reads a roster is remembered, so that no cache holds a child's name.
"""

import hashlib
import io
import marshal
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from itertools import accumulate
from types import CodeType
from typing import Any, TypeVar, cast

Work = TypeVar("Work", bound=Callable[..., Any])
# In bytes: the most that is kept, and the most that is kept of what this run did not use.
_ROOM, _ROOM_FOR_UNUSED = 32_000_000, 4_000_000


class Memo:
    """Pickled results, each under the digest of its function's name and arguments."""

    def __init__(self, saved: bytes = b"") -> None:
        self._earlier: dict[bytes, bytes] = marshal.loads(saved) if saved else {}
        self._used: dict[bytes, bytes] = {}
        self.has_grown = False

    def result(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        key = hashlib.sha256(ascii((work.__qualname__, arguments)).encode()).digest()
        if known := self._earlier.pop(key, None) or self._used.get(key):
            self._used[key] = known
            return pickle.loads(known)
        result = work(*arguments)
        _Pickler(file := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(result)
        self._used[key], self.has_grown = file.getvalue(), True
        return result

    def saved(self, meanwhile: bytes = b"") -> bytes:
        """`meanwhile` is what another process has saved since this one began."""
        others = Memo(meanwhile)._earlier | self._earlier
        unused = {key: result for key, result in others.items() if key not in self._used}
        return marshal.dumps(_within(self._used, _ROOM) | _within(unused, _ROOM_FOR_UNUSED))


def _within(results: dict[bytes, bytes], room: int) -> dict[bytes, bytes]:
    totals = accumulate(map(len, results.values()))
    return {key: results[key] for key, total in zip(results, totals, strict=True) if total <= room}


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, CodeType):
            return marshal.loads, (marshal.dumps(value),)
        return NotImplemented


_current: ContextVar[Memo | None] = ContextVar("memo", default=None)


@contextmanager
def remembering(memo: Memo) -> Iterator[None]:
    token = _current.set(memo)
    try:
        yield
    finally:
        _current.reset(token)


def remembered(work: Work) -> Work:
    """For a function that reads nothing but its arguments, whose `repr` must say all of them."""

    @wraps(work)
    def recall(*arguments: Any) -> Any:
        memo = _current.get()
        return memo.result(work, arguments) if memo else work(*arguments)

    return cast(Work, recall)
