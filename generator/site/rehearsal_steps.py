"""The rehearsal's own side, which runs under Pyodide."""

import importlib.util
import json
import marshal
import sys
from collections.abc import Iterator, Sequence
from inspect import ismodule
from typing import Any

from generator.build import pipeline
from generator.build.result import unwatched
from generator.kit.files.folders import BUNDLE
from generator.memo import Memo
from generator.options import read_options
from generator.preview.in_browser import MEMO_FILE, Answer, answerer
from generator.preview.notes import for_designer
from generator.problems import NO_LIBRARY
from generator.site.archives import zipped

# Bytecode that Python takes without comparing it with a source file.
_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_USUAL_CLASS = 28


def rehearse(kits: Sequence[str]) -> bytes:
    """A zip of each kit's problems, the memo, and the bytecode of every module that was used."""
    answer = answerer(kits, memo := Memo())
    described = json.loads(answer("kits", None, unwatched)[1])
    problems = [_print(answer, n, kits[n], kit["class"]) for n, kit in enumerate(described)]
    files = {"problems.json": json.dumps(problems).encode(), MEMO_FILE: memo.saved()}
    return zipped(files | dict(_bytecode()))


def _print(answer: Answer, index: int, name: str, sizes: dict[str, int] | None) -> Any:
    students = str(min(max(_USUAL_CLASS, sizes["min"]), sizes["max"])) if sizes else ""
    form = json.dumps({"students": students, "rest_of": ""})
    made = json.loads(answer(f"kits/{index}/print", form, unwatched)[1])
    for job in made["jobs"][:1]:
        answer(f"printed/{made['token']}/pages/small/1/{job['file']}", None, unwatched)
    if not any(p["severity"] == "error" or p["code"] == NO_LIBRARY for p in made["problems"]):
        return []
    # The print screen's messages omit file names, so build again to get them for the kit's author.
    kit = BUNDLE / "content" / name
    result = pipeline.build(kit, read_options({"students": students or None}))
    return [for_designer(kit, problem) for problem in result.problems]


def _bytecode() -> Iterator[tuple[str, bytes]]:
    specs = [vars(module).get("__spec__") for module in sys.modules.values() if ismodule(module)]
    for path, loader in {spec.origin or "": spec.loader for spec in specs if spec}.items():
        if path.endswith(".py"):
            # Without docstrings, the first load is smaller.
            code = compile(loader.get_data(path), path, "exec", dont_inherit=True, optimize=2)
            yield f"{path}c".lstrip("/"), _HEADER + marshal.dumps(code)
