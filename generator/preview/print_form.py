"""The print form: its answers become options, and the files are held in memory alone."""

import io
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from pydantic import Base64Bytes, BaseModel, Field

from generator import plan, press, units
from generator.options import Backs, Flip, InkMode, Options
from generator.outcome import Made
from generator.preview.snapshots import problem_json
from generator.print_run import print_kit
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
            outcome = press.run(print_kit, [path], _options(form, roster, words), folder / "out")
        except WrongCall as error:
            name, _, said = str(error).partition(": ")
            field = f"setting-{name}" if name in form.settings else _FIELDS.get(error.option, "")
            message = said if name in form.settings else str(error)
            wrong = problem_json(Problem("option", message, "")) | {"field": field}
            return HeldKit({"problems": [wrong], "jobs": []}, {})
        fields = {roster: "names", words: "words"}
        problems = [
            problem_json(p) | {"field": fields.get(p.place.origin.path, "") if p.place else ""}
            for p in outcome.problems
        ]
        if outcome.problems.failed:
            return HeldKit({"problems": problems, "jobs": []}, {})
        (made,) = outcome.made
        files = {job.file: (made.folder / job.file).read_bytes() for job in made.jobs + made.extras}
        return HeldKit({"problems": problems, **_plan(made)}, files)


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
    try:
        paper = units.paper(form.paper)
    except ValueError as error:
        raise WrongCall("--paper", str(error)) from error
    seed = _whole_number("--seed", form.seed)
    return Options(
        paper=paper,
        students=None if roster else _whole_number("--students", form.students),
        seed=Options.seed if seed is None else seed,
        roster=roster,
        data={form.deck: words} if words else {},
        **form.model_dump(include={"ink", "backs", "flip", "booklet", "large_print", "settings"}),
    )


def _whole_number(option: str, typed: str) -> int | None:
    typed = typed.strip()
    if typed and not (typed.isdecimal() and len(typed) < 10):
        raise WrongCall(option, "Type a whole number, in digits.")
    return int(typed) if typed else None


def _plan(made: Made) -> dict[str, Any]:
    jobs, extras = ([job.view() for job in js] for js in (made.jobs, made.extras))
    return {
        "title": made.title,
        "students": made.students,
        "paper": made.paper,
        "sheets": plan.total_sheets(made.jobs),
        "jobs": [job for job in extras if job["part"] != plan.EVERYTHING_PART] + jobs,
        "everything": next((job for job in extras if job["part"] == plan.EVERYTHING_PART), None),
    }
