"""What is wrong, where, and how to mend it. Every stage reports through these types."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, Self

from generator import limits

Severity = Literal["error", "warning", "notice"]
NO_LIBRARY = "no-library"


@dataclass(frozen=True)
class Origin:
    """A file that values come from, or one sheet of a workbook."""

    path: Path
    text: str = field(default="", compare=False, repr=False)
    sheet: str | None = None
    # The pictures that a workbook holds, by the names that its cells give them.
    pictures: Mapping[str, bytes] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @property
    def name(self) -> str:
        return short_path(self.path)


class Place(NamedTuple):
    origin: Origin
    line: int | None = None
    column: int | None = None

    @property
    def source_line(self) -> str:
        lines = self.origin.lines
        return lines[self.line - 1] if self.line and self.line <= len(lines) else ""

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.origin.name, self.line, self.column) if part)


@dataclass(frozen=True)
class Problem:
    code: str
    message: str
    hint: str
    place: Place | None = None
    severity: Severity = "error"
    # What the problem is about. Two problems with one place and one subject are the same fault.
    subject: str = ""
    # The fault is the same wherever it occurs, so only its first place is listed.
    is_general: bool = False
    # An error that a draft was printed in spite of.
    is_excused: bool = False
    # The option that can mend it, by its name in a template, such as "backs".
    option: str = ""

    @property
    def file(self) -> str | None:
        return self.place.origin.name if self.place else None

    @property
    def line(self) -> int | None:
        return self.place.line if self.place else None

    @property
    def column(self) -> int | None:
        return self.place.column if self.place else None

    def __str__(self) -> str:
        return f"{self.place or 'woolpress'}: {self.severity}: {self.message}"

    def as_json(self) -> dict[str, object]:
        place = self.place
        sheet = {"sheet": place.origin.sheet} if place and place.origin.sheet else {}
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.file,
            **sheet,
            "line": self.line,
            "column": self.column,
            "message": self.message,
            "hint": self.hint,
        }


class Refusal(Exception):
    """Ends one piece of work. Whoever can go on without it records the problem."""

    def __init__(
        self, code: str, message: str, hint: str, place: Place | None = None, subject: str = ""
    ) -> None:
        super().__init__(message)
        self.problem = Problem(code, message, hint, place, subject=subject)

    def at(self, place: Place | None) -> Self:
        """The same refusal, at `place` if it knows none of its own."""
        self.problem = replace(self.problem, place=self.problem.place or place)
        return self

    def once(self) -> Self:
        self.problem = replace(self.problem, is_general=True)
        return self


class TooMuch(Refusal):
    """A limit was passed, so the rest of the part is not attempted."""

    def __init__(self, message: str, hint: str, place: Place | None = None) -> None:
        super().__init__("limit", message, hint, place)


class Unplaced(Refusal):
    """A fault whose line is not known yet. Whoever catches it finds where `culprit` was typed."""

    def __init__(self, code: str, message: str, hint: str, culprit: str) -> None:
        super().__init__(
            code, message, hint, subject=culprit if code in ("reference", "overflow") else ""
        )
        self.culprit = culprit
        # In a document, the line of the filled-in Markdown, from 0, if that is known.
        self.line: int | None = None

    def near(self, line: int) -> Self:
        self.line = line if self.line is None else self.line
        return self


class WrongValue(ValueError):
    """A value that cannot be used, from code that does not know where the value came from."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(f"{message}. {hint}")
        self.message, self.hint = message, hint

    @classmethod
    def of(cls, error: object, hint: str) -> "WrongValue":
        """The error itself, or one with this hint if it has none."""
        return error if isinstance(error, WrongValue) else cls(str(error), hint)


class AlreadyReported(Exception):
    """Ends work that needs something whose fault is known, so that one fault is one message."""


class WrongCall(ValueError):
    """The options are at fault, not the content. `name` is the setting, where one is meant."""

    def __init__(self, option: str, reason: str, name: str = "") -> None:
        super().__init__(option, reason, name)
        self.option, self.reason, self.name = option, reason, name

    def __str__(self) -> str:
        return f"{self.name}: {self.reason}" if self.name else self.reason


class Problems:
    """All the problems of a run, each once, in the order found."""

    def __init__(self) -> None:
        self._found: dict[tuple[Place | None, str], Problem] = {}
        self.failed = self.is_full = False
        self._hidden: tuple[Path, Place] | None = None

    def redirect(self, folder: Path, place: Place) -> None:
        """Problems in files that the user never wrote are listed at `place` instead."""
        self._hidden = folder, place

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found.values())

    @property
    def warned(self) -> bool:
        return any(problem.severity == "warning" for problem in self)

    def add(self, problem: Problem) -> None:
        if self.is_full:
            return
        if (
            problem.place
            and self._hidden
            and problem.place.origin.path.is_relative_to(self._hidden[0])
        ):
            problem = replace(problem, place=self._hidden[1])
        place = problem.place
        self._found.setdefault(
            (None if problem.is_general else place, problem.subject or problem.message), problem
        )
        self.failed |= problem.severity == "error" and not problem.is_excused
        if self.failed and len(self._found) >= limits.PROBLEMS:
            message, hint = (
                f"stopped after {len(self._found):,} problems",
                "Mend these, and run again.",
            )
            self._found[None, message] = Problem("limit", message, hint, place, "notice")
            self.is_full = True

    def excuse(self) -> None:
        """The errors so far stay listed, and stop nothing."""
        self._found = {key: replace(each, is_excused=True) for key, each in self._found.items()}
        self.failed = self.is_full = False

    def error(self, code: str, message: str, hint: str, place: Place | None) -> None:
        self.add(Problem(code, message, hint, place))

    def warn(self, code: str, message: str, hint: str, place: Place | None) -> None:
        self.add(Problem(code, message, hint, place, "warning"))

    def notice(self, code: str, message: str, hint: str, place: Place | None) -> None:
        self.add(Problem(code, message, hint, place, "notice"))

    def record(self, failure: Refusal | AlreadyReported, place: Place | None = None) -> None:
        if isinstance(failure, Refusal):
            self.add(failure.at(place).problem)

    @contextmanager
    def caught(self, place: Place | None = None, go_on_past_limits: bool = True) -> Iterator[None]:
        """Record a refusal from the block, and go on after it."""
        try:
            yield
        except (Refusal, AlreadyReported) as failure:
            if isinstance(failure, TooMuch) and not go_on_past_limits:
                raise
            self.record(failure, place)

    @contextmanager
    def caught_with_system_faults(self) -> Iterator[None]:
        """As `caught`, and also for a folder that cannot be read, or memory that runs out."""
        try:
            with self.caught():
                yield
        except OSError as error:
            self.record(unreadable(error))
        except MemoryError:
            hint = "Close other programs, or build fewer cards at once with --only or --cards."
            self.error("memory", "the computer has no memory left", hint, None)


def unreadable(error: OSError, path: Path | None = None) -> Refusal:
    name = path or error.filename
    return Refusal(
        "unreadable",
        f"this cannot be read: {error.strerror or error}",
        "Check its name and its permissions, and close any program that holds it.",
        Place(Origin(Path(os.fsdecode(name)))) if name else None,
    )


def needs_library(what: str, path: Path) -> Refusal:
    """Every library is installed with Woolpress, but some have no build for a browser."""
    message = f"{what}, which Woolpress cannot read in a browser"
    hint = "Use a PNG or a JPEG, and .ttf or .otf fonts, or print it with Woolpress installed."
    return Refusal(NO_LIBRARY, message, hint, Place(Origin(path)))


def short_path(path: Path) -> str:
    """A path as a person would type it from the working folder."""
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def quoted(text: object, most: int = 60) -> str:
    words = " ".join(str(text).split())
    return f'"{words}"' if len(words) <= most else f'"{words[: most - 3]}..."'


def nearest(word: object, known: Iterable[object]) -> str | None:
    names = {str(name).casefold(): str(name) for name in known}
    typed = str(word).casefold()[:100]
    # Below this likeness, "float" would be taken for "font". Swapped letters count at any length.
    matches = get_close_matches(typed, names, n=1, cutoff=0.7)
    matches = matches or [name for name in names if sorted(name) == sorted(typed)]
    matches = matches or [name for name in names if name[3:] and typed.startswith(name)]
    return names[matches[0]] if matches else None


def suggest(word: object, known: Iterable[object]) -> str:
    """A hint that names the nearest right word, or else the choices."""
    names = [str(name) for name in known]
    if match := nearest(word, names):
        return f'Did you mean "{match}"?'
    if not names:
        return "There are none to choose from: add it, or remove this."
    return f"Use one of: {', '.join(names[:20])}{', ...' if len(names) > 20 else ''}."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
