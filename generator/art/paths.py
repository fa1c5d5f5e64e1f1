"""Paths written as in SVG's `d` attribute."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from generator.art.arcs import arc_curves
from generator.drawing.geometry import Point
from generator.problems import quoted

# A PDF operator (m, l, c or h) and its points, as x, y, x, y...
Segment = tuple[str, tuple[float, ...]]
NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?")
_PATH = re.compile(r"\s*[Mm][\s\d.,+\-eEMmLlHhVvCcSsQqTtAaZz]*")
_COMMAND = re.compile(r"([MmLlHhVvCcSsQqTtAaZz])([^MmLlHhVvCcSsQqTtAaZz]*)")
# An arc's two flags may be written with nothing between them.
_ARC = re.compile(
    r"[\s,]*".join(f"({p})" for p in [NUMBER.pattern] * 3 + ["[01]"] * 2 + [NUMBER.pattern] * 2)
)
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_ARGUMENTS |= {letter.lower(): count for letter, count in _ARGUMENTS.items()}
_FORMATS = {"m": "%.*f %.*f m", "l": "%.*f %.*f l", "c": "%.*f " * 6 + "c", "h": "h"}
_CURVE_SAMPLES = [(n / 16, 1 - n / 16) for n in range(1, 17)]
_LARGEST = 1e6


@lru_cache(maxsize=2048)
def parse_path(text: str) -> tuple[Segment, ...]:
    """Raises ValueError for what is no path."""
    try:
        if _PATH.fullmatch(text):
            return tuple(_steps(text))
    except (ValueError, ArithmeticError):
        pass
    raise ValueError(f'{quoted(text)} is not a path, such as "M0 0 L10 10"')


def _commands(text: str) -> Iterator[tuple[str, list[float]]]:
    """Each command with one set of its numbers."""
    for letter, arguments in _COMMAND.findall(text):
        count = _ARGUMENTS[letter]
        if letter in "Aa":
            if _ARC.sub("", arguments).strip(", \t\r\n"):
                raise ValueError
            numbers = [float(word) for arc in _ARC.findall(arguments) for word in arc]
        else:
            numbers = [*map(float, NUMBER.findall(arguments))] if count else []
        if numbers and (max(numbers) > _LARGEST or min(numbers) < -_LARGEST):
            raise ValueError
        if len(numbers) == count:
            yield letter, numbers
            continue
        if not numbers or len(numbers) % count:
            raise ValueError
        for start in range(0, len(numbers), count):
            yield letter, numbers[start : start + count]
            # More points after a move are lines.
            letter = "L" if letter == "M" else "l" if letter == "m" else letter


def _steps(text: str) -> Iterator[Segment]:
    x = y = start_x = start_y = control_x = control_y = 0.0
    previous = ""
    for letter, numbers in _commands(text):
        kind = letter.upper()
        if kind == "H":
            numbers = [numbers[0], 0 if letter == "h" else y]
        elif kind == "V":
            numbers = [0 if letter == "v" else x, numbers[0]]
        if letter != kind:
            for index in range(5 if kind == "A" else 0, len(numbers), 2):
                numbers[index] += x
                numbers[index + 1] += y
        if kind in "ST":
            follows = previous in ("CS" if kind == "S" else "QT")
            numbers[:0] = (2 * x - control_x, 2 * y - control_y) if follows else (x, y)
        if kind in "CS":
            yield "c", tuple(numbers)
            control_x, control_y = numbers[2:4]
        elif kind in "QT":
            control_x, control_y, end_x, end_y = numbers
            pull_x, pull_y = 2 * control_x, 2 * control_y
            yield (
                "c",
                (
                    (x + pull_x) / 3,
                    (y + pull_y) / 3,
                    (end_x + pull_x) / 3,
                    (end_y + pull_y) / 3,
                    end_x,
                    end_y,
                ),
            )
        elif kind == "A":
            yield from _arc(x, y, numbers)
        elif kind == "Z":
            yield "h", ()
            numbers = [start_x, start_y]
        else:
            yield "m" if kind == "M" else "l", tuple(numbers)
        x, y, previous = numbers[-2], numbers[-1], kind
        if kind == "M":
            start_x, start_y = x, y


def _arc(x: float, y: float, numbers: list[float]) -> Iterator[Segment]:
    across, down, angle, is_large, is_clockwise, end_x, end_y = numbers
    if not (across and down):
        yield "l", (end_x, end_y)
    elif (x, y) != (end_x, end_y):
        radii, flags = (abs(across), abs(down)), (bool(is_large), bool(is_clockwise))
        for curve in arc_curves((x, y), (end_x, end_y), radii, angle, *flags):
            yield "c", curve


def operators(steps: Iterable[Segment], scale: float = 1, decimals: int = 2) -> str:
    formats = _formats(decimals)
    if scale != 1:
        steps = ((operator, tuple(n * scale for n in numbers)) for operator, numbers in steps)
    return " ".join([formats[operator] % numbers for operator, numbers in steps])


@lru_cache
def _formats(decimals: int) -> dict[str, str]:
    return {operator: text.replace("*", str(decimals)) for operator, text in _FORMATS.items()}


def flattened(steps: Sequence[Segment]) -> list[list[Point]]:
    """Each subpath as points, close enough on a curve to stand for it."""
    rings: list[list[Point]] = []
    for operator, numbers in steps:
        if operator == "m":
            rings.append([(numbers[0], numbers[1])])
        elif operator == "c":
            (x0, y0), (x1, y1, x2, y2, x3, y3) = rings[-1][-1], numbers
            rings[-1] += [
                (
                    u**3 * x0 + 3 * u * t * (u * x1 + t * x2) + t**3 * x3,
                    u**3 * y0 + 3 * u * t * (u * y1 + t * y2) + t**3 * y3,
                )
                for t, u in _CURVE_SAMPLES
            ]
        else:
            rings[-1].append((numbers[0], numbers[1]) if numbers else rings[-1][0])
    return rings
