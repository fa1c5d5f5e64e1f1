"""Piece sheets and saved objects, as Tabletop Simulator describes them."""

import math
from collections.abc import Sequence
from typing import Any

from generator.compose.pieces import Piece
from generator.drawing.geometry import rectangle, shift
from generator.drawing.items import Face, Group, Item

COLUMNS, ROWS = 10, 7
SHEET_PIXELS = 4096
_LARGEST_SCALE = 300 / 72


def card_pixels(card: Face) -> tuple[int, int]:
    """Whole pixels, so that every slot of a full sheet starts on one."""
    scale = min(
        SHEET_PIXELS / COLUMNS / card.width, SHEET_PIXELS / ROWS / card.height, _LARGEST_SCALE
    )
    return max(int(card.width * scale), 1), max(int(card.height * scale), 1)


def sheet_shape(count: int) -> tuple[int, int]:
    """The game asks for two columns and two rows at least."""
    columns = max(2, min(count, COLUMNS))
    return columns, max(2, math.ceil(count / columns))


def sheet_of(faces: Sequence[Face], columns: int, rows: int) -> Face:
    """Measured in pixels."""
    width, height = card_pixels(faces[0])
    items: list[Item] = []
    for slot, face in enumerate(faces):
        row, column = divmod(slot, columns)
        matrix = shift(column * width, row * height, width / face.width)._replace(
            d=height / face.height
        )
        items.append(Group(face.items, matrix, rectangle(face.box)))
    return Face(columns * width, rows * height, items)


def _object(kind: str, name: str, face_down: bool = True) -> dict[str, Any]:
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": transform | {f"scale{a}": 1 for a in "XYZ"},
    }


def saved_deck(
    title: str, sheets: Sequence[tuple[dict[str, Any], Sequence[Piece]]]
) -> dict[str, Any]:
    cards = [
        _object("Card", card.words)
        | {"CardID": 100 * number + slot, "CustomDeck": {str(number): sheet}}
        for number, (sheet, on_it) in enumerate(sheets, 1)
        for slot, card in enumerate(on_it)
        for _ in range(card.copies)
    ]
    deck = _object("DeckCustom", title) | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {str(number): sheet for number, (sheet, _) in enumerate(sheets, 1)},
        "ContainedObjects": cards,
    }
    # The game has no deck of one card.
    return {"SaveName": title, "ObjectStates": cards if len(cards) == 1 else [deck]}


def saved_board(title: str, url: str) -> dict[str, Any]:
    board = _object("Custom_Board", title, face_down=False) | {"CustomImage": {"ImageURL": url}}
    return {"SaveName": title, "ObjectStates": [board]}
