"""Finding a font by name and style, and one for a character that it lacks."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.drawing.ink import Ink
from generator.problems import (
    NO_LIBRARY,
    Origin,
    Place,
    Problem,
    Problems,
    Refusal,
    quoted,
    suggest,
)
from generator.sources.values import folded_name, place_of
from generator.text.font_files import FontFace, faces_in
from generator.text.fonts import Font

_REGULAR, _LEAST_BOLD, _BOLD = 400, 550, 700
_WEIGHTS = {"thin": 100, "extralight": 200, "light": 300, "regular": 400, "medium": 500}
_WEIGHTS |= {"semibold": 600, "bold": 700, "extrabold": 800, "black": 900}
_WITH_WEIGHT = re.compile(rf"(.+?)({'|'.join(_WEIGHTS)}|[1-9]\d0)")
# The folders of fonts that are read on demand, by the first word of a character's Unicode name.
_SCRIPTS = {"THAI": "thai", "BENGALI": "bengali", "TAMIL": "tamil", "ETHIOPIC": "ethiopic"}
_SCRIPTS |= {"HANGUL": "korean", "HIRAGANA": "japanese", "KATAKANA": "japanese"}
_CODE_FAMILY = "dejavusansmono"


class FontStyle(NamedTuple):
    name: str
    bold: bool = False
    italic: bool = False
    # Bold within surrounding text, which must look heavier even if that text's font is heavy.
    is_emphasis: bool = False
    # 1 for a superscript, -1 for a subscript.
    rise: int = 0


class FontLibrary:
    """The fonts that a kit may name. The system's are never used."""

    def __init__(
        self,
        paths: Iterable[Path],
        on_demand: Path,
        fallback: Sequence[str],
        ink: Ink,
        problems: Problems,
    ) -> None:
        self._on_demand, self._ink = on_demand, ink
        self._problems, self._fonts = problems, dict[object, Font]()
        self._read: dict[str, list[FontFace]] = {}
        self.faces: list[FontFace] = []
        for path in paths:
            try:
                self.faces += faces_in(path)
            except Refusal as refusal:
                message = f"{refusal.problem.message}, so it is passed over"
                code = NO_LIBRARY if refusal.problem.code == NO_LIBRARY else "font"
                problems.warn(code, message, refusal.problem.hint, Place(Origin(path)))
        self._families = list(dict.fromkeys([*fallback, *(face.family for face in self.faces)]))

    def named(self, style: FontStyle) -> Font:
        faces, axes = self._matching(style.name)
        plain = axes.get("wght", _REGULAR)
        weight = max(plain, _BOLD) if style.bold else plain
        face = _nearest(faces, weight, style.italic)
        heaviness = face.nearest_weight(weight)
        usual = _nearest(faces, plain, style.italic).nearest_weight(plain)
        if style.is_emphasis and heaviness <= usual:
            face = _nearest(faces, weight := usual + 200, style.italic)
            heaviness = face.nearest_weight(weight)
        if face.refusal:
            raise face.refusal
        # One step of weight is too little to see.
        is_light = heaviness < usual + 150 if style.is_emphasis else heaviness < _LEAST_BOLD
        thickened = style.bold and is_light
        lacks = ["bold"] * thickened + ["italic"] * (style.italic and not _can_slant(face))
        for kind in lacks:
            how = "thickening" if kind == "bold" else "slanting"
            message = f"{style.name} has no {kind}, so one is made by {how} its letters"
            hint = f"For a true {kind}, add its file to the kit's fonts/, or use another font."
            self._problems.add(Problem("font-style", message, hint, None, "notice"))
        return self._font(face, axes | {"wght": weight}, thickened, style.italic, style.rise)

    def fallbacks(
        self, first: Font, style: FontStyle, characters: str, language: str
    ) -> Iterator[Font]:
        """Yields fonts to try for characters that `first` lacks, loading large fonts lazily."""
        weight = first.source.nearest_weight(_BOLD if style.bold else _REGULAR)
        weight = max(weight, _BOLD) if style.bold else weight
        families = (self._matching(family)[0] for family in self._families)
        for faces in chain(families, map(self._demanded, _folders_for(characters, language))):
            usable = [
                face for face in faces if characters[0] in face.characters and not face.refusal
            ]
            if usable:
                face = _nearest(usable, weight, style.italic)
                thickened = face.nearest_weight(weight) < _LEAST_BOLD <= weight
                yield self._font(face, {"wght": weight}, thickened, style.italic, style.rise)

    def emoji(self) -> Font:
        """Line art for a photocopier, and otherwise colour."""
        (face,) = self._demanded("emoji-lines" if self._ink.mode == "bw" else "emoji")
        return self._font(face, {}, thickened=False, italic=False)

    def files_for(self, text: str) -> tuple[list[Path], str]:
        """For a renderer that reads fonts itself: the files, and a character that none has."""
        faces = [face for face in self.faces if not face.is_packed]
        for character in dict.fromkeys(text):
            demanded = map(self._demanded, ["emoji-lines", *_folders_for(character, "")])
            having = (
                f for each in chain([faces], demanded) for f in each if character in f.characters
            )
            if (face := next(having, None)) is None:
                return [], character
            faces += [face] * (face not in faces)
        return list(dict.fromkeys(face.path for face in faces)), ""

    def _demanded(self, folder: str) -> list[FontFace]:
        if folder not in self._read:
            paths = sorted((self._on_demand / folder).glob("*.ttf"))
            self._read[folder] = [face for path in paths for face in faces_in(path)]
        return self._read[folder]

    def _matching(self, name: str) -> tuple[list[FontFace], dict[str, float]]:
        """The faces of the family that a name means, and the place on its axes that it asks for."""
        found = _among(self.faces, folded_name(name))
        folders = ["code"] if folded_name(name) == _CODE_FAMILY else _all_folders(self._on_demand)
        for folder in () if found else folders:
            found = found or _among(self._demanded(folder), folded_name(name))
        if not found:
            families = sorted({face.family for face in self.faces})
            hint = f"{suggest(name, families)} To add a font, put its file in the kit's fonts/."
            message = f"there is no font called {quoted(name)}"
            raise Refusal("reference", message, hint, place_of(name), name).once()
        return found

    def _font(
        self, face: FontFace, axes: dict[str, float], thickened: bool, italic: bool, rise: int = 0
    ) -> Font:
        if italic and not face.italic:
            axes = axes | ({"ital": 1} if "ital" in face.axes else {"slnt": -12})
        axes = {
            tag: min(max(value, face.axes[tag].min_value), face.axes[tag].max_value)
            for tag, value in axes.items()
            if tag in face.axes
        }
        slanted = italic and not _can_slant(face)
        key = face, tuple(axes.items()), thickened, slanted, rise
        if key not in self._fonts:
            self._fonts[key] = Font(face, axes, thickened, slanted, rise, self._ink)
        return self._fonts[key]


def _all_folders(root: Path) -> list[str]:
    return sorted(path.name for path in root.iterdir())


def _folders_for(characters: str, language: str) -> list[str]:
    """Chinese and Japanese share their characters, but draw some of them differently."""
    script = re.split("[ -]", unicodedata.name(characters[0], "?"))[0]
    shared = ["japanese", "chinese"] if language.startswith("ja") else ["chinese", "japanese"]
    is_east_asian = unicodedata.east_asian_width(characters[0]) != "N"
    return [*filter(None, [_SCRIPTS.get(script)]), *shared * is_east_asian]


def _among(faces: list[FontFace], wanted: str) -> tuple[list[FontFace], dict[str, float]] | None:
    """By family, by a font's full name, by a variable font's style, or by family and weight."""

    def family(name: str) -> list[FontFace]:
        return [face for face in faces if folded_name(face.family) == name]

    if found := family(wanted):
        return found, {}
    for face in faces:
        styles = [*face.instances(), (face.full_name, {"wght": face.weight})]
        for axes in (axes for name, axes in styles if folded_name(name) == wanted):
            kin = [f for f in family(folded_name(face.family)) if f.width == face.width]
            return [face, *(f for f in kin if f.italic >= face.italic)], axes
    if (parts := _WITH_WEIGHT.fullmatch(wanted)) and (found := family(parts[1])):
        return found, {"wght": _WEIGHTS.get(parts[2]) or int(parts[2])}
    return None


def _nearest(faces: list[FontFace], weight: float, italic: bool) -> FontFace:
    def distance(face: FontFace) -> tuple[bool, float, float]:
        unlike = face.italic != italic and not (italic and _can_slant(face))
        return unlike, abs(face.width - 100), abs(face.nearest_weight(weight) - weight)

    return min(faces, key=distance)


def _can_slant(face: FontFace) -> bool:
    return face.italic or "ital" in face.axes or "slnt" in face.axes
