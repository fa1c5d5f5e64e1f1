"""Whatever the mixture, no word is lost, repeated or overlapped, and every reference is right."""

import re
from itertools import combinations, count

from hypothesis import given
from hypothesis import strategies as st

from tests.support import RED_SQUARE, Workshop

STYLES = """page: {columns: %d, align: %s, margin: 24}, h1: {span: true}, two: {columns: 2},
    left: {float: left, width: 35%%, fill: tint}, right: {float: right, width: 90, padding: 4}"""
# Each @ becomes new words, ^ a footnote, ! an anchor and ? a reference.
SHAPES = [
    *["@", "@ ^ @", "@ ! @ ?", "@ @ @", "- @\n- @ !\n  1. @ ^", "# % !", "## %", "> @ ?"],
    *["::: left\n% !\n:::", "::: right\n% ^\n:::", "![](a.svg){.float-left width=50}\n@"],
    *["::: wide\n@ ^\n:::", "::: two\n@ ^\n\n@ !\n:::", "::: columns\n@ @ ^\n+++\n@ !\n:::"],
    *["| % | % |\n|--|--|\n| @ ^ | % ! |", "::: figure\n![](a.svg){width=60}\n\n% !\n:::"],
    "{{ page_break() }}",
]


class Writer:
    def __init__(self, length):
        self.numbers, self.length, self.notes, self.anchors = count(), length, [], []

    def words(self, many):
        return " ".join(f"w{next(self.numbers)}" for _ in range(many))

    def filled(self, sign):
        if sign[0] == "^":
            self.notes.append(f"[^{len(self.notes)}]: n{len(self.notes)} {self.words(3)}")
            return f"m{len(self.notes) - 1}&nbsp;[^{len(self.notes) - 1}]"
        if sign[0] == "!":
            self.anchors.append(name := f"a{len(self.anchors)}")
            return f"{{#{name}}}{name}"
        if sign[0] == "?":
            name = self.anchors[len(self.anchors) // 2] if self.anchors else "end"
            return f"{name}p{{{{ page_of('{name}') }}}} endp{{{{ page_of('end') }}}}"
        return self.words(self.length if sign[0] == "@" else 2)


@given(
    st.lists(st.tuples(st.sampled_from(SHAPES), st.integers(1, 60)), min_size=6, max_size=24),
    st.integers(1, 3),
    st.sampled_from(["left", "justify"]),
    st.sampled_from([[], [], ["--large-print"], ["--ink=bw"]]),
)
def test_any_mixture(tmp_path_factory, shapes, columns, align, options):
    shop, writer, blocks = Workshop(tmp_path_factory.mktemp("book")), Writer(0), []
    for shape, writer.length in shapes:
        blocks.append(re.sub(r"[@%^?]|!(?!\[)", writer.filled, shape))
    body = "\n\n".join([*blocks, "{#end}end", *writer.notes])
    shop.book(body, STYLES % (columns, align), "size: 7x7in").write("a.svg", RED_SQUARE)
    pdf = shop.build(*options).pdf("book")
    pages = [pdf.words(number) for number in range(len(pdf))]
    found = [(word.text.rstrip(":"), n) for n, words in enumerate(pages, 1) for word in words]
    page_of = dict(reversed(found))
    printed = [text for text, _ in found if re.fullmatch(r"w\d+", text)]
    # A table's header is printed again over a page.
    headers = re.findall(r"w\d+", "".join(re.findall(r".*\n(?=\|--)", body)))
    assert set(printed) == set(re.findall(r"w\d+", body))
    assert all(printed.count(word) == 1 for word in set(printed) - set(headers))
    for text, page in found:
        if quoted := re.fullmatch(r"(a\d+|end)p(\d+)", text):
            assert page_of[quoted[1]] == int(quoted[2])
        if re.fullmatch(r"n\d+", text):
            assert page_of[f"m{text[1:]}"] == page
    for words in pages:
        assert all(54 + 23 < w.left < w.right < 558 - 23 and w.bottom < 648 - 23 for w in words)
        for one, other in combinations(words, 2):
            is_level = one.top < other.bottom - 1 and other.top < one.bottom - 1
            assert not (is_level and one.left < other.right - 1 and other.left < one.right - 1)
