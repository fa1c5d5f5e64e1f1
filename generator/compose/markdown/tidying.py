"""The tree with each block where it belongs, and with figures and floating pictures drawn out."""

from dataclasses import replace
from itertools import accumulate, groupby

from markdown_it.token import Token

from generator.compose.markdown.tree import Block, Kind, text_token

# HTML lets these stand anywhere. By kind: what must hold each, and that holder's styles.
_HOLDERS: dict[Kind, tuple[Kind, list[str]]] = {
    "item": ("bullets", ["list"]),
    "cell": ("row", []),
    "row": ("table", ["table"]),
}
_HELD: dict[Kind, Kind] = {"bullets": "item", "numbers": "item", "row": "cell", "table": "row"}
_PICTURES = ("image", "picture")


def tidied(blocks: list[Block], parent: Kind = "box") -> list[Block]:
    for kind, (holder, styles) in _HOLDERS.items():
        if _HELD.get(parent) != kind and any(block.kind == kind for block in blocks):
            runs = [(k, list(run)) for k, run in groupby(blocks, lambda block: block.kind)]
            blocks = [
                block
                for own, run in runs
                for block in (
                    [run[0].holding(holder, run, styles=[*styles])] if own == kind else run
                )
            ]
    return [each for block in blocks for each in _tidied(block)]


def _tidied(block: Block) -> list[Block]:
    if block.kind == "heading" and block.children:
        block.tokens = [token for child in block.children for token in child.words]
        block.children = []
    if block.children:
        block.children = tidied(block.children, block.kind)
    if block.kind == "code" and block.children:
        # A blank line ends HTML, so what follows it in a <pre> was read as Markdown.
        rest, block.children = block.children, []
        return [block, *rest]
    if held := _HELD.get(block.kind):
        return _with_only(block, held)
    if block.kind == "cell" and [child.kind for child in block.children] == ["paragraph"]:
        block.tokens, block.children = block.children[0].words, []
    if block.kind in ("paragraph", "heading") and block.words_if("{#", "{.", "{w", "{h", "<img"):
        return _with_pictures_apart(block)
    return [block]


def _with_only(block: Block, held: Kind) -> list[Block]:
    """Keeps only `held` children. Others become cells, join the previous item, or move above."""
    above, entries = list[Block](), list[Block]()
    for child in block.children:
        if child.kind == held:
            entries.append(child)
        elif held == "cell":
            entries.append(child.holding("cell", [child], styles=["td"]))
        else:
            (entries[-1].children if entries and held == "item" else above).append(child)
    block.children = entries
    return [*above, block] if entries else above


def _with_pictures_apart(block: Block) -> list[Block]:
    floats, tokens = list[Block](), list[Token]()
    for token in block.words:
        if side := token.attrs.get("float"):
            floats.append(_boxed(block, token, []))
            floats[-1].look["float_"] = side
        else:
            tokens.append(token)
    tokens = _trimmed(tokens)
    if len(tokens) == 1 and block.kind == "paragraph" and tokens[0].type in _PICTURES:
        return [*floats, _as_figure(block, tokens[0])]
    if block.kind == "paragraph" and (at := _figure_on_its_line(tokens)) is not None:
        parts = [tokens[: max(at - 1, 0)], tokens[at : at + 1], tokens[at + 2 :]]
        parted = [replace(block, tokens=part, about={**block.about}) for part in parts if part]
        return [*floats, *(each for part in parted for each in _with_pictures_apart(part))]
    block.tokens = []
    for token in tokens:
        names = str(token.attrs.get("class", "")).split()
        if token.type in _PICTURES and names:
            floats.append(_as_figure(block, token))
            continue
        if token.type in _PICTURES and "id" in token.attrs:
            block.tokens.append(Token("attributes", "", 0, {"id": token.attrs["id"]}))
        block.tokens.append(token)
        if token.type == "attributes" and not token.content:
            block.about["classes"] = [name for name in names if name != "index"]
    block.tokens = _trimmed(block.tokens)
    return [*floats, block]


def _figure_on_its_line(tokens: list[Token]) -> int | None:
    """Where a picture with an anchor has a line to itself, outside any bold or link."""
    depths = accumulate(token.nesting for token in tokens)
    for at, (token, depth) in enumerate(zip(tokens, depths, strict=True)):
        if token.type in _PICTURES and "id" in token.attrs and not depth:
            beside = [*tokens[:at][-1:], *tokens[at + 1 : at + 2]]
            if all(each.type in ("softbreak", "hardbreak") for each in beside):
                return at
    return None


def _trimmed(tokens: list[Token]) -> list[Token]:
    """The tokens without the leading space left by a picture that was moved out."""
    while tokens and tokens[0].type in ("softbreak", "text") and not tokens[0].content.strip(" "):
        tokens = tokens[1:]
    if tokens and tokens[0].type == "text":
        return [text_token(tokens[0].content.lstrip(" ")), *tokens[1:]]
    return tokens


def _boxed(block: Block, picture: Token, styles: list[str]) -> Block:
    """Boxes the picture. A percentage width moves to the box, so that it is not applied twice."""
    about = {"width": width} if (width := str(picture.attrs.get("width", ""))).endswith("%") else {}
    picture = picture.copy(attrs={**picture.attrs, "width": "100%"}) if about else picture
    alone = block.holding("paragraph", [], styles=["p"], tokens=[picture])
    return block.holding("box", [alone], styles=styles, about=about)


def _as_figure(block: Block, picture: Token) -> Block:
    """A picture with an anchor or the "figure" style becomes a figure, captioned by its words."""
    anchor, styles = str(picture.attrs.get("id", "")), str(picture.attrs.get("class", "")).split()
    alone = block.holding("paragraph", [], styles=block.styles[:1], tokens=[picture])
    if not anchor and "figure" not in styles:
        return _boxed(block, picture, styles) if styles else alone
    words = picture.children or [text_token(picture.content)] * (picture.type == "image")
    caption = block.holding("paragraph", [], styles=["p"], tokens=words)
    styles = [*(name for name in styles if name != "figure"), "figure"]
    return block.holding("figure", [alone, caption], styles=styles, anchors=[anchor] * bool(anchor))
