"""YAML from the parser's events, so that nothing typed is rewritten and every value has a place."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from generator import limits
from generator.problems import Origin, Place, Problems, Refusal, TooMuch, quoted
from generator.sources.files import read_text, too_many_entries
from generator.sources.values import Items, Record, Text, place_of, placed, placed_like, scalar
from generator.sources.yaml_parser import events_of

USE_QUOTES = 'Put the whole text in quotes: "like this".'
# A comment is "# words". "#3" and "#ff0000" were meant to be printed.
_CUT = re.compile(r"[ \t]+#[^\s#]")


def read_yaml(path: Path, problems: Problems) -> Any:
    return parse_yaml(read_text(path, problems), problems)


def parse_yaml(origin: Origin, problems: Problems) -> Any:
    # Counting the dashes answers at once, where parsing up to the limit takes seconds.
    if origin.text.count("\n- ") > limits.PIECES:
        raise too_many_entries(Place(origin))
    try:
        return _Builder(origin, problems).build()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, origin) from error
    except yaml.reader.ReaderError as error:
        line = origin.text.partition(chr(error.character))[0].count("\n") + 1
        raise Refusal(
            "yaml", "this line holds a control character", "Retype it.", Place(origin, line)
        ) from error


@dataclass(slots=True)
class _Open:
    """A list or a mapping whose end has not come yet."""

    value: Any
    anchor: str | None
    in_braces: bool
    count_before: int
    key: Any = None


class _Builder:
    def __init__(self, origin: Origin, problems: Problems) -> None:
        self.origin, self.problems = origin, problems
        self.documents = _Open(Items(), None, False, 0)
        self.open = [self.documents]
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.count = 0
        self.has_comments = "#" in origin.text

    def build(self) -> Any:
        for event in events_of(self.origin.text):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                self._scalar(event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._start(event, Record() if kind is yaml.MappingStartEvent else Items())
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._end()
            elif kind is yaml.AliasEvent:
                self._alias(event)
            if self.count > limits.YAML_VALUES:
                message = f"the file holds more than {limits.YAML_VALUES:,} values"
                hint = "Split it, or use fewer aliases inside aliases."
                raise TooMuch(message, hint, self._place(event.start_mark))
        for name, place in self.unused_anchors.items():
            message = f'"&{name}" is read as a YAML anchor, and will not print'
            self.problems.warn("cut-text", message, USE_QUOTES, place)
        documents = [document for document in self.documents.value if document != ""]
        if len(documents) > 1:
            message = 'a second document starts here, after "---"'
            raise Refusal("yaml", message, 'Remove the "---".', place_of(documents[1]))
        return documents[0] if documents else placed(Items(), self.origin, 1, 1)

    def _place(self, mark: Any) -> Place:
        return Place(self.origin, mark.line + 1, mark.column + 1)

    def _scalar(self, event: Any) -> None:
        mark, top = event.start_mark, self.open[-1]
        is_key = top.key is None and type(top.value) is Record
        typed = event.value.rstrip("\n")
        value = placed(
            Text(typed) if is_key else scalar(typed), self.origin, mark.line + 1, mark.column + 1
        )
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            message = 'YAML takes a word that starts with "!" for a tag'
            self.problems.error("cut-text", message, USE_QUOTES, self._place(mark))
        if not (is_key or event.style) and (self.has_comments or top.in_braces):
            self._look_for_cut(event, top)
        if event.anchor:
            self.anchors[event.anchor] = value, 1
            self.unused_anchors[event.anchor] = self._place(mark)
        self.count += 1
        if is_key:
            top.key = value
        else:
            self._add(value)

    def _look_for_cut(self, event: Any, top: _Open) -> None:
        end = event.end_mark
        if _CUT.match(self.origin.text, end.index):
            message = 'the text was probably cut: YAML drops everything after " #"'
            self.problems.warn("cut-text", message, USE_QUOTES, self._place(end))
        elif top.in_braces and not event.value and top.key is not None:
            message = f"{quoted(top.key)} has no value: a comma probably split the text"
            self.problems.error("cut-text", message, USE_QUOTES, place_of(top.key))

    def _start(self, event: Any, value: Record | Items) -> None:
        place, top = self._place(event.start_mark), self.open[-1]
        if len(self.open) > limits.NESTING:
            raise too_deep(place)
        if top.key is None and type(top.value) is Record:
            message = 'YAML takes text that starts with "{" or "[" for a mapping or a list'
            raise Refusal("yaml", message, USE_QUOTES, place)
        placed(value, self.origin, event.start_mark.line + 1, event.start_mark.column + 1)
        self.open.append(_Open(value, event.anchor, bool(event.flow_style), self.count))
        self.count += 1

    def _end(self) -> None:
        done = self.open.pop()
        value = done.value
        if type(value) is Record and "<<" in value:
            value = self._merged(value)
        if done.anchor:
            self.anchors[done.anchor] = value, self.count - done.count_before
        self._add(value)

    def _merged(self, record: Record) -> Record:
        sources, merged = record.pop("<<"), placed_like(Record(), record)
        for source in reversed(sources) if isinstance(sources, list) else [sources]:
            if not isinstance(source, Record):
                hint = "Name a mapping's anchor: <<: *name"
                raise Refusal("yaml", '"<<" can only merge a mapping', hint, place_of(record))
            merged.update(source)
        merged.update(record)
        return merged

    def _alias(self, event: Any) -> None:
        place = self._place(event.start_mark)
        if event.anchor not in self.anchors:
            message = f'"*{event.anchor}" is read as a YAML alias, and no anchor has that name'
            raise Refusal("yaml", message, USE_QUOTES, place)
        self.unused_anchors.pop(event.anchor, None)
        value, weight = self.anchors[event.anchor]
        self.count += weight
        top = self.open[-1]
        is_key = top.key is None and type(top.value) is Record
        if is_key and not isinstance(value, str):
            raise Refusal("yaml", "only text can be a key", "Type the key out.", place)
        self._add(value)

    def _add(self, value: Any) -> None:
        top = self.open[-1]
        if type(top.value) is Items:
            top.value.append(value)
            if len(top.value) > limits.PIECES:
                raise too_many_entries(place_of(value))
        elif top.key is None:
            top.key = value
        else:
            if top.key not in top.value:
                top.value[top.key] = value
            else:
                self.problems.error(
                    "duplicate-key",
                    f"the key {quoted(top.key)} is given twice",
                    'Remove one. If a new entry starts here, put "- " before it.',
                    place_of(top.key),
                )
            top.key = None


def too_deep(place: Place) -> TooMuch:
    return TooMuch(f"values are nested more than {limits.NESTING} deep", "Flatten them.", place)


def _explained(error: yaml.MarkedYAMLError, origin: Origin) -> Refusal:
    """The parser's complaint, as the slip that most likely caused it."""
    started, stopped = (
        origin.text[mark.index : mark.index + 1] if mark else None
        for mark in (error.context_mark, error.problem_mark)
    )
    in_a_token = isinstance(error, yaml.scanner.ScannerError)
    # Where a quote or a bracket is not closed, its start says more than where reading stopped.
    is_unclosed = started in ("[", "{") or (in_a_token and started is not None)
    mark = error.context_mark if is_unclosed else error.problem_mark
    place = Place(origin, mark.line + 1, mark.column + 1) if mark else Place(origin)
    line = place.source_line
    read = origin.text[: error.problem_mark.index] if error.problem_mark else ""
    if sum(map(read.count, "[{")) - sum(map(read.count, "]}")) > limits.NESTING:
        return too_deep(place)
    if error.problem_mark and stopped == "\t":
        place = Place(origin, error.problem_mark.line + 1, error.problem_mark.column + 1)
        line = place.source_line
    if "\t" in line[: len(line) - len(line.lstrip("- \t"))]:
        message, hint = "this line is indented with a tab", "Indent with spaces."
    elif in_a_token and started is None and stopped == ":":
        message = "a colon splits this text, or the line is indented too far"
        hint = f"{USE_QUOTES} Or line it up with its neighbours."
    elif in_a_token and started in ("'", '"'):
        message = "a quote is not closed, or holds a backslash"
        hint = "Close the quote. Around text with a backslash, use 'single quotes'."
    elif re.search(r"[-:] +[\[{*&!|>%@`'\"]", line):
        message, hint = "YAML gives a meaning to the sign that starts this text", USE_QUOTES
    else:
        message = f"this is not valid YAML ({error.problem})"
        hint = 'Line the entry up with its neighbours, and write "key: value" with a space.'
    return Refusal("yaml", message, hint, place)
