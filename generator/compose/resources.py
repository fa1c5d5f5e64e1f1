"""What composing draws on: the theme's colours and fonts, and art, each prepared once."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generator.art.colors import parse_color
from generator.art.routes import along
from generator.drawing.ink import Ink
from generator.drawing.items import Color, Face
from generator.expressions.printing import bare_text
from generator.kit.loaded import Kit
from generator.kit.theme import load_theme
from generator.problems import Origin, Place, Refusal, quoted, suggest
from generator.sources.files import read_bytes
from generator.sources.values import place_of
from generator.text.fitting import Fit, TextBox
from generator.text.fonts import FontLibrary
from generator.text.shaping import Shaper

_STEPS_PER_CELL = 150


class Lettering(NamedTuple):
    font: str
    bold: bool
    italic: bool
    tracking: float
    color: Color


class Fitted(NamedTuple):
    text_box: TextBox
    fit: Fit
    place: Place | None


class Resources:
    def __init__(self, kit: Kit) -> None:
        self.kit, self.evaluator, self.problems = kit, kit.evaluator, kit.problems
        self.theme = load_theme(kit)
        self.ink = Ink(kit.options.ink)
        named = [*kit.options.data.values(), *filter(None, [kit.options.roster])]
        self._fonts = FontLibrary(kit.folders.fonts(named), self.theme.fallback, kit.problems)
        self._shapers: dict[tuple[str, bool, bool, float], Shaper] = {}
        self._art: dict[tuple[str, Ink], Face] = {}
        # For a report: told of each text that a layout fits, and each document as it is filled in.
        self.on_markdown: Callable[[str], None] | None = None
        self.on_fit: Callable[[Fitted], None] | None = None

    def along(self, legs: Any, count: int, width: float) -> list[dict[str, Any]]:
        cells = abs(count) * (_STEPS_PER_CELL + len(legs) // 20)
        self.evaluator.meter.spend(cells + sum(map(len, legs)))
        return along(legs, count, width)

    def color(self, value: Any) -> Color | None:
        """A theme's colour by name, or one written out. "none" and "" are no colour."""
        name = bare_text(value)
        text = self.theme.colors.get(name, name)
        if text in ("", "none"):
            return None
        try:
            return parse_color(text)
        except ValueError:
            hint = f'{suggest(text, self.theme.colors)} Or write one in quotes: "#0072b2".'
            message = f"{quoted(text)} is not a colour"
            raise Refusal("reference", message, hint, place_of(text), text) from None

    def shaper(self, font: str, bold: bool, italic: bool, tracking: float = 0) -> Shaper:
        # Italics are hard to read with low vision.
        key = font, bold, italic and not self.kit.options.large_print, tracking
        if key not in self._shapers:
            family = self.theme.fonts.get(font, font)
            try:
                fonts = self._fonts.stack(family, *key[1:3])
            except Refusal as refusal:
                raise refusal.at(place_of(family)) from None
            self._shapers[key] = Shaper(fonts, tuple(self.theme.features), tracking)
        return self._shapers[key]

    def art(self, name: str, ink: Ink | None = None) -> Face:
        ink = ink or self.ink
        if (name, ink) not in self._art:
            path = self.kit.folders.picture(name)
            data = read_bytes(path)
            try:
                if path.suffix.lower() == ".svg":
                    from generator.art.svg import read_svg

                    face = read_svg(data, path, tuple(font.path for font in self._fonts.fonts), ink)
                else:
                    from generator.art.pictures import read_picture

                    face = read_picture(data, ink)
            except Refusal as refusal:
                raise refusal.at(Place(Origin(path))) from None
            self._art[name, ink] = face
        return self._art[name, ink]
