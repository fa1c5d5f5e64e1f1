"""What composing draws on: the theme's colours and fonts, and art, each prepared once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from generator.art.colors import parse_color
from generator.art.routes import along
from generator.art.svg import read_svg
from generator.drawing.ink import Ink
from generator.drawing.items import Bitmap, Color, Face, on_its_pixels
from generator.expressions.printing import bare_text
from generator.kit.folders import ON_DEMAND_FONTS
from generator.kit.loaded import Kit
from generator.kit.theme import load_theme
from generator.problems import Origin, Place, Refusal, quoted, suggest
from generator.sources.files import read_bytes
from generator.sources.styled import PLAIN, CellStyle
from generator.sources.values import place_of
from generator.text.fitting import Fit, TextBox
from generator.text.library import FontLibrary, FontStyle
from generator.text.shaping import Shaper

_STEPS_PER_CELL = 150


class Lettering(NamedTuple):
    font: str
    bold: bool
    italic: bool
    tracking: float
    color: Color

    def style(self, change: CellStyle = PLAIN) -> FontStyle:
        """The font for these words, or for some among them that are bold, italic or raised."""
        bold, italic = self.bold or change.bold, self.italic != change.italic
        return FontStyle(self.font, bold, italic, change.bold and not self.bold, change.rise)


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
        paths = [*kit.folders.fonts(named), *kit.options.fonts]
        self._fonts = FontLibrary(
            paths, ON_DEMAND_FONTS, self.theme.fallback, self.ink, kit.problems
        )
        self._shapers: dict[tuple[FontStyle, float], Shaper] = {}
        self._pictures: list[Bitmap] = []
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

    def shaper(self, style: FontStyle, tracking: float = 0) -> Shaper:
        """`style` may name a font of the theme."""
        if (style, tracking) not in self._shapers:
            # Italics are hard to read with low vision.
            italic = style.italic and not self.kit.options.large_print
            real = style._replace(name=self.theme.fonts.get(style.name, style.name), italic=italic)
            features, language = self.theme.features, self.kit.spec.language
            self._shapers[style, tracking] = Shaper(self._fonts, real, features, tracking, language)
        return self._shapers[style, tracking]

    def art(self, name: str, ink: Ink | None = None) -> Face:
        ink = ink or self.ink
        if (name, ink) not in self._art:
            self._art[name, ink] = self.art_at(self.kit.folders.picture(name), ink)
        return self._art[name, ink]

    def art_at(self, path: Path, ink: Ink) -> Face:
        try:
            if path.suffix.lower() == ".svg":
                return read_svg(path, ink, self._fonts, self.problems)
            from generator.art.pictures import read_picture

            picture = read_picture(
                partial(read_bytes, path), ink, self.problems, Place(Origin(path))
            )
        except Refusal as refusal:
            raise refusal.at(Place(Origin(path))) from None
        self._pictures.append(picture)
        return on_its_pixels(picture)

    def check_pictures(self) -> None:
        """Decodes those that no PDF has needed, so that a check finds a damaged one too."""
        while self._pictures:
            self._pictures.pop().source.check()
