"""A document's anchors, and the numbers of its rules, figures and footnotes."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from generator.compose.document.tags import Anchor
from generator.compose.markdown.tree import Block, walk
from generator.kit.models.theme import PLAIN_STYLE, Style, merged_styles
from generator.problems import Refusal, Unplaced, quoted
from generator.sources.styled import unmarked

_NO_LEVEL = 7
_ANCHOR_SIGNS = ("{#", "id=", "name=")


class Outline:
    def __init__(
        self,
        blocks: Sequence[Block],
        styles: dict[str, Style],
        is_numbered: bool,
        report: Callable[[Refusal, Block], None],
    ) -> None:
        # Each anchor, with the number of the rule or the figure that it is on, if that has one.
        self.anchors: dict[str, str] = {}
        # A heading's first anchor has its words. Any others are those that GitHub would give it.
        self.headings: dict[Block, list[Anchor]] = {}
        self.numbers: dict[Block, str] = {}
        self.figures: set[Block] = set()
        self.notes: dict[str, Block] = {}
        for note in (block for block in walk(blocks) if block.kind == "note"):
            if self.notes.setdefault(note.text, note) is not note:
                message, hint = (
                    f"there are two footnotes [^{note.text}]",
                    "Rename one, and its mark.",
                )
                report(Unplaced("reference", message, hint, ""), [*note.children, note][0])
        # By label: a footnote's number, and the block that first mentions it.
        self.mentions: dict[str, tuple[int, Block]] = {}
        self._counts: list[int] = []
        self._has_chapters = False
        # The levels of the numbered headings that the text stands under.
        self._levels: list[int] = []
        # The level of the current unnumbered heading. Headings under it are unnumbered too.
        self._spared = _NO_LEVEL
        self._report = report
        self._visit(blocks, styles, is_numbered, "", 0)
        self._name_headings([block for block in walk(blocks) if block.kind == "heading"])

    def _visit(
        self, blocks: Sequence[Block], styles: dict[str, Style], outer: bool, rule: str, lists: int
    ) -> None:
        """`rule` is the number of the entry or the figure that the blocks are in."""
        for block in (block for block in blocks if block.kind != "note"):
            inner, is_numbered, number = styles, outer, rule
            for name in (*block.styles, *block.about.get("classes", ())):
                style = inner.get(name) or PLAIN_STYLE
                is_numbered = is_numbered if style.numbered is None else style.numbered
                inner = merged_styles(inner, style.styles) if style.styles else inner
                if block.kind == "figure" or style.captioned:
                    self.figures.add(block)
            if block.kind == "heading" and (level := int(block.styles[0][1])) <= self._spared:
                is_spared = "unnumbered" in block.about.get("classes", ())
                self._spared = level if is_spared else _NO_LEVEL
            is_numbered = is_numbered and self._spared == _NO_LEVEL
            if block in self.figures:
                number = self.numbers[block] = str(len(self.figures))
            elif block.kind == "heading":
                number = self._heading_number(block, is_numbered)
            self._note_anchors(block, number)
            self._note_mentions(block, styles)
            if block.kind != "numbers":
                self._visit(block.children, inner, is_numbered, number, lists)
                continue
            index = block.about.get("start", 1) - 1
            for entry in block.children:
                index = entry.about.get("value", index + 1)
                own = _written(index, block.about.get("type", "1"))
                self.numbers[entry] = self._next(len(self._levels) + lists) if is_numbered else own
                self._visit([entry], inner, is_numbered, self.numbers[entry], lists + is_numbered)

    def _heading_number(self, block: Block, is_numbered: bool) -> str:
        level = int(block.styles[0][1])
        self._levels = [each for each in self._levels if each < level]
        if is_numbered:
            if not self._has_chapters:
                # A list above the first chapter does not use up the chapters' numbers.
                self._counts, self._has_chapters = [], True
            self.numbers[block] = self._next(len(self._levels))
            self._levels.append(level)
        return self.numbers.get(block, "")

    def _next(self, depth: int) -> str:
        self._counts = [*self._counts, *[0] * (depth + 1)][: depth + 1]
        self._counts[depth] += 1
        return ".".join(map(str, self._counts))

    def _note_anchors(self, block: Block, number: str) -> None:
        for name, is_html in _own_anchors(block):
            if name in self.anchors and not is_html:
                message = f"the anchor {quoted('#' + name)} is used twice"
                self._report(Unplaced("reference", message, "Rename one.", f"#{name}"), block)
            self.anchors.setdefault(name, number)

    def _note_mentions(self, block: Block, styles: dict[str, Style]) -> None:
        for token in block.words_if("[^"):
            if (
                token.type == "note"
                and token.info in self.notes
                and token.info not in self.mentions
            ):
                self.mentions[token.info] = len(self.mentions) + 1, block
                self._visit(self.notes[token.info].children, styles, False, "", 0)

    def _name_headings(self, blocks: Sequence[Block]) -> None:
        typed, anchors, uses = set(self.anchors), set[str](), Counter[str]()
        for block in blocks:
            kinds = ("text", "code_inline", "quoted")
            words = unmarked("".join(t.content for t in block.words if t.type in kinds))
            slug = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            words, number = words.strip(), self.numbers.get(block, "")
            anchor = "-".join(re.findall(r"\w+", words.lower()))
            if anchor in anchors or anchor in typed:
                anchor += f"-{len(anchors)}"
            anchors.add(anchor)
            slugs = dict.fromkeys([slug, re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")])
            aliases = [each + f"-{uses[each]}" * bool(uses[each]) for each in slugs]
            uses.update(list(slugs))
            self.headings[block] = [
                Anchor(anchor, f"{number} {words}".strip(), int(block.styles[0][1])),
                *(Anchor(each) for each in aliases if each != anchor and each not in typed),
            ]
            for each in self.headings[block]:
                self.anchors.setdefault(each.name, number)


def _own_anchors(block: Block) -> Iterator[tuple[str, bool]]:
    """Yields each of the block's anchors, and whether it came from HTML."""
    yield from ((name, False) for name in block.anchors)
    if name := block.about.get("html_anchor"):
        yield name, True
    for token in block.words_if(*_ANCHOR_SIGNS):
        if "id" in token.attrs and (token.type == "attributes" or block.kind == "cell"):
            yield str(token.attrs["id"]), token.info == "html"


def _written(number: int, kind: str) -> str:
    """As HTML's <ol type> asks."""
    if kind in ("a", "A") and 0 < number <= 26:
        return chr(ord(kind) + number - 1)
    if kind in ("i", "I") and 0 < number < 40:
        roman = "x" * (number // 10) + ",i,ii,iii,iv,v,vi,vii,viii,ix".split(",")[number % 10]
        return roman.upper() if kind == "I" else roman
    return str(number)
