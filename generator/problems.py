"""What is wrong, where, and how to mend it. Every stage reports through these types."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, Self

from generator import limits

Severity = Literal["error", "warning", "notice"]


@dataclass(frozen=True)
class Origin:
    """A file that values come from, or one sheet of a workbook."""

    path: Path
    text: str = field(default="", compare=False, repr=False)
    sheet: str | None = None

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

    def as_json(self) -> dict[str, object]:
        place = self.place
        sheet = {"sheet": place.origin.sheet} if place and place.origin.sheet else {}
        return {
            "severity": self.severity,
            "code": self.code,
            "file": place.origin.name if place else None,
            **sheet,
            "line": place.line if place else None,
            "column": place.column if place else None,
            "message": self.message,
            "hint": self.hint,
        }


class Refusal(Exception):
    """Ends one piece of work. Whoever can go on without it records the problem."""

    def __init__(self, code: str, message: str, hint: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.problem = Problem(code, message, hint, place)

    def at(self, place: Place | None) -> Self:
        """The same refusal, at `place` if it knows none of its own."""
        self.problem = replace(self.problem, place=self.problem.place or place)
        return self


class TooMuch(Refusal):
    """A limit was passed, so the rest of the part is not attempted."""

    def __init__(self, message: str, hint: str, place: Place | None = None) -> None:
        super().__init__("limit", message, hint, place)


class Unplaced(Refusal):
    """A fault in text that is already filled in, with words by which to find its line."""

    def __init__(self, code: str, message: str, hint: str, needle: str) -> None:
        super().__init__(code, message, hint)
        self.needle = needle


class AlreadyReported(Exception):
    """Ends work that needs something whose fault is known, so that one fault is one message."""


class WrongCall(Exception):
    """The options are at fault, not the content."""

    def __init__(self, option: str, message: str) -> None:
        super().__init__(message)
        self.option = option


class Problems:
    """All the problems of a run, each once, in the order found."""

    def __init__(self) -> None:
        self._found: dict[tuple[Place | None, str], Problem] = {}
        self.failed = self.is_full = False

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found.values())

    def add(self, problem: Problem) -> None:
        if self.is_full:
            return
        place = problem.place
        # A check and a template may each find that one name is wrong.
        is_one_name = problem.code == "reference" and place and place.column
        words = problem.message.split('"')[1:2] if is_one_name else []
        self._found.setdefault((place, "".join(words) or problem.message), problem)
        self.failed |= problem.severity == "error"
        if self.failed and len(self._found) >= limits.PROBLEMS:
            message, hint = (
                f"stopped after {len(self._found):,} problems",
                "Mend these, and run again.",
            )
            self._found[None, message] = Problem("limit", message, hint, place, "notice")
            self.is_full = True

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


def short_path(path: Path) -> str:
    """A path as a person would type it from the working folder."""
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def quoted(text: object, most: int = 60) -> str:
    words = " ".join(str(text).split())
    return f'"{words}"' if len(words) <= most else f'"{words[: most - 3]}..."'


def nearest(word: object, known: Iterable[object]) -> str | None:
    names = {str(name).casefold(): str(name) for name in known}
    matches = get_close_matches(str(word).casefold()[:100], names, n=1, cutoff=0.6)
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
