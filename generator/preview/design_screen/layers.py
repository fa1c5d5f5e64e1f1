"""One card's layers as the page shows them: where each lies, and what was typed for it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from generator import units
from generator.build.loading import check_kits, load_kits
from generator.compose.composer import Composer
from generator.compose.layout.layouts import Layout
from generator.compose.layout.placement import LayerMark
from generator.compose.layout.properties import Properties
from generator.drawing.fingerprint import fingerprint
from generator.drawing.geometry import Matrix, shift
from generator.drawing.items import Area, Face, areas
from generator.editing.data import Route
from generator.editing.layers import typed_values
from generator.editing.text_file import TextFile
from generator.editing.yaml_text import YamlText
from generator.expressions.printing import bare_text
from generator.kit.loaded import Kit, Part
from generator.kit.models.layout import StackedText
from generator.kit.models.parts import Board, Deck
from generator.options import Options
from generator.preview.design_screen.gallery import SHOWN_BLEED
from generator.preview.notes import for_designer, path_within
from generator.problems import AlreadyReported, Place, Problems, Refusal
from generator.sources.files import ART_SUFFIXES

_MOST_ROUNDS, _MOST_PICTURES = 40, 500


def layers_of(
    folder: Path, options: Options, name: str, index: int, side: int
) -> tuple[Face, dict[str, Any]]:
    """It is drawn as a draft, so that a text that does not fit can still be seen and mended."""
    problems, options = Problems(), replace(options, marks_layers=True, draft=True)
    with problems.caught_with_system_faults():
        check_kits(kits := load_kits(folder, options, problems))
        composer, part = Composer(kits[0]), kits[0].parts.get(name)
        if not part or not part.readable or not part.spec.lies_flat:
            raise Refusal("edit", "this is no deck or board", "Choose a card.")
        known = len(list(problems))
        face, layout = _drawn(composer, part, index, side)
        found = [for_designer(folder, each) for each in list(problems)[known:]]
        about = {"look": fingerprint(face), "size": [face.width, face.height], "problems": found}
        shown = _layers(folder, face, layout) | _choices(composer, part)
        return face, about | shown | {"bleed": SHOWN_BLEED}
    if first := next((each for each in problems if each.severity == "error"), None):
        raise Refusal(first.code, first.message, first.hint, first.place)
    raise AlreadyReported


def _drawn(composer: Composer, part: Part, index: int, side: int) -> tuple[Face, Layout]:
    kit, scope = composer.kit, composer.scope(part)
    match part.spec:
        case Deck(front=front, back=back):
            printed = [n for n, copies in enumerate(part.copies) if copies]
            at = printed[min(index, len(printed) - 1)]
            piece = composer.card(part, at)
            scope |= {"card": part.data[at], "number": part.numbers[at]}
            name = back if side and piece.back else front
        case Board(layout=name):
            piece = next(composer.compose(part))
    layout = composer.layouts[bare_text(kit.evaluator.value(name).work(scope))]
    return piece.faces[-1 if side else 0], layout


def _layers(folder: Path, face: Face, layout: Layout) -> dict[str, Any]:
    text_of = cache(lambda path: YamlText(TextFile.read(path).text, is_json=False))
    layers: dict[tuple[Path, Route], dict[str, Any]] = {}
    order = 0
    for area, to_face in areas(face.items):
        if not isinstance(mark := area.layer, LayerMark):
            continue
        # A click takes a stack first, since that is what can be dragged, and then its entry.
        is_stacked = isinstance(mark.layer, StackedText)
        order += 2 * (not is_stacked)
        place = mark.layer.place
        assert place
        path = place.origin.path
        route = text_of(path).record_at(place.line or 0, (place.column or 1) - 1)
        if route and (path, route) not in layers:
            described = _described(folder, text_of(path), place, route)
            layers[path, route] = described | _units(mark.props) | {"is_stacked": is_stacked}
        if route and len(rounds := layers[path, route]["rounds"]) < _MOST_ROUNDS:
            rounds.append(_round(area, mark, to_face) | {"order": order - is_stacked})
    own = layout.place
    assert own
    whole = _described(folder, text_of(own.origin.path), own, ()) | _units(layout.props)
    files = {own.origin.path, *(path for path, _ in layers)}
    return {
        "layout": whole,
        "layers": list(layers.values()),
        "files": {path_within(folder, path): text_of(path).text for path in files},
    }


def _described(folder: Path, layout: YamlText, place: Place, route: Route) -> dict[str, Any]:
    return {
        "file": path_within(folder, place.origin.path),
        "is_own": place.origin.path.is_relative_to(folder),
        "line": place.line,
        "route": route,
        "typed": typed_values(layout, route),
        "rounds": [],
    }


def _units(props: Properties) -> dict[str, Any]:
    lengths = units.UNITS | {"px": props.pixel, "": props.unit}
    return {"units": lengths, "origin": props.origin, "is_in_flow": props.is_in_flow}


def _round(area: Area, mark: LayerMark, to_face: Matrix) -> dict[str, Any]:
    """A turn is about the box's own middle, so it has no bearing on which way the box moves."""
    return {
        "box": area.box,
        "matrix": mark.matrix.then(to_face),
        "moves": shift(0, 0, mark.matrix.scale).then(to_face),
        "outer": to_face,
    }


def _choices(composer: Composer, part: Part) -> dict[str, Any]:
    theme, records = composer.resources.theme, part.data if part.spec.has_cards else []
    families = sorted({face.family for face in composer.resources.fonts.faces})
    return {
        "columns": list(
            {str(key): None for each in records if isinstance(each, dict) for key in each}
        ),
        "fonts": [*theme.fonts, *families],
        "colors": theme.colors,
        "pictures": sorted(_pictures(composer.kit))[:_MOST_PICTURES],
    }


def _pictures(kit: Kit) -> Iterator[str]:
    for root in (each for each in kit.folders.art if each.name == "art"):
        for path in root.rglob("*") if root.is_relative_to(kit.folders.kit) else ():
            if path.suffix.lower() in ART_SUFFIXES:
                yield path.relative_to(root).as_posix()
