"""The print form: its answers as options, and each problem beside the field that can mend it."""

import re
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Any

from pydantic import Base64Bytes, BaseModel, Field

from generator.kit.data.lists import ROSTER
from generator.kit.files.names import FileNames
from generator.kit.models.kit import KitSpec
from generator.option_values import ColumnChoice
from generator.options import FLAGS, Options, read_options
from generator.preview.notes import for_teacher
from generator.problems import Problem, WrongCall
from generator.sources.files import ART_SUFFIXES

_OPTION_FIELDS = {"--roster": "names", "--data": "words", "--only": "ticks", "--column": "columns"}
_CODE_FIELDS = {"too-large": "paper", "seam": "paper", "left-out": "words"}
_CODE_FIELDS |= {"unused-picture": "pictures"}


class Upload(BaseModel):
    name: str
    data: Base64Bytes


class ListChoices(BaseModel):
    """What a person has settled in a list: roles by column, and answers by a row's key."""

    columns: dict[int, str] = Field(default_factory=dict)
    answers: dict[str, str] = Field(default_factory=dict)


class ClassChanges(BaseModel):
    # The class list of the kit that was printed. Without it, the names are dealt again.
    earlier: str = ""
    joins: str = ""
    # The lines of `joins` in which no word is to be taken for a note.
    whole: list[str] = Field(default_factory=list)
    join_class: str = ""
    # By a row's key.
    leaves: list[str] = Field(default_factory=list)


class Form(BaseModel, extra="allow"):
    """Beside these, it may have any option that `Options` says is on the page."""

    students: str = ""
    names: str = ""
    roster: Upload | None = None
    names_choices: ListChoices = ListChoices()
    changes: ClassChanges | None = None
    seed: str = ""
    paper: str = "a4"
    settings: dict[str, str] = Field(default_factory=dict)
    deck: str = ""
    words: str = ""
    word_file: Upload | None = None
    words_choices: ListChoices = ListChoices()
    pictures: list[Upload] = Field(default_factory=list)
    # The token of a kit whose other files are now wanted. If it has expired, all are made again.
    rest_of: str | None = None


@dataclass
class FilledForm:
    kit: Path
    form: Form
    # The folder that holds the lists.
    scratch: Path
    roster: Path | None
    words: Path | None
    pictures: tuple[str, ...] = ()

    def options(self) -> Options:
        form = self.form
        lists = {ROSTER: form.names_choices} if self.roster else {}
        lists |= {form.deck: form.words_choices} if self.words else {}
        named = {flag.name for flag in FLAGS.values() if flag.is_on_page}
        options = read_options(
            form.model_dump(include=named)
            | {"students": None if self.roster else form.students.strip() or None}
            | {"roster": self.roster, "data": {form.deck: self.words} if self.words else {}}
            | {"seed": form.seed.strip() or None, "set": form.settings, "one_file": True}
        )
        columns = tuple(
            ColumnChoice(name, role, str(number))
            for name, each in lists.items()
            for number, role in each.columns.items()
        )
        answers = {name: each.answers for name, each in lists.items()}
        return replace(
            options, columns=columns, answers=answers, pictures=self.pictures, on_page=True
        )

    def note(self, problem: Problem, spec: KitSpec | None = None) -> dict[str, Any]:
        path = problem.place.origin.path if problem.place else self.kit
        field = {self.roster: "names", self.words: "words"}.get(path, "")
        line = problem.line if field else None
        if path.parent == self.scratch and path.name in self.pictures:
            field, problem = "pictures", replace(problem, message=f"{path.name}: {problem.message}")
        if not field and path.is_relative_to(self.scratch):
            field = "joins" if path.stem == "joins" else "names"
        field = field or _CODE_FIELDS.get(problem.code, problem.option)
        if problem.code == "too-few-regions":
            field = (spec and _map_setting(spec)) or ("names" if self.roster else "students")
        return for_teacher(problem, field, line)

    def wrong(self, error: WrongCall) -> dict[str, Any]:
        field = (
            f"setting-{error.name}"
            if error.name
            else _OPTION_FIELDS.get(error.option, error.option[2:])
        )
        return for_teacher(Problem("option", error.reason, ""), field, None)


@contextmanager
def filled(kit: Path, form: Form) -> Iterator[FilledForm]:
    """Saves the lists to a temporary folder, so that students' names do not stay on disk."""
    with tempfile.TemporaryDirectory(prefix="woolpress-") as name:
        scratch = Path(name).absolute()
        roster = _saved(scratch / "names", form.names, form.roster)
        pictures = _saved_pictures(scratch, form.pictures)
        # With no list, each picture's name is its word.
        typed = form.words.strip() and form.words
        named = "Word\n" * bool(pictures) + "\n".join(map(_word_for, pictures))
        words = _saved(scratch / "words", typed or named, form.word_file)
        yield FilledForm(kit, form, scratch, roster, words, pictures)


def _saved_pictures(folder: Path, uploads: list[Upload]) -> tuple[str, ...]:
    """Each lies beside the list, under as much of its name as any system allows."""
    names, saved = FileNames(), []
    for upload in uploads:
        given = PureWindowsPath(unicodedata.normalize("NFC", upload.name))
        if given.suffix.lower() in ART_SUFFIXES:
            saved.append(names.claim(given.stem) + given.suffix)
            (folder / saved[-1]).write_bytes(upload.data)
    return tuple(saved)


def _word_for(picture: str) -> str:
    return re.sub("[-_]", " ", Path(picture).stem)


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


def _map_setting(spec: KitSpec) -> str:
    """The field of a setting that chooses the map's file, directly or through `let`."""
    text = " ".join(part.data_name or "" for part in spec.parts.values() if not part.has_cards)
    for name, value in reversed(spec.let.items()):
        text += f" {value}" * bool(re.search(rf"\b{re.escape(name.replace('-', '_'))}\b", text))
    named = (name for name in spec.settings if f"settings.{name.replace('-', '_')}" in text)
    return next((f"setting-{name}" for name in named), "")
