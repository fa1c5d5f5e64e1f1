"""The public Python API, which `import woolpress` gives. docs/python.md describes it."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.build import pipeline
from generator.build.in_step import build_into
from generator.kit.files.folders import locate_kits
from generator.options import read_options
from generator.problems import Problem, WrongCall

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Result:
    """`files` holds each file's bytes, by its path within the kit's folder; none unless `ok`."""

    ok: bool
    problems: list[Problem]
    files: dict[str, bytes] = field(repr=False)


def build(
    kit: PathLike,
    *,
    out: PathLike | None = None,
    since: PathLike | None = None,
    draft: bool = False,
    **options: Any,
) -> Result:
    """Builds a kit's folder, a bundled game or a data file. Only with `out` is anything written."""
    path = _located(kit)
    chosen = read_options({**options, "since": since, "draft": draft})
    if out is None:
        result = pipeline.build(path, chosen)
    else:
        from generator.output.disk.staging import finish_killed_run, write_out

        finish_killed_run(Path(out))
        result = build_into(Path(out), path, chosen)
        if not result.problems.failed:
            write_out(Path(out), [result.files], [path], result.problems)
    ok = not result.problems.failed
    return Result(ok, list(result.problems), result.files.contents if ok else {})


def check(kit: PathLike, *, strict: bool = False, **options: Any) -> Result:
    """Finds every problem, and makes no file. With `strict`, a warning is not `ok` either."""
    for name in {"since", "draft"}.intersection(options):
        raise WrongCall(f"--{name}", "only a build takes this.")
    problems = pipeline.build(_located(kit), read_options(options), with_pdfs=False).problems
    return Result(not (problems.failed or (strict and problems.warned)), list(problems), {})


def _located(kit: PathLike) -> Path:
    return locate_kits([os.fspath(kit)])[0]
