"""The print form: its answers become options, and the files are held in memory alone."""

import io
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from pydantic import Base64Bytes, BaseModel, Field

from generator.build import pipeline, plan
from generator.build.choices import read_options
from generator.build.result import Result
from generator.options import Backs, Flip, InkMode, Options
from generator.preview.snapshots import problem_json
from generator.problems import Problem, WrongCall

_FIELDS = {
    "--students": "students",
    "--roster": "names",
    "--data": "words",
    "--paper": "paper",
    "--seed": "seed",
}


class Upload(BaseModel):
    name: str
    data: Base64Bytes


class Form(BaseModel):
    students: str = ""
    names: str = ""
    roster: Upload | None = None
    one_class: bool = False
    seed: str = ""
    paper: str = "a4"
    ink: InkMode = "color"
    backs: Backs = "duplex"
    flip: Flip = "long"
    booklet: bool = False
    large_print: bool = False
    settings: dict[str, str] = Field(default_factory=dict)
    deck: str = ""
    words: str = ""
    word_file: Upload | None = None


@dataclass
class HeldKit:
    """`answer` is what the page is told; `files` are by their path in the kit's folder."""

    answer: dict[str, Any]
    files: dict[str, bytes]

    def zipped(self) -> bytes:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in self.files.items():
                archive.writestr(name, data)
        return file.getvalue()


def answer_form(path: Path, form: Form) -> HeldKit:
    # The class's names touch the disk only here, and go when the folder does.
    with tempfile.TemporaryDirectory(prefix="woolpress-") as scratch:
        folder = Path(scratch)
        roster = _saved(folder / "names", form.names, form.roster)
        words = _saved(folder / "words", form.words, form.word_file)
        try:
            result = pipeline.build(path, _options(form, roster, words))
        except WrongCall as error:
            field = f"setting-{error.name}" if error.name else _FIELDS.get(error.option, "")
            wrong = problem_json(Problem("option", error.reason, "")) | {"field": field}
            return HeldKit({"problems": [wrong], "jobs": []}, {})
    fields = {roster: "names", words: "words"}
    problems = [
        problem_json(p) | {"field": fields.get(p.place.origin.path, "") if p.place else ""}
        for p in result.problems
    ]
    if result.problems.failed:
        return HeldKit({"problems": problems, "jobs": []}, {})
    return HeldKit({"problems": problems, **_plan(result)}, result.files.contents)


def _saved(stem: Path, pasted: str, upload: Upload | None) -> Path | None:
    """Only an upload's ending is taken from its name."""
    if upload:
        ending = "".join(filter(str.isalnum, PureWindowsPath(upload.name).suffix))[:8]
        path, data = stem.with_name(f"{stem.name}.{ending or 'txt'}"), upload.data
    elif pasted.strip():
        path, data = stem.with_suffix(".txt"), pasted.encode(errors="replace")
    else:
        return None
    path.write_bytes(data)
    return path


def _options(form: Form, roster: Path | None, words: Path | None) -> Options:
    named = {"paper", "ink", "backs", "flip", "booklet", "large_print", "one_class"}
    return read_options(
        form.model_dump(include=named)
        | {"students": None if roster else form.students.strip() or None, "roster": roster}
        | {"seed": form.seed.strip() or None, "set": form.settings}
        | {"data": {form.deck: words} if words else {}}
    )


def _plan(result: Result) -> dict[str, Any]:
    jobs, extras = ([job.view() for job in js] for js in (result.jobs, result.extras))
    return {
        "title": result.title,
        "students": result.students,
        "paper": result.paper,
        "sheets": plan.total_sheets(result.jobs),
        "jobs": [job for job in extras if job["part"] != plan.EVERYTHING_PART] + jobs,
        "everything": next((job for job in extras if job["part"] == plan.EVERYTHING_PART), None),
    }
