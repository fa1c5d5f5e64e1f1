"""Jinja's sandbox, narrowed: a template reads data, and cannot run for ever or fill memory."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import wraps
from types import BuiltinMethodType
from typing import Any

from jinja2.environment import TemplateModule
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace

from generator import limits
from generator.expressions.call_grids import CallGrids
from generator.expressions.chance import Chance
from generator.expressions.choices import choices
from generator.expressions.guards import GuardedCode
from generator.expressions.lookalikes import Lookalikes
from generator.expressions.missing import Missing
from generator.expressions.numbers import NotANumber
from generator.expressions.picking import Picking
from generator.expressions.printing import PRINTED_AS_THEY_ARE, Blank, check_length, joined
from generator.expressions.puzzle_grids import PuzzleGrids
from generator.expressions.vocabulary import FILTERS, TESTS
from generator.problems import AlreadyReported, Refusal, TooMuch, quoted
from generator.sources.values import UNAVAILABLE, Located, Unreadable, find_key

_METHODS: dict[type, set[str]] = {
    dict: {"items", "keys", "values", "get"},
    str: {"startswith", "endswith", "split"},
    list: {"index"},
}
_SIZED = (str, list, tuple, dict, range)
_CONTAINERS = frozenset([list, tuple, dict])
_BY_PICKING = ("telling_words", "other_than", "tally", "inserted", "gapped", "opening", "clause")
_BY_CHANCE = ("shuffle", "sample", "hands", "piles", "displaced", "digest")
# These take no longer on a long list, so a layout may ask them of one on every card.
_AT_ONCE = frozenset(["length", "first", "last"])
_CALL_STEPS, _LETTERS_PER_STEP = 5, 200
_LARGEST_NUMBER = 10**30


class Meter:
    """The steps that templates may still take, and the data values that they have read."""

    def __init__(self) -> None:
        self.steps = limits.TEMPLATE_STEPS
        self.reads: list[Located] = []
        self._earlier_reads: list[Located] | None = None

    def forget_reads(self) -> None:
        """So that the next fault is blamed on nothing that was read before."""
        if self._earlier_reads is not None:
            self._earlier_reads += self.reads
        self.reads.clear()

    @contextmanager
    def all_reads(self) -> Iterator[list[Located]]:
        """After the block, the list holds every value that was read in it."""
        self.forget_reads()
        outer, self._earlier_reads = self._earlier_reads, (found := list[Located]())
        try:
            yield found
        finally:
            found += self.reads
            self._earlier_reads = outer

    def allow(self, steps: int = limits.TEMPLATE_STEPS) -> None:
        self.steps = min(max(self.steps, 0) + steps, limits.TEMPLATE_STEPS)

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooMuch(
                f"the template takes more than {limits.TEMPLATE_STEPS:,} steps",
                "Look for loops inside loops, or a macro that calls itself.",
            )


class Sandbox(SandboxedEnvironment):
    code_generator_class = GuardedCode
    intercepted_binops = frozenset(["+", "*", "**", "%"])

    def __init__(self, meter: Meter, seed: int = 0, **settings: Any) -> None:
        super().__init__(undefined=Missing, optimized=False, **settings)
        self.meter = meter
        self.globals = {}
        self.tests = {name: self._metered(name, test) for name, test in TESTS.items()}
        chance = Chance(seed)
        filters = FILTERS | {name: getattr(chance, name) for name in _BY_CHANCE}
        filters["lookalikes"] = Lookalikes(chance, meter.spend).lookalikes
        grids = PuzzleGrids(chance, meter.spend)
        filters |= {n: getattr(grids, n) for n in ("spelling", "crosswords", "word_searches")}
        filters["choices"] = self._choices(chance)
        filters["call_grids"] = CallGrids(chance, meter.spend).call_grids
        picking = Picking(meter.spend)
        filters |= {name: getattr(picking, name) for name in _BY_PICKING}
        self.filters = {name: self._metered(name, work) for name, work in filters.items()}

    def _choices(self, chance: Chance) -> Callable[..., Any]:
        def read_choices(card: Any, roles: Any, number: int) -> Any:
            for key in (*roles["answer"], *roles["choices"], *roles["wrong"]):
                self._read(card.get(key))
            return choices(chance, card, roles, number)

        return read_choices

    @staticmethod
    def gathered(pieces: Iterable[str], most: int = limits.TEMPLATE_OUTPUT) -> list[str]:
        kept, length = [], 0
        for piece in pieces:
            kept.append(piece)
            length += len(piece)
            check_length(length, most)
        return kept

    @staticmethod
    def concat(pieces: Iterable[str]) -> str:
        return "".join(Sandbox.gathered(pieces))

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict):
            if isinstance(value := obj.get(argument), Located):
                self.meter.reads.append(value)
                return value
            key = argument if argument in obj else str(argument).replace("_", "-")
            if key in obj or (key := find_key(obj, [key])) is not None:
                return self._read(obj[key])
        elif isinstance(obj, list | tuple | str | range) and isinstance(argument, int | slice):
            if isinstance(argument, slice) or -len(obj) <= argument < len(obj):
                return self._read(obj[argument])
        elif isinstance(obj, Missing | Blank):
            return obj
        elif obj is UNAVAILABLE:
            raise AlreadyReported
        if isinstance(argument, str) and self._is_open(obj, argument) and hasattr(obj, argument):
            return getattr(obj, argument)
        return self.undefined(obj=obj, name=argument)

    # A column called "items" must win over the method, so both spellings look in the data first.
    getattr = getitem  # type: ignore[assignment]

    def call(self, context: Context, work: Any, /, *arguments: Any, **named: Any) -> Any:
        if isinstance(work, LoopContext):
            arguments = tuple(map(self.looped, arguments))
        self.meter.spend(_CALL_STEPS)
        owner = work.__self__ if isinstance(work, BuiltinMethodType) else None
        self.sized(owner)
        key = arguments[0] if arguments else None
        # A file's keys are text, so `get(1)` must look for "1", as `[1]` does.
        if isinstance(owner, dict) and type(key) is int and key not in owner:
            arguments = (str(key), *arguments[1:])
        return self.weighed(context.call(work, *arguments, **named))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sequences = [side for side in (left, right) if isinstance(side, (str, list, tuple))]
        if not sequences:
            if operator == "**" and abs(right) > 64:
                raise OverflowError("the power is too large")
            result = self.binop_table[operator](left, right)
            if isinstance(result, (int, Fraction)) and (
                max(abs(result.numerator), result.denominator) > _LARGEST_NUMBER
            ):
                raise OverflowError("the number is too large")
            return result
        if operator == "%" or (operator == "*" and isinstance(sequences[0], Located)):
            raise NotANumber(sequences[0])
        times = [side for side in (left, right) if isinstance(side, int)]
        length = sum(map(len, sequences)) * (times[0] if times else 1)
        check_length(length)
        self.meter.spend(max(length, 0) // 50)
        return self.weighed(self.binop_table[operator](left, right))

    def _read(self, value: Any) -> Any:
        if isinstance(value, Located):
            self.meter.reads.append(value)
        elif isinstance(value, Unreadable):
            value.refuse()
        elif value is UNAVAILABLE:
            raise AlreadyReported
        return value

    @staticmethod
    def _is_open(obj: Any, name: str) -> bool:
        if isinstance(obj, LoopContext | Namespace | TemplateModule):
            return not name.startswith("_")
        if isinstance(obj, tuple):
            return name in getattr(obj, "_fields", ())
        return any(isinstance(obj, kind) and name in names for kind, names in _METHODS.items())

    def joined(self, *values: Any) -> str:
        """What `~` does."""
        text = ""
        for value in values:
            if type(value) not in PRINTED_AS_THEY_ARE or len(text) > limits.TEMPLATE_OUTPUT:
                text = joined(values)
                break
            text += str(value)
        check_length(len(text))
        self.meter.spend(len(text) // _LETTERS_PER_STEP + 1)
        return text

    def looped(self, values: Any) -> list[Any]:
        if values is UNAVAILABLE:
            raise AlreadyReported
        items = list(values)
        self.meter.spend(len(items) + 1)
        return items

    def weighed(self, value: Any) -> Any:
        """Charges a nested list for all its items, counting a repeated inner list each time."""
        pending = [value] if type(value) in _CONTAINERS else []
        while pending:
            inner = pending.pop()
            self.meter.spend(len(inner) // 8 + 1)
            for item in inner.values() if type(inner) is dict else inner:
                if type(item) in _CONTAINERS:
                    pending.append(item)
        return value

    def sized(self, value: Any) -> Any:
        if isinstance(value, _SIZED):
            self.meter.spend(len(value) // (_LETTERS_PER_STEP if isinstance(value, str) else 4) + 1)
        return value

    def _metered(self, name: str, work: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(work)
        def metered(*arguments: Any, **named: Any) -> Any:
            for argument in arguments:
                if argument is UNAVAILABLE:
                    raise AlreadyReported
                self.sized("" if name in _AT_ONCE else argument)
            try:
                result = work(*arguments, **named)
            except TypeError:
                # The value is the first argument, unless Jinja passes its own context before that.
                check_arguments(name, work, arguments, named, 1 + hasattr(work, "jinja_pass_arg"))
                raise
            return list(result) if isinstance(result, Iterator) else result

        return metered


def check_arguments(
    name: str,
    work: Callable[..., Any],
    arguments: tuple[Any, ...],
    named: dict[str, Any],
    given: int,
) -> None:
    """The first `given` arguments are not the user's to type."""
    signature = inspect.signature(work)
    try:
        signature.bind(*arguments, **named)
    except TypeError:
        known = list(signature.parameters)[given:]
        hint = f"It takes: {', '.join(known)}." if known else "Give it none."
        raise Refusal("template", f"{quoted(name)} cannot take these arguments", hint) from None
