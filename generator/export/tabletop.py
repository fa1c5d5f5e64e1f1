"""A part as pictures and a saved object for Tabletop Simulator."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import PurePath
from typing import Any

from generator.compose.pieces import Piece
from generator.drawing.fingerprint import fingerprint
from generator.drawing.items import Face
from generator.export.part_files import PartFiles
from generator.export.picture_sheets import in_pixels, sheets_of
from generator.pdf.raster import as_cut, centred, pictures
from generator.units import INCH, MM

Saved = dict[str, Any]
# The game's numbers for the shapes of a tile, and of a card.
_TILE_TYPES = {"rect": 0, "hex": 1, "hex-flat": 1, "round": 2, "path": 0}
_ROUNDED_TILE = 3
_CARD_TYPES = {"hex": 3, "hex-flat": 3, "round": 4}
# What is longer than this lies on the table, and is not held.
_LONGEST_CARD = 160 * MM
# About how wide each is at a scale of 1, since the game's unit is about an inch.
_TILE_WIDTH, _TOKEN_WIDTH = 2 * INCH, 3.5 * INCH
_THICKNESS, _PILES_IN_A_ROW = 0.1, 8
_SHEETS_A_PART = 1000


def export_for_tabletop(files: PartFiles, pieces: Iterator[Piece]) -> None:
    part, first = files.part, next(pieces, None)
    if first is None:
        return
    pieces = chain([first], pieces)
    kind = getattr(part.spec, "tabletop", None) or _usual_kind(
        first.front, part.spec.kind == "deck"
    )
    if part.spec.kind in ("track", "map"):
        image = _picture(files, part.name, first.front)
        objects = [_object("Custom_Board", part.title) | {"CustomImage": {"ImageURL": image}}]
    elif kind == "card":
        objects = _deck(
            files, pieces, first.front.kind == "rect" and first.front.width > first.front.height
        )
    else:
        objects = list(_loose(files, pieces, is_token=kind == "token"))
    saved = json.dumps({"SaveName": part.title, "ObjectStates": objects}, indent=1)
    count = len(objects[0].get("DeckIDs", objects))
    files.write(f"{part.name}.json", saved.encode(), count)


def address_of(path: PurePath) -> str:
    """As the game itself writes it: the system's own path, with nothing escaped."""
    return f"file:///{str(path).removeprefix('/')}"


def _usual_kind(face: Face, is_in_deck: bool) -> str:
    if face.kind == "path":
        return "token"
    is_held = is_in_deck and max(face.width, face.height) <= _LONGEST_CARD
    return "card" if is_held and face.kind == "rect" else "tile"


def _object(kind: str, name: str, scale: float = 1, **moved: float) -> Saved:
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    sizes = {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}
    return {"Name": kind, "Nickname": name, "Transform": transform | sizes | moved}


def _picture(files: PartFiles, stem: str, face: Face, clear: bool = False) -> str:
    return _written(files, stem, in_pixels(face, files.kit.options.dpi), clear)


def _written(files: PartFiles, stem: str, pixels: Face, clear: bool = False) -> str:
    (picture,) = pictures([pixels], 1, clear=clear)
    return address_of(files.write(f"{stem}.png", picture))


def _deck(files: PartFiles, pieces: Iterable[Piece], is_wide: bool) -> list[Saved]:
    cards, sheets = list[Saved](), dict[str, Saved]()
    # The game takes two sheets with one number for the same, even in different decks.
    first = _SHEETS_A_PART * list(files.kit.spec.parts).index(files.part.name)
    pieces = map(_upright, pieces) if is_wide else pieces
    # The game asks for two columns and two rows at least.
    for number, sheet in enumerate(sheets_of(pieces, files.kit.options.chosen_dpi, 2), 1):
        stem, fronts = f"{files.part.name}/sheet-{number}", [card.front for card in sheet.pieces]
        backs = [card.back or Face(*card.front.box[2:]) for card in sheet.pieces]
        is_unique, shape = len(set(map(fingerprint, backs))) > 1, fronts[0].kind
        back = sheet.picture(backs) if is_unique else sheet.alone(backs[0])
        about = sheets[str(first + number)] = {
            "FaceURL": _written(files, stem, sheet.picture(fronts)),
            "BackURL": _written(files, f"{stem}-back", back),
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": True,
            "UniqueBack": is_unique,
            "Type": _CARD_TYPES.get(shape, 0),
        }
        cards += [
            _object("Card", card.words, rotZ=180)
            | {"CardID": 100 * (first + number) + slot, "SidewaysCard": is_wide}
            | {"CustomDeck": {str(first + number): about}}
            for slot, card in enumerate(sheet.pieces)
            for _ in range(card.copies)
        ]
    inside = {
        "DeckIDs": [c["CardID"] for c in cards],
        "SidewaysCard": is_wide,
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    # The game has no deck of one card.
    return (
        cards if len(cards) == 1 else [_object("DeckCustom", files.part.title, rotZ=180) | inside]
    )


def _upright(card: Piece) -> Piece:
    """The game keeps a wide card upright in its deck, and turns it to show it."""
    return replace(card, faces=tuple(face.turned(-90) for face in card.faces))


def _loose(files: PartFiles, pieces: Iterable[Piece], is_token: bool) -> Iterator[Saved]:
    """Each piece's copies lie in a pile, and the piles in rows."""
    part, addresses = files.part, dict[str, str]()
    for index, piece in enumerate(pieces):
        front = piece.front
        stem = f"{part.name}/{index + 1:03}" if part.spec.has_cards else part.name
        sides = [as_cut(front)] if is_token else [_on_tile(face, front) for face in piece.faces]
        for suffix, side in zip(("", "-back"), sides, strict=False):
            if (look := fingerprint(side)) not in addresses:
                addresses[look] = _picture(files, stem + suffix, side, clear=is_token)
        top, bottom = (addresses[fingerprint(sides[n])] for n in (0, -1))
        body = {"Thickness": _THICKNESS, "Stackable": piece.copies > 1}
        image: Saved = {"ImageURL": top, "CustomToken": body | {"MergeDistancePixels": 5}}
        if not is_token:
            shape = _ROUNDED_TILE if front.edge.radius else _TILE_TYPES[front.kind]
            tile = body | {"Type": shape, "Stretch": True}
            image = {"ImageURL": top, "ImageSecondaryURL": bottom, "CustomTile": tile}
        scale = min(sides[0].box[2:]) / (_TOKEN_WIDTH if is_token else _TILE_WIDTH)
        row, column = divmod(index, _PILES_IN_A_ROW)
        pitch = round(max(front.box[2:]) / INCH + 0.5, 1)
        for height in range(piece.copies):
            at = {"posX": column * pitch, "posY": 1 + 2 * _THICKNESS * height, "posZ": -row * pitch}
            kind = "Custom_Token" if is_token else "Custom_Tile"
            yield _object(kind, piece.words or part.title, scale, **at) | {"CustomImage": image}


def _on_tile(face: Face, front: Face) -> Face:
    """The game cuts a hexagon from a square picture, with its points to the sides."""
    if front.kind not in ("hex", "hex-flat"):
        return face
    side = max(face.width, face.height)
    return centred(face.turned(90) if front.kind == "hex" else face, side, side)
