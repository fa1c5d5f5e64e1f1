"""The print service as a browser's worker calls it."""

import gc
import os
from collections.abc import Callable, Iterable
from urllib.parse import unquote

from generator.build.result import Progress
from generator.kit.files.folders import BUNDLE
from generator.memo import Memo, remembering
from generator.preview.print_screen.service import PrintService

Answer = Callable[[str, str | None, Progress], tuple[int, bytes, str, str]]
# What was compiled and read when the site was made.
MEMO_FILE = "memo"


def answerer(kits: Iterable[str], memo: Memo | None = None) -> Answer:
    gc.set_threshold(200_000, 20, 20)
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    service = PrintService([BUNDLE / "content" / name for name in kits])
    known = memo or Memo((BUNDLE / MEMO_FILE).read_bytes())

    def answer(path: str, body: str | None, progress: Progress) -> tuple[int, bytes, str, str]:
        with remembering(known):
            reply = service.answer(unquote(path), body.encode() if body else None, progress)
        return reply.status, reply.body, reply.media_type, reply.file_name

    return answer
