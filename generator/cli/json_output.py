"""What a script sees. docs/commands.md describes it, and no key may go or change its meaning."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from generator.build.plan import Job
from generator.build.result import Result
from generator.kit.loaded import ClassName
from generator.problems import Problems, short_path

FORMAT = 1


def as_json(
    results: Sequence[Result],
    problems: Problems,
    out: Path,
    since: bool = False,
    more: dict[str, Any] | None = None,
) -> str:
    answer = {
        "format": FORMAT,
        "files": [_file(r, job, out) for r in results for job in (*r.jobs, *r.extras)],
        "problems": [problem.as_json() for problem in problems],
    }
    class_lists = [
        {
            "kit": result.name,
            "path": _path(result, printed_class.file, out),
            **_class(printed_class.name),
        }
        for result in results
        for printed_class in result.classes
        if printed_class.file
    ]
    if class_lists:
        answer["class_lists"] = class_lists
    if since and results:
        answer["discard"] = [
            {"kit": result.name, "part": job.part, **_class(job.class_name)}
            | {"number": piece.number, "text": piece.words, "copies": piece.copies}
            for result in results
            for job, _, pieces in result.discards
            for piece in pieces
        ]
        answer["changes"] = [
            {"kit": result.name, **change._asdict()}
            for result in results
            for change in result.changes
        ]
    return json.dumps(answer | (more or {}), indent=1)


def _file(result: Result, job: Job, out: Path) -> dict[str, object]:
    counts = ("pages", "pieces", "copies", "flip", "sheets", "optional")
    return {
        "kit": result.name,
        "part": job.part,
        **_class(job.class_name),
        "path": _path(result, job.file, out),
        **{key: getattr(job, key) for key in counts},
        "paper": result.paper,
    }


def _class(name: ClassName) -> dict[str, str]:
    return {"class": name.typed} if name.typed else {}


def _path(result: Result, file: str, out: Path) -> str:
    return short_path(out.absolute() / result.files.folder / file)
