"""The print service as a browser's worker calls it."""

import gc
import os
from collections.abc import Callable, Iterable
from urllib.parse import unquote

from generator.art import prepared
from generator.build.result import Progress
from generator.kit.files.folders import BUNDLE
from generator.memo import Memo, remembering
from generator.preview.print_screen.service import PrintService

# A reply, and then the pictures that must be decoded before it can be trusted.
Answered = tuple[int, bytes, str, str, list[tuple[str, bytes]]]
Answer = Callable[[str, str | None, Progress], Answered]
# What was compiled and read when the site was made.
MEMO_FILE = "memo"


def answerer(kits: Iterable[str], memo: Memo | None = None) -> Answer:
    gc.set_threshold(200_000, 20, 20)
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    service = PrintService([BUNDLE / "content" / name for name in kits])
    known = memo or Memo((BUNDLE / MEMO_FILE).read_bytes())

    def answer(path: str, body: str | None, progress: Progress) -> Answered:
        prepared.wanted.clear()
        with remembering(known):
            reply = service.answer(unquote(path), body.encode() if body else None, progress)
        return *reply, list(prepared.wanted.items())

    return answer
