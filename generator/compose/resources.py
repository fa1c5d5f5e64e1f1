"""What composing draws on: the theme's colours and fonts, and art, each prepared once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from generator.art.colors import parse_color
from generator.art.gradients import GRADIENT, Blend, parse_gradient
from generator.art.grids import Grid
from generator.art.prepared import prepared_picture
from generator.art.printed_sizes import note_size
from generator.art.recoloring import recolored
from generator.art.routes import along
from generator.drawing.effects import Swaps, colors_in
from generator.drawing.ink import Ink
from generator.drawing.items import Bitmap, Color, Face, Stamp, on_its_pixels
from generator.drawing.roles import described
from generator.expressions.filled import Filled
from generator.expressions.printing import bare_text
from generator.expressions.sandbox import check_arguments
from generator.kit.files.folders import ON_DEMAND_FONTS, NoSuchFile
from generator.kit.loaded import Kit
from generator.kit.sheet_words import SheetWords
from generator.kit.theme import load_theme
from generator.problems import Origin, Place, Refusal, Unplaced, quoted, suggest
from generator.sources.files import ART_SUFFIXES, read_bytes
from generator.sources.identity import name_key, name_of
from generator.sources.styled import PLAIN, CellStyle
from generator.sources.values import Text, find_key, leaves, place_of, placed_like
from generator.text.fitting import Fit, TextBox
from generator.text.hyphens import Hyphenator
from generator.text.library import FontLibrary, FontStyle
from generator.text.shaping import Shaper

_STEPS_PER_CELL, _STEPS_PER_GRID_CELL = 150, 20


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
        self.fonts = FontLibrary(
            paths, ON_DEMAND_FONTS, self.theme.fallback, self.ink, kit.problems
        )
        self._shapers: dict[tuple[FontStyle, float], Shaper] = {}
        self._pictures: list[Bitmap] = []
        self._art: dict[tuple[str, Ink, Color | Swaps], Face] = {}
        self._formulas: dict[tuple[str, str, Shaper, Color], Face] = {}
        self._paints: dict[str, Color | Blend | None] = {}
        self.has_pictures = False
        self.keywords_on_cards: set[str] = set()
        # Each keyword, with the first place where it is used.
        self.keywords_in_documents: dict[str, Place | None] = {}
        # For a report: told of each text that a layout fits, and each document as it is filled in.
        self.on_markdown: Callable[[Filled], None] | None = None
        self.on_fit: Callable[[Fitted], None] | None = None

    @cached_property
    def sheet_words(self) -> SheetWords:
        return SheetWords(self.kit)

    @cached_property
    def clues(self) -> dict[str, None]:
        """The picture files that a person's own lists name, in order."""
        kit = self.kit
        given = (
            n for n, each in kit.spec.data.items() if each.label and find_key(kit.options.data, [n])
        )
        texts = leaves([kit.names.get(each.replace("-", "_")) for each in given])
        return {n: None for n in texts if isinstance(n, str) and n.lower().endswith(ART_SUFFIXES)}

    @cached_property
    def icons(self) -> frozenset[str]:
        return self.kit.folders.icons.union(self.theme.icons)

    @cached_property
    def hyphenator(self) -> Hyphenator | None:
        spec = self.kit.spec
        keywords = (form for n, word in self.theme.keywords.items() for form in (n, *word.also))
        hyphenator = Hyphenator(spec.language, [*keywords, *self._proper_names()])
        if not hyphenator.patterns:
            message = f"there are no rules for dividing words in {quoted(spec.language)}"
            hint = "Type soft hyphens where words may be divided, or remove hyphenate."
            self.problems.warn("hyphenate", message, hint, spec.place_of("language"))
        return hyphenator if hyphenator.patterns else None

    def _proper_names(self) -> Iterator[str]:
        """The capitalised words of the title, and of the names of cards and students."""
        decks = [part.data for part in self.kit.parts.values() if isinstance(part.data, list)]
        records = [r for deck in (*decks, self.kit.names["deal"]["students"]) for r in deck]
        names = [name_of(r) for r in records if isinstance(r, dict) and name_key(r)]
        words = (word for name in (self.kit.spec.title, *names) for word in name.split())
        return (word for word in words if not word.islower())

    def along(self, legs: Any, count: int, width: float) -> list[dict[str, Any]]:
        cells = abs(count) * (_STEPS_PER_CELL + len(legs) // 20)
        self.evaluator.meter.spend(cells + sum(map(len, legs)))
        return along(legs, count, width)

    def grid(self, make: Callable[..., Grid], *sizes: Any, **named: Any) -> Grid:
        check_arguments(make.__name__, make, sizes, named, given=0)
        grid = make(*sizes, **named)
        self.evaluator.meter.spend(len(grid["cells"]) * _STEPS_PER_GRID_CELL)
        return grid

    def color(self, value: Any) -> Color | None:
        """A theme's colour by name, or one written out. "none" and "" are no colour."""
        name = bare_text(value)
        text = self.theme.colors.get(name, name)
        if text in ("", "none"):
            return None
        try:
            return parse_color(text)
        except ValueError:
            if GRADIENT.fullmatch(text):
                message = f"{quoted(name)} is a gradient, which only a fill or a background can be"
                hint = "Use a plain colour here."
                raise Refusal("reference", message, hint, place_of(value), name) from None
            hint = f'{suggest(text, self.theme.colors)} Or write one in quotes: "#0072b2".'
            if "cmyk" in text.lower():
                hint = 'Give four percentages, in quotes: "cmyk(100%, 45%, 0%, 10%)".'
            message = f"{quoted(text)} is not a colour"
            raise Refusal("reference", message, hint, place_of(text), text) from None

    def paint(self, value: Any) -> Color | Blend | None:
        """A colour, or a gradient."""
        name = bare_text(value)
        if name not in self._paints:
            found = GRADIENT.fullmatch(self.theme.colors.get(name, name))
            self._paints[name] = parse_gradient(found, self.color) if found else self.color(value)
        return self._paints[name]

    def recoloring(self, value: Any) -> Color | Swaps:
        """One colour for a whole picture, or a mapping from its colours to others."""
        if not isinstance(value, dict):
            return self.color(value) or ()
        pairs = ((self.color(old), self.color(new)) for old, new in value.items())
        return tuple((old, new) for old, new in pairs if old)

    def shaper(self, style: FontStyle, tracking: float = 0) -> Shaper:
        """`style` may name a font of the theme."""
        if (style, tracking) not in self._shapers:
            # Italics are hard to read with low vision.
            italic = style.italic and not self.kit.options.large_print
            real = style._replace(name=self.theme.fonts.get(style.name, style.name), italic=italic)
            features, language = self.theme.features, self.kit.spec.language
            self._shapers[style, tracking] = Shaper(self.fonts, real, features, tracking, language)
        return self._shapers[style, tracking]

    def formula(self, typed: str, latex: str, shaper: Shaper, color: Color) -> Face:
        if (key := (typed, latex, shaper, color)) not in self._formulas:
            from generator.art.formulas import formula

            face = formula(typed, latex, shaper, color)
            face.items = [Stamp(face.items, wordless=True)]
            self._formulas[key] = described(face, typed.removeprefix("\\(").removesuffix("\\)"))
        return self._formulas[key]

    def art(self, name: str, ink: Ink | None = None, recolor: Color | Swaps = ()) -> Face:
        """`name` may end in "#id", for one element of an SVG."""
        ink = ink or self.ink
        if ink.mode == "bw" and name in self.clues:
            ink = replace(ink, outlines="all")
        key = name, ink, recolor
        if key not in self._art and (place := place_of(name)) and name in place.origin.pictures:
            self._art[key] = self._bitmap(
                partial(place.origin.pictures.__getitem__, name), place, ink, recolor
            )
        if key not in self._art:
            try:
                path, element = self.kit.folders.picture(name), ""
            except NoSuchFile:
                file, _, element = name.rpartition("#")
                if not (file and element):
                    raise
                path = self.kit.folders.picture(placed_like(Text(file), name))
            self._art[key] = self.art_at(path, ink, element, recolor)
            if recolor and not isinstance(recolor, Color):
                self._look_for_colors(name, recolor)
        return self._art[key]

    def _look_for_colors(self, name: str, swaps: Swaps) -> None:
        """One mapping may serve many pictures, so a picture needs only one of its colours."""
        used = {color[:3] for color in colors_in(self.art(name, Ink("color")).items)}
        if used and used.isdisjoint(old[:3] for old, _ in swaps):
            message = f'{quoted(name)} has none of the colours that "recolor" replaces'
            codes = sorted(f"#{bytes(round(255 * n) for n in color).hex()}" for color in used)
            self.problems.warn("picture", message, suggest("", codes), place_of(name))

    def art_at(self, path: Path, ink: Ink, element: str = "", recolor: Color | Swaps = ()) -> Face:
        place = Place(Origin(path))
        if path.suffix.lower() == ".svg":
            from generator.art.svg import read_svg

            with _placed(place):
                try:
                    face = read_svg(path, ink, self.fonts, self.problems, element, recolor)
                except ImportError:
                    face = prepared_picture(read_bytes(path), element, ink, recolor, place)
        elif element:
            message = f"{path.name} is no SVG, so it has no element {quoted(element)}"
            raise Unplaced("reference", message, f'Remove "#{element}".', element)
        else:
            face = self._bitmap(partial(read_bytes, path), place, ink, recolor)
        note_size(face, path, element)
        return face

    def _bitmap(
        self, load: Callable[[], bytes], place: Place, ink: Ink, recolor: Color | Swaps
    ) -> Face:
        self.has_pictures = True
        with _placed(place):
            try:
                from generator.art.pictures import read_picture
            except ImportError:
                return prepared_picture(load(), "", ink, recolor, place)
            picture = recolored(read_picture(load, ink, self.problems, place), recolor, ink)
        self._pictures.append(picture)
        return on_its_pixels(picture)

    def check_pictures(self) -> None:
        """Decodes those that no PDF has needed, so that a check finds a damaged one too."""
        while self._pictures:
            self._pictures.pop().source.check()


@contextmanager
def _placed(place: Place) -> Iterator[None]:
    try:
        yield
    except Unplaced:
        raise
    except Refusal as refusal:
        raise refusal.at(place) from None
