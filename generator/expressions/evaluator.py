"""Expressions and documents, compiled once, with every failure turned into a placed problem."""

import re
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from jinja2 import Template, TemplateSyntaxError, Undefined

from generator import limits
from generator.expressions.compiling import (
    DocumentLoader,
    at_run_time,
    compiled_expression,
    compiled_text,
    function_globals,
)
from generator.expressions.document_sandbox import DocumentSandbox
from generator.expressions.filled import Filled, holding
from generator.expressions.guards import SPARE_PREFIX
from generator.expressions.missing import Missing, MissingName, template_lines
from generator.expressions.numbers import NotANumber, not_a_number
from generator.expressions.plain_braces import with_foreign_tags_plain, with_plain_anchors
from generator.expressions.printing import Quoted, as_markdown, as_text
from generator.expressions.sandbox import Meter, Sandbox
from generator.expressions.table_cells import CardMarkdown
from generator.expressions.unclosed import unclosed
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
    def __init__(
        self, load: Callable[[str], Origin], problems: Problems, seed: int, is_lone_file: bool
    ) -> None:
        self.meter = Meter()
        self._load, self._problems, self._is_lone_file = load, problems, is_lone_file
        self._origins: dict[str, Origin] = {}
        # The text of the layer that is being drawn, as its layout has it.
        self.layer_text = ""
        # While a document is being set, this finds words in the block in hand.
        self._in_block: Callable[[str], Place | None] = lambda _: None
        self._values = Sandbox(self.meter, seed, finalize=at_run_time(self._printed))
        self._documents = DocumentSandbox(
            self.meter, seed, self._printed_in_markdown, loader=DocumentLoader(self._source)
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

    def document(self, name: str, scope: Scope, common: Scope) -> Filled:
        """Markdown, in which every value is escaped. Imported macros can read `common` too."""
        self._documents.share(common)
        try:
            pieces = self._documents.get_template(name).generate(scope)
            return Filled(
                self._documents.gathered(pieces, limits.DOCUMENT_CHARACTERS),
                self._origins.__getitem__,
            )
        except (AlreadyReported, MemoryError):
            raise
        except Exception as error:
            raise self._explained(error, scope, place_of(name), self.meter.reads) from error

    def sources(self) -> list[Origin]:
        """The templates of documents that have been read."""
        return list(self._origins.values())

    @property
    def typed_length(self) -> int:
        return sum(len(origin.text) for origin in self._origins.values())

    @contextmanager
    def setting(self, find: Callable[[str], Place | None]) -> Iterator[None]:
        outer, self._in_block = self._in_block, find
        try:
            yield
        finally:
            self._in_block = outer

    def blame(self, culprit: str = "") -> Place | None:
        """Where `culprit` was typed, among the data that the current layer or expression read."""
        return holding(self.meter.reads, culprit)

    def running_line(self) -> Place | None:
        """The template line that is running now, while a document is being filled in."""
        found = next(template_lines(sys._getframe()), None)
        return Place(self._origins[found[0]], found[1]) if found else None

    def whereabouts(self, culprit: str) -> Place | None:
        """Where `culprit` was typed: in the data that was read, or else a document or a layout."""
        typed = place_of(self.layer_text) if culprit in self.layer_text else None
        return self.blame(culprit) or self.running_line() or self._in_block(culprit) or typed

    def _source(self, name: str) -> str:
        origin = self._origins[name] = self._load(name)
        _check_size(origin.text, Place(origin), limits.DOCUMENT_CHARACTERS)
        if self._is_lone_file:
            return with_foreign_tags_plain(origin, self._documents.globals, self._problems)
        return with_plain_anchors(origin.text)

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
        return value.marked() if isinstance(value, CardMarkdown | Quoted) else as_markdown(value)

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
            earlier = len(self.meter.reads)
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
                used = [*map(scope.get, sorted(formula.names)), *self.meter.reads[earlier:]]
                raise self._explained(error, scope, place, used) from error

        return Formula(work, formula.names)

    def _explained(
        self,
        error: Exception,
        scope: Mapping[str, Any],
        place: Place | None,
        used: Sequence[Any] = (),
    ) -> Refusal:
        """Whatever a template raises is a fault of the kit. `used` is what its expression read."""
        frames = traceback.extract_tb(error.__traceback__ or sys.exc_info()[2])
        lines = [(f.filename, f.lineno) for f in frames if f.filename in self._origins]
        if isinstance(error, MissingName):
            lines += filter(None, [error.value.asked_at])
            refusal = error.value.refusal(scope)
        elif isinstance(error, Unplaced):
            named = (v for v in reversed(used) if isinstance(v, str))
            refusal = error.at(place_of(next((v for v in named if v == error.culprit), None)))
        elif isinstance(error, NotANumber):
            refusal = not_a_number(error.text, [*scope.values(), *used])
        elif isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, TemplateSyntaxError):
            lines += [(error.name, error.lineno)] if error.name in self._origins else []
            message = f"the template cannot be read: {error.message}"
            refusal = Refusal("template", message, "Check its brackets, quotes and spelling.")
            origin = self._origins.get(error.name or "")
            if origin and (opening := unclosed(origin.text, error.lineno)):
                lines[-1] = (lines[-1][0], opening.line)
                message = f'this "{opening.name}" is never closed'
                refusal = Refusal("template", message, f"End it with {{% end{opening.name} %}}.")
        elif isinstance(error, RecursionError):
            refusal = TooMuch("the template calls itself, or nests too deep", "Break the circle.")
        elif isinstance(error, TypeError) and (text := _text_in_a_sum(used)) is not None:
            refusal = not_a_number(text, [*scope.values(), *used])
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


def _text_in_a_sum(used: Sequence[Any]) -> str | None:
    """A text among the last two values, which are the sides of the sum that failed."""
    sides = [value for value in used if is_scalar(value) and place_of(value)][-2:]
    return min((side for side in sides if isinstance(side, str)), key=len, default=None)


def _names_of(formulas: Iterable[Formula]) -> frozenset[str]:
    return frozenset(name for formula in formulas for name in formula.names)


def _check_size(source: str, place: Place | None, most: int = limits.TEMPLATE_CHARACTERS) -> None:
    if len(source) > most:
        message = f"the template is longer than {most:,} characters"
        raise TooMuch(message, "Move its data into a data file.", place)
