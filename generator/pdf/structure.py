"""A document's tags: the tree that a screen reader follows, and the marks that tie it to pages."""

from collections import defaultdict
from itertools import count

from generator.drawing.items import Area, Role
from generator.pdf.canvas import PdfCanvas, text_string

ARTIFACT = "/Artifact BMC"
# These hold other elements only, so words that stand in one are given a paragraph.
_GROUPS = frozenset(["Sect", "Div", "BlockQuote", "Index", "Note"])
# Each sight of one of these is a new element. Any other may go on in the next line or column.
_SINGLE = frozenset(["Figure", "Link"])
_CELLS = ("TD", "TH")


class Element:
    __slots__ = ("by_role", "kids", "kind", "number", "page", "role")

    def __init__(self, role: Role, page: int) -> None:
        self.role, self.kind, self.page, self.number = role, role.kind, page, 0
        # Elements, and what is on a page: its page's place in the book, and the text of a pointer.
        self.kids: list[Element | tuple[int, str]] = []
        self.by_role: dict[Role, Element] = {}


class Structure:
    def __init__(self, pdf: PdfCanvas) -> None:
        self._pdf, self._root = pdf, Element(Role("Document"), 0)
        self._path = [self._root]
        # The place in the book of the page that is being drawn, which a booklet's sheets shuffle.
        self._page = 0
        # By key: the owner of each mark on a page, or of one link.
        self._owners: list[list[Element] | Element] = []
        self._marks: list[Element] = []
        self._links: dict[int, list[Element]] = defaultdict(list)
        self._page_number = 0
        self.is_accessible = True

    def start_page(self, page_number: int, opens_record: bool) -> int:
        """`page_number` is its object's. Gives the page's key in the tree of owners."""
        if opens_record or not self._root.kids:
            self._path = [self._root, self._added(self._root, Role("Sect"))]
        self._page_number, self._marks = page_number, []
        self._owners.append(self._marks)
        return len(self._owners) - 1

    def enter(self, role: Role) -> None:
        parent = self._path[-1]
        if role.page:
            self._page, element = role.page, parent
        elif role.kind in _SINGLE:
            element = self._added(parent, role)
        elif not (element := parent.by_role.get(role)):  # type: ignore[assignment]
            element = parent.by_role[role] = self._added(parent, role)
        self._path.append(element)

    def leave(self) -> None:
        self._path.pop()

    def _added(self, parent: Element, role: Role) -> Element:
        parent.kids.append(element := Element(role, self._page))
        return element

    def mark(self) -> str:
        """The operator that starts some of the current element's content."""
        element = self._path[-1]
        if len(self._path) == 2:
            return ARTIFACT
        if element.kind in _GROUPS:
            element = self._added(element, Role("P"))
        key = len(self._marks)
        element.kids.append((self._page, f"<</Type/MCR/Pg {self._page_number} 0 R/MCID {key}>>"))
        self._marks.append(element)
        return f"/{element.kind}<</MCID {key}>>BDC"

    def note_link(self, area: Area) -> None:
        if self._path[-1].kind == "Link":
            self._links[id(area)].append(self._path[-1])

    def own_link(self, area: Area, annotation: int) -> tuple[int, str | None]:
        """Its key in the tree of owners, and its words."""
        noted = self._links[id(area)]
        element = noted.pop(0) if noted else self._added(self._path[-1], Role("Link"))
        pointer = f"<</Type/OBJR/Pg {self._page_number} 0 R/Obj {annotation} 0 R>>"
        element.kids.append((element.page, pointer))
        self._owners.append(element)
        return len(self._owners) - 1, element.role.words

    def finish(self) -> int:
        """The number of the tree's object."""
        pdf = self._pdf
        _in_order(self._root)
        elements = _all(self._root)
        _level_headings(elements)
        _unnest_paragraphs(elements)
        for table in (each for each in elements if each.kind == "Table"):
            self.is_accessible &= _square(table)
        tree, elements = pdf.reserve(), _all(self._root)
        for element in elements:
            element.number = pdf.reserve()
        self._write(self._root, tree)
        owners = (
            f"{key}[{_references(each)}]" if isinstance(each, list) else f"{key} {each.number} 0 R"
            for key, each in enumerate(self._owners)
        )
        notes = "".join(f"({_id(e)}){e.number} 0 R" for e in elements if e.kind == "Note")
        pdf.put(
            tree,
            f"<</Type/StructTreeRoot/K {self._root.number} 0 R/ParentTree<</Nums[{' '.join(owners)}"
            f"]>>/ParentTreeNextKey {len(self._owners)}/IDTree<</Names[{notes}]>>>>",
        )
        return tree

    def _write(self, element: Element, parent: int) -> None:
        role, kids = element.role, element.kids
        inside = " ".join(
            [kid[1] if isinstance(kid, tuple) else f"{kid.number} 0 R" for kid in kids]
        )
        more = f"/ID({_id(element)})" if role.kind == "Note" else ""
        if role.kind == "Figure":
            more = f"/Alt{text_string(role.words)}" if role.words else ""
            self.is_accessible &= bool(role.words)
        elif role.kind == "Span" and role.words:
            more = f"/ActualText{text_string(role.words)}"
        elif role.heads or role.spans != (1, 1):
            scope = f"/Scope/{role.heads}" if role.heads else ""
            more = f"/A<</O/Table{scope}/RowSpan {role.spans[0]}/ColSpan {role.spans[1]}>>"
        self._pdf.put(element.number, f"<</S/{element.kind}/P {parent} 0 R/K[{inside}]{more}>>")
        for kid in kids:
            if isinstance(kid, Element):
                self._write(kid, element.number)


def _id(note: Element) -> str:
    return f"note-{note.number:08}"


def _references(elements: list[Element]) -> str:
    return " ".join([f"{element.number} 0 R" for element in elements])


def _in_order(element: Element) -> bool:
    """Sorts what is in it by page, and drops what is empty. False if it is then empty itself."""
    kids = element.kids = [kid for kid in element.kids if isinstance(kid, tuple) or _in_order(kid)]
    if kids and element.kind != "Document":
        kids.sort(key=_page_of)
        element.page = _page_of(kids[0])
    return bool(kids) or element.kind in _CELLS


def _page_of(kid: Element | tuple[int, str]) -> int:
    return kid[0] if isinstance(kid, tuple) else kid.page


def _all(root: Element) -> list[Element]:
    """In the order that they are read."""
    found, waiting = [], [root]
    while waiting:
        found.append(element := waiting.pop())
        waiting += [kid for kid in reversed(element.kids) if type(kid) is Element]
    return found


def _level_headings(elements: list[Element]) -> None:
    """The first is of level 1 and none skips a level, whatever sizes the writer chose."""
    above: list[str] = []
    for heading in (each for each in elements if each.kind[0] == "H"):
        above = [*(kind for kind in above if kind < heading.kind), heading.kind]
        heading.kind = f"H{len(above)}"


def _unnest_paragraphs(elements: list[Element]) -> None:
    """A layout brings paragraphs of its own, and may stand alone or among other words."""
    for element in (each for each in elements if each.kind in ("P", "Link") or each.kind[0] == "H"):
        inner = [kid for kid in element.kids if isinstance(kid, Element) and kid.kind == "P"]
        if inner and element.kind == "P" and all(isinstance(kid, Element) for kid in element.kids):
            element.kind = "Div"
        else:
            for kid in inner:
                kid.kind = "Span"


def _square(table: Element) -> bool:
    """Fills short rows with empty cells, as HTML leaves them out. False if two cells overlap."""
    rows, taken = [row for row in table.kids if isinstance(row, Element)], list[tuple[int, int]]()
    slots: set[tuple[int, int]] = set()
    for index, row in enumerate(rows):
        free = (column for column in count() if (index, column) not in slots)
        for down, across in (cell.role.spans for cell in row.kids if isinstance(cell, Element)):
            left = next(free)
            taken += (own := [(index + n, left + m) for n in range(down) for m in range(across)])
            slots.update(own)
    width = max((column + 1 for _, column in slots), default=0)
    for index, row in enumerate(rows):
        row.kids += [Element(Role("TD"), 0) for n in range(width) if (index, n) not in slots]
    return len(taken) == len(slots) and all(index < len(rows) for index, _ in slots)
