"""What is asked of a table, and the one value that says how it was read."""

import hashlib
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from generator.problems import Place, Problem, Severity, quoted
from generator.sources.rows import Row, Table
from generator.sources.sheets import SheetChoice
from generator.tables.names import without_notes

# The role of a column that is not to be used.
UNUSED = "none"
# What a person can say of a row.
KEEP, LEAVE_OUT, WHOLE_NAME, SHORT_NAME, HEADING = "keep", "leave-out", "whole", "short", "heading"
# Why a row was passed over, where it may be a heading.
A_TITLE, TITLE_OR_TOTAL, NO_NAME = "a title", "a title or a total", "no name"
UNTICKED = "unticked"


@dataclass(frozen=True)
class Request:
    sheet: SheetChoice
    # By role, its other headers. With no roles, each column is used under its own header.
    roles: Mapping[str, Sequence[str]] = field(default_factory=dict)
    required: Collection[str] = ()
    # The roles of the first columns, where no header gives them. With none, a header is needed.
    main: Sequence[str] = ()
    is_roster: bool = False
    # Set when no layout names the columns: a hidden one is used only if a person gives it a role.
    skips_hidden: bool = False
    # What a person has settled: the header's line, roles by column, and answers by row's key.
    header: int | None = None
    columns: Sequence[tuple[str, str]] = ()
    answers: Mapping[str, str] = field(default_factory=dict)


class Doubt(NamedTuple):
    """A command shows the problem. The page asks the question, if there is one."""

    problem: Problem
    row: Row | None = None
    question: str = ""
    # The replies offered, by label. Each is an answer for the row, or roles by column.
    replies: Mapping[str, str | Mapping[int, str]] = {}


@dataclass
class Reading:
    table: Table
    header: Row | None = None
    # Each column's role. A column with no role is not used.
    roles: dict[int, str] = field(default_factory=dict)
    body: list[Row] = field(default_factory=list)
    # The skipped rows, each with the reason.
    passed_over: dict[Row, str] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    # In a roster, each row's name as it prints.
    names: dict[Row, str] = field(default_factory=dict)
    # In a roster whose classes have headings, the one above each row.
    sections: dict[Row, str] = field(default_factory=dict)
    # For a cell that only says which choice is right, the column of that choice.
    pointers: dict[tuple[Row, int], int] = field(default_factory=dict)

    @cached_property
    def keys(self) -> dict[Row, str]:
        """A key for each row from its text, so that answers survive moved rows and edited notes."""
        seen, keys = Counter[str](), {}
        for row in self.table.rows:
            text = re.sub(r"[\s,;]", "", "".join(map(without_notes, row.texts)))
            seen[text] += 1
            keys[row] = hashlib.sha256(f"{seen[text]} {text}".encode()).hexdigest()[:16]
        return keys

    def answer(self, request: Request, row: Row) -> str:
        return request.answers.get(self.keys[row], "") if request.answers else ""

    @property
    def columns(self) -> list[int]:
        rows = [*self.body, *filter(None, [self.header])]
        return sorted({column for row in rows for column in row.cells})

    def heading(self, column: int) -> str:
        return self.header.text(column) if self.header else ""

    @property
    def sample(self) -> list[Row]:
        """Enough rows to tell what a column is like."""
        return self.body[:300]

    def texts(self, column: int) -> list[str]:
        return [text for row in self.sample if (text := row.text(column))]

    @property
    def is_refused(self) -> bool:
        return any(doubt.problem.severity == "error" for doubt in self.doubts)

    def ask_if_a_student(
        self, row: Row, name: str, doubt: str = "it is a heading or a member of staff"
    ) -> None:
        self.doubt(
            "warning",
            "maybe-heading",
            f"{quoted(name)} is kept as a student",
            f"If {doubt}, remove this row.",
            row,
            question=f"Is “{name}” a student in this class?",
            replies={"A student": KEEP, "Not a student": LEAVE_OUT},
        )

    def doubt(
        self,
        severity: Severity,
        code: str,
        message: str,
        hint: str,
        row: Row | None = None,
        **asking: Any,
    ) -> None:
        """Records a doubt. With no `row`, it concerns the columns and points at the first row."""
        row = row or self.header or self.body[0]
        problem = Problem(code, message, hint, Place(self.table.origin, row.line), severity)
        self.doubts.append(Doubt(problem, row, **asking))
