"""Expressions and documents, compiled once, with every failure turned into a placed problem."""

import re
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from jinja2 import Template, TemplateSyntaxError, Undefined

from generator import limits
from generator.expressions.compiling import (
    FOR_DOCUMENTS,
    DocumentLoader,
    at_run_time,
    compiled_expression,
    compiled_text,
    function_globals,
)
from generator.expressions.guards import SPARE_PREFIX
from generator.expressions.missing import Missing, MissingName
from generator.expressions.numbers import NotANumber, not_a_number
from generator.expressions.printing import as_markdown, as_text
from generator.expressions.sandbox import Meter, Sandbox
from generator.expressions.table_cells import CardMarkdown, with_cells_whole
from generator.problems import AlreadyReported, Origin, Place, Problems, Refusal, TooMuch, Unplaced
from generator.sources.values import UNAVAILABLE, Located, is_scalar, place_of

Scope = dict[str, Any]
_LONE = re.compile(r"\s*\{\{((?:(?!\}\}|\{\{).)*)\}\}\s*", re.DOTALL)
_FIELD = re.compile(r"\s*(?!(?i:true|false|none)\b)[a-zA-Z]\w*(\.[a-zA-Z]\w*)*\s*")


@dataclass(frozen=True, slots=True)
class Formula:
    """`names` are those it reads, which tells whether it is the same for every card."""

    work: Callable[[Scope], Any]
    names: frozenset[str]


def with_functions(scope: Mapping[str, Any], functions: Scope) -> Scope:
    """The scope's own names win, and a function whose name is taken can still be called."""
    spare = {SPARE_PREFIX + name: function for name, function in functions.items()}
    return {**functions, **spare, **scope}


def is_template(value: object) -> bool:
    return isinstance(value, str) and ("{{" in value or "{%" in value)


class Evaluator:
    def __init__(self, load: Callable[[str], Origin], problems: Problems, seed: int) -> None:
        self.meter = Meter()
        self._load, self._problems = load, problems
        self._origins: dict[str, Origin] = {}
        # The text of the layer that is being drawn, as its layout has it.
        self.layer_text = ""
        self._values = Sandbox(self.meter, seed, finalize=at_run_time(self._printed))
        self._documents = Sandbox(
            self.meter,
            seed,
            loader=DocumentLoader(self._source),
            finalize=at_run_time(self._printed_in_markdown),
            auto_reload=False,
            **FOR_DOCUMENTS,
        )
        self._function_globals = function_globals(self._values)

    def value(self, source: Any) -> Formula:
        """Data in which any text may hold {{ }}. A lone {{ }} keeps its value's type."""
        if isinstance(source, list) and (parts := [self.value(item) for item in source]):
            return Formula(lambda scope: [part.work(scope) for part in parts], _names_of(parts))
        if isinstance(source, dict):
            named = {key: self.value(item) for key, item in source.items()}
            return Formula(
                lambda scope: {key: part.work(scope) for key, part in named.items()},
                _names_of(named.values()),
            )
        if not is_template(source):
            return Formula(lambda _: source, frozenset())
        if _LONE.fullmatch(source):
            return self.expression(source)
        return self._compiled(source, place_of(source), lambda: self._text(source))

    def expression(self, source: Any, place: Place | None = None) -> Formula:
        """Text that is an expression, with or without {{ }} around it."""
        lone = _LONE.fullmatch(str(source))
        code = lone[1] if lone else str(source)
        build = self._field if _FIELD.fullmatch(code) else self._general
        return self._compiled(source, place or place_of(source), lambda: build(code))

    def document(self, name: str, scope: Scope, common: Scope) -> str:
        """Markdown, in which every value is escaped. Imported macros can read `common` too."""
        self._documents.share(common)
        try:
            return with_cells_whole(self._documents.get_template(name).render(scope))
        except (AlreadyReported, MemoryError):
            raise
        except Exception as error:
            raise self._explained(error, scope, place_of(name)) from error

    def sources(self, first: str = "") -> list[Origin]:
        """The templates of documents that have been read, starting with the one named."""
        return [self._origins[name] for name in sorted(self._origins, key=lambda n: n != first)]

    def blame(self, needle: str = "") -> Place | None:
        """The place of the longest text read that holds the needle."""
        texts = (v for v in self.meter.reads if is_scalar(v) and place_of(v) and needle in str(v))
        return place_of(max(texts, key=lambda value: len(str(value)), default=None))

    def search(self, needle: str, first: str = "") -> Place | None:
        """Where a document's template holds the needle, looking in the one named `first` first."""
        for origin in self.sources(first):
            for number, line in enumerate(origin.lines, 1):
                if needle in line:
                    return Place(origin, number, line.index(needle) + 1)
        return None

    def whereabouts(self, needle: str) -> Place | None:
        """In the data that was read, or else in a layout's text or a document's template."""
        typed = place_of(self.layer_text) if needle in self.layer_text else None
        return self.blame(needle) or typed or self.search(needle)

    def _source(self, name: str) -> str:
        origin = self._origins[name] = self._load(name)
        _check_size(origin.text, Place(origin))
        return origin.text

    def _printed(self, value: Any) -> str:
        if isinstance(value, Located):
            self.meter.reads.append(value)
        return as_text(value)

    def _printed_in_markdown(self, value: Any) -> str:
        """A bad name is recorded and passed over, so that one run finds them all."""
        if isinstance(value, Missing):
            self._problems.record(
                self._explained(MissingName(value), self._documents.globals, None)
            )
            return ""
        self._printed(value)
        return value.marked() if isinstance(value, CardMarkdown) else as_markdown(value)

    def _field(self, code: str) -> Formula:
        """A lone field needs no template, which spares a large deck much of its time."""
        first, *steps = code.strip().split(".")
        read = self._values.getitem

        def work(scope: Scope) -> Any:
            value = scope[first] if first in scope else Missing(name=first)
            for step in steps:
                value = read(value, step)
            if not steps and isinstance(value, Located):
                self.meter.reads.append(value)
            return value

        return Formula(work, frozenset([first]))

    def _general(self, code: str) -> Formula:
        compiled = compiled_expression(code)
        return Formula(eval(compiled.code, self._function_globals), compiled.names)

    def _text(self, source: str) -> Formula:
        code, names, is_function = compiled_text(str(source))
        concat = self._values.concat
        if is_function:
            parts, printed = eval(code, self._function_globals), self._printed
            return Formula(lambda scope: concat(map(printed, parts(scope))), names)
        template = Template.from_code(self._values, code, {})
        render = template.root_render_func
        return Formula(
            lambda scope: concat(render(template.new_context(scope, shared=True))), names
        )

    def _compiled(self, source: Any, place: Place | None, build: Callable[[], Formula]) -> Formula:
        _check_size(str(source), place)
        try:
            formula = build()
        except Exception as error:
            raise self._explained(error, {}, place) from error
        unchecked = formula.work

        def work(scope: Scope) -> Any:
            try:
                value = unchecked(scope)
                if value is UNAVAILABLE:
                    raise AlreadyReported
                if isinstance(value, Undefined):
                    # "a if b" with no "else" is nothing, not a mistake.
                    return value.fail() if isinstance(value, Missing) else None
                return value
            except (AlreadyReported, MemoryError):
                raise
            except Exception as error:
                if any(scope.get(name) is UNAVAILABLE for name in formula.names):
                    raise AlreadyReported from error
                raise self._explained(error, scope, place) from error

        return Formula(work, formula.names)

    def _explained(
        self, error: Exception, scope: Mapping[str, Any], place: Place | None
    ) -> Refusal:
        """Templates are users' code, so whatever one raises is a fault of the kit."""
        frames = traceback.extract_tb(error.__traceback__ or sys.exc_info()[2])
        lines = [(f.filename, f.lineno) for f in frames if f.filename in self._origins]
        if isinstance(error, MissingName):
            lines += filter(None, [error.value.asked_at])
            refusal = error.value.refusal(scope)
        elif isinstance(error, Unplaced):
            named = (v for v in reversed(self.meter.reads[-20:]) if isinstance(v, str))
            refusal = error.at(place_of(next((v for v in named if v == error.needle), None)))
        elif isinstance(error, NotANumber):
            refusal = not_a_number(error.text, [*scope.values(), *self.meter.reads[-20:]])
        elif isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, TemplateSyntaxError):
            lines += [(error.name, error.lineno)] if error.name in self._origins else []
            message = f"the template cannot be read: {error.message}"
            refusal = Refusal("template", message, "Check its brackets, quotes and spelling.")
        elif isinstance(error, RecursionError):
            refusal = TooMuch("the template calls itself, or nests too deep", "Break the circle.")
        elif isinstance(error, TypeError) and (text := self._text_in_a_sum()) is not None:
            refusal = not_a_number(text, [*scope.values(), *self.meter.reads[-20:]])
            if text != "" and lines:  # In a document, the template is the likelier fault.
                message, hint = refusal.problem.message, refusal.problem.hint
                refusal = Refusal("template", message, f"{hint} The text is at {place_of(text)}.")
        else:
            message = f"the expression cannot be worked out: {error}"
            hint = "Check that each value is of the kind it needs, such as a number for a sum."
            refusal = Refusal("template", message, hint)
        if lines:
            place = Place(self._origins[lines[-1][0]], lines[-1][1])
        return refusal.at(place)

    def _text_in_a_sum(self) -> str | None:
        """A text among the last two values read, which are the sides of a sum that failed."""
        sides = [value for value in self.meter.reads[-6:] if is_scalar(value)][-2:]
        return min((side for side in sides if isinstance(side, str)), key=len, default=None)


def _names_of(formulas: Iterable[Formula]) -> frozenset[str]:
    return frozenset(name for formula in formulas for name in formula.names)


def _check_size(source: str, place: Place | None) -> None:
    if len(source) > limits.TEMPLATE_CHARACTERS:
        message = f"the template is longer than {limits.TEMPLATE_CHARACTERS:,} characters"
        raise TooMuch(message, "Move its data into a data file.", place)
