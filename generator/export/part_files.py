"""Where one part's exported files go, whatever the target."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from generator.build.plan import Job
from generator.build.result import Progress, Result
from generator.build.walk import Task
from generator.export.targets import Target
from generator.kit.loaded import Kit, Part
from generator.problems import quoted
from generator.units import Size


@dataclass(frozen=True)
class Request:
    target: Target
    # Where the files will be, for those that name each other.
    out: Path
    scratch: BinaryIO
    name_from: str | None = None
    profile: Path | None = None
    # The sheet that shaped pieces are punched from.
    punchboard: Size | None = None


class PartFiles:
    def __init__(self, task: Task, request: Request, result: Result, progress: Progress) -> None:
        self.task, self.kit, self.part = task, task.kit, task.part
        self.request, self.progress, self._result = request, progress, result

    def write(self, name: str, data: bytes, pieces: int = 0, pages: int = 1, **notes: Any) -> Path:
        """Returns the path that the file will have. The manifest keeps the `notes`."""
        part, path = self.part, self.task.path(name)
        self._result.files.add(path, data, {"part": part.name, **notes})
        if pages:
            job = Job(part.name, part.title, path, pages, pieces, class_name=self.task.class_name)
            self._result.extras.append(job)
        return self.request.out / self._result.files.folder / path


def leave_out(kit: Kit, part: Part, why: str) -> None:
    hint = 'Use "export --for press", or "build".'
    hint = 'Use "build".' if part.spec.is_projected or part.reads_plan else hint
    kit.problems.notice(
        "left-out", f"{quoted(part.name)} is left out: {why}", hint, part.spec.place
    )
