"""Our line breaker and clusters, held to a compiled library that cannot run in a browser."""

import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st
from unicode_segmentation_rs import graphemes
from unicode_segmentation_rs import line_break_units as library_units

from generator.text.clusters import clusters
from generator.text.unicode_breaks import _table, line_break_units

# One of every class, and more of the commonest.
CHARACTERS = "aZ9   \n.,:!?'\"-/()[}$%+—…´\t\xa0\u200b\u200d\u2060\u0301\ufffc"
CHARACTERS += "א。「ぁー漢가각\u1100\u1161\u11a8🇩🇪👍🏽ก"


def expected_units(text):
    """The library holds any bracket to the word before it. Unicode holds only a narrow one."""
    units = []
    for unit in library_units(text):
        start = 0
        for index, sign in enumerate(unit):
            is_wide = (
                unicodedata.category(sign) == "Ps" and unicodedata.east_asian_width(sign) in "FWH"
            )
            if (
                is_wide
                and len(library_units(unit[:index] + "漢")) > 1
                and not is_after_a_sign(unit[:index])
            ):
                units, start = [*units, unit[start:index]], index
        units.append(unit[start:])
    return units


def is_after_a_sign(text):
    """Such as $ or %, which hold any bracket."""
    return text.rstrip("\u0301\u200d")[-1:] in tuple("$%+")


@settings(max_examples=1500)
@given(st.text(CHARACTERS, min_size=1, max_size=12) | st.text("ab1 .,!'", min_size=1))
def test_lines_break_where_the_library_breaks_them(text):
    assert line_break_units(text) == expected_units(text)


def test_every_run_of_the_table_has_its_class():
    for start in _table()[0]:
        for code in {start, max(start - 1, 0)} - {13, *range(0xD800, 0xE000)}:
            text = "a{0}a 漢{0}漢 1{0}1 {0}{0}".format(chr(code))
            assert line_break_units(text) == expected_units(text), hex(code)


def test_a_letter_keeps_its_marks_and_an_emoji_stays_whole():
    text = "e\u0301 👩🏽‍🚀🇩🇪🇫🇷1️⃣🏴󠁧󠁢󠁷󠁬󠁳󠁿❤️‍🔥🙂‍↔️ กำ கொ \u1100\u1161\u11a8ﾊﾟ"
    assert list(clusters(text)) == graphemes(text, True)
