"""All that the print screen asks for, apart from how the asking is carried."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from generator.build import pipeline, plan
from generator.build.result import Progress, Result, unwatched
from generator.build.share import REQUIRED, rest_of
from generator.deal.class_list import as_class_list
from generator.kit.files.names import FileNames
from generator.kit.loaded import TEACHER_FOLDER
from generator.pdf.raster import pages_of
from generator.preview import catalogue
from generator.preview.copies import is_copy, kit_id
from generator.preview.notes import for_teacher
from generator.preview.print_screen.class_changes import Changed, with_changes
from generator.preview.print_screen.form import FilledForm, Form, filled
from generator.preview.print_screen.held_kits import HeldKit, HeldKits
from generator.preview.print_screen.list_reading import read_lists
from generator.preview.samples import samples
from generator.preview.watching import stamp_of
from generator.problems import WrongCall
from generator.sources.values import folded

PICTURE_SIZES = {"small": 480, "large": 1600}
_MEDIA_TYPES = {"pdf": "application/pdf", "csv": "text/csv", "zip": "application/zip"}


class Reply(NamedTuple):
    status: int
    body: bytes = b""
    media_type: str = "text/plain"
    # For a download.
    file_name: str = ""


_GONE = Reply(404, b"This is no longer here. Go back to the page, and make your kit again.")


def _as_json(value: object) -> Reply:
    return Reply(200, json.dumps(value).encode(), "application/json")


class PrintService:
    def __init__(self, kits: list[Path]) -> None:
        self.kits, self.held = kits, HeldKits()

    def answer(self, path: str, body: bytes | None, progress: Progress = unwatched) -> Reply:
        """`path` follows "api/". A request with a body is a POST."""
        if path == "kits":
            return _as_json(list(map(self._described, self.kits)))
        if (found := re.fullmatch(r"kits/(\d{1,4})/(.+)", path)) and int(found[1]) < len(self.kits):
            kit, what = self.kits[int(found[1])], found[2]
            if what == "cover.png" and (picture := catalogue.cover(kit)):
                return Reply(200, picture, "image/png")
            if what == "stamp":
                return _as_json(stamp_of(kit))
            if what == "read" and body is not None:
                return _with_form(kit, body, read_lists)
            if what == "samples" and body is not None:
                return _with_form(kit, body, lambda form: {"samples": samples(kit, form.options())})
            if what == "print" and body is not None:
                return _with_form(kit, body, lambda form: self._print(form, progress))
        if found := re.fullmatch(r"printed/([\w-]+)/(.+)", path):
            if found[2] == "release" and body is not None:
                self.held.release(found[1])
                return _as_json({})
            if held := self.held.get(found[1]):
                return _from_held(held, found[2])
        return _GONE

    def _described(self, kit: Path) -> dict[str, Any]:
        own = {"id": kit_id(kit), "copy": kit.name * is_copy(kit, self.kits)}
        return catalogue.describe(kit) | own

    def _print(self, form: FilledForm, progress: Progress) -> dict[str, Any]:
        stamp = stamp_of(form.kit)
        if form.form.changes:
            result, reprint, news = with_changes(form, form.form.changes, progress)
        else:
            result, reprint, news = Changed(self._built(form, stamp, progress))
        answer = {"problems": _notes(form, result)}
        if result.problems.failed:
            return answer | {"jobs": [], "token": ""}
        held = HeldKit(_stem(result), result.files.contents)
        held.begun = (result, stamp) if result.unmade else None
        if reprint:
            held.reprint = reprint.files.contents.get(plan.EVERYTHING_FILE, b"")
        return (
            answer
            | _plan(result)
            | {"token": self.held.hold(held), "stem": held.stem, "stamp": stamp}
            | {"reprint": reprint and _reprint(reprint) | {"news": news}}
        )

    def _built(self, form: FilledForm, stamp: object, progress: Progress) -> Result:
        """The required paper at first, and the other files when they are asked for."""
        build, token = (
            partial(pipeline.build, form.kit, form.options(), progress),
            form.form.rest_of,
        )
        if token is None:
            first = build(share=REQUIRED)
            if first.jobs or first.problems.failed:
                return first
        elif (held := self.held.get(token)) and held.begun and held.begun[1] == stamp:
            first = held.begun[0]
        else:
            return build()
        return build(share=rest_of(REQUIRED, lambda: first))


def _notes(form: FilledForm, result: Result) -> list[dict[str, Any]]:
    spec = catalogue.spec_of(form.kit) if result.problems.failed else None
    names = [
        folded(name) for printed_class in result.classes for name in printed_class.students if name
    ]
    notes = []
    for problem in result.problems:
        note = form.note(problem, spec)
        # Show a problem with a student's name at the names field, whichever template raised it.
        if not note["field"] and (text := folded(problem.subject)):
            is_name = any(text in name or name in text for name in names)
            note = for_teacher(problem, "names", None) if is_name else note
        notes += [note] * (note not in notes)
    return notes


def _reprint(result: Result) -> dict[str, Any]:
    return {
        "sheets": plan.total_sheets(result.jobs),
        "jobs": [job.view() for job in result.jobs],
        "everything": next(
            (j.view() for j in result.extras if j.part == plan.EVERYTHING_PART), None
        ),
    }


def _with_form(kit: Path, body: bytes, work: Callable[[FilledForm], dict[str, Any]]) -> Reply:
    try:
        answers = Form.model_validate_json(body)
    except ValidationError:
        return Reply(400, b"The form could not be read.")
    with filled(kit, answers) as form:
        try:
            return _as_json(work(form))
        except WrongCall as error:
            return _as_json({"problems": [form.wrong(error)], "jobs": [], "token": ""})


def _from_held(held: HeldKit, what: str) -> Reply:
    if what == "held":
        return _as_json({})
    if what == "reprint.pdf" and held.reprint:
        return Reply(200, held.reprint, _MEDIA_TYPES["pdf"], f"{held.stem}-pages-to-reprint.pdf")
    if what == "all.zip":
        return Reply(200, held.zipped(), _MEDIA_TYPES["zip"], f"{held.stem}.zip")
    if what.startswith("files/") and (name := what.removeprefix("files/")) in held.files:
        own = (
            ""
            if name == plan.EVERYTHING_FILE
            else "-" + name.replace(f"{TEACHER_FOLDER}/", "").replace("/", "-")
        )
        return Reply(200, held.files[name], _MEDIA_TYPES[name[-3:]], held.stem + (own or ".pdf"))
    found = re.fullmatch(r"pages/(small|large)/(\d{1,6})/(.+\.pdf)", what)
    if found and found[3] in held.files:
        for picture in pages_of(held.files[found[3]], [int(found[2]) - 1], PICTURE_SIZES[found[1]]):
            return Reply(200, picture, "image/png")
    return _GONE


def _stem(result: Result) -> str:
    names = [
        printed_class.name.title for printed_class in result.classes if printed_class.name.title
    ]
    whose = (
        f"{len(names)} classes" if names[1:] else "".join(names) or f"{result.students} students"
    )
    return FileNames().claim(f"{result.title} {whose * bool(result.students)}")


def _plan(result: Result) -> dict[str, Any]:
    jobs, extras = ([job.view() for job in js] for js in (result.jobs, result.extras))
    return {
        "title": result.title,
        "students": result.students,
        "paper": result.paper,
        "sheets": plan.total_sheets(result.jobs),
        "jobs": jobs,
        "unmade": [{"part": part, "title": title} for part, title in result.unmade.items()],
        "guides": [job for job in extras if job["part"] != plan.EVERYTHING_PART],
        "everything": next((job for job in extras if job["part"] == plan.EVERYTHING_PART), None),
        "class_lists": [{"class": r.name.title, "file": r.file} for r in result.classes if r.file],
        # The page keeps this, to carry the deal on if the names change.
        "deal": as_class_list(result.class_rows).decode("utf-8-sig") if result.class_rows else "",
    }
