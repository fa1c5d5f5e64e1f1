"""What items mean to a screen reader: their place in a document, or the words that they show."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator.drawing.items import Face, Group, Item, Role, Stamp, TextLine

# A reader passes over it.
DECORATION = Role("Artifact")
# In ems: a line that lies further below the last than this starts a new paragraph.
_PARAGRAPH_GAP = 1.7


def described(face: Face, words: str | None) -> Face:
    """As one picture. With "" it is decoration, and with None it still needs a description."""
    role = DECORATION if words == "" else Role("Figure", words and " ".join(words.split()))
    return replace(face, items=[Group(face.items, role=role)])


def words_of(items: Iterable[Item]) -> str:
    """In the order in which they are drawn, with each icon's name."""
    return " ".join("".join(_words(items)).split())


def _words(items: Iterable[Item]) -> Iterator[str]:
    last: TextLine | None = None
    for item in items:
        if isinstance(item, TextLine) and not item.as_outlines:
            is_joined = last and (goes_on(last, item) or last.text.endswith(("-", "\xad")))
            yield item.text if is_joined else f" {item.text}"
            last = item
        elif isinstance(item, Group) and item.role and item.role.is_whole:
            yield f" {item.role.words or ''} "
        elif isinstance(item, Group) or (isinstance(item, Stamp) and not item.wordless):
            yield from (" ", *_words(item.items), " ")


def goes_on(line: TextLine, following: TextLine) -> bool:
    """Whether the second starts where the first ends, as after a change of style."""
    is_level = abs(following.baseline - line.baseline) < line.size / 2
    return is_level and abs(following.x - line.x - line.width) < 0.1


def in_paragraphs(items: Sequence[Item]) -> list[Item]:
    """A layout's texts, each as a paragraph. They are known by their lines' size and spacing."""
    found: list[Item] = []
    paragraph: list[Item] = []
    last: TextLine | None = None
    for item in items:
        if isinstance(item, TextLine):
            is_next = last and 0 <= item.baseline - last.baseline < _PARAGRAPH_GAP * item.size
            if not (last and is_next and item.size == last.size):
                found.append(Group(paragraph := [], role=Role("P")))
            paragraph.append(last := item)
        elif last and not (isinstance(item, Group) and words_of(item.items) and not _is_icon(item)):
            paragraph.append(item)
        elif isinstance(item, Group) and not item.role:
            found.append(replace(item, items=in_paragraphs(item.items)))
            last = None
        else:
            found.append(item)
            last = None
    return found


def _is_icon(group: Group) -> bool:
    return all(isinstance(each, Group) and each.role for each in group.items)
