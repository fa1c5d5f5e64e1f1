import pytest

# Twenty letters to a line.
NARROW = "page: {margin: [50, 441, 50, 50], hyphenate: true}"


def lines(shop, text, styles=NARROW, more=""):
    return shop.book(text, styles, more=more).build().pdf("book").lines()


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "one two the construction", ["one two the con-", "struction"]),
        ("de", "und dann die Schafherde", ["und dann die Schaf-", "herde"]),
    ],
)
def test_a_word_is_divided_by_the_kits_language(shop, language, text, expected):
    assert lines(shop, text, more=f"language: {language}") == expected


@pytest.mark.parametrize(
    "word", ["Constantinople", "`construction`", "construction.org", "settlement"]
)
def test_a_name_code_an_address_and_a_keyword_stay_whole(shop, word):
    shop.write("templates/theme.yaml", "keywords: {settlement: {}}")
    assert lines(shop, f"one two three {word}") == ["one two three", word.strip("`")]


def test_a_cards_name_stays_whole_among_german_nouns(shop):
    shop.book("und dann die Schafherde", NARROW, more="language: de")
    shop.edit("kit.yaml", "parts:", "parts:\n  cards: {kind: deck, data: c.csv, front: card}")
    shop.write("c.csv", "name\nSchafherde")
    shop.write("templates/card.yaml", "size: poker\nlayers: []")
    assert shop.build().pdf("book").lines() == ["und dann die", "Schafherde"]


def test_a_soft_hyphen_always_works_and_shows_only_at_a_break(shop):
    text = "re&shy;deal all Con&shy;stan&shy;tinople"
    assert lines(shop, text, "page: {margin: [50, 441, 50, 50]}") == [
        "redeal all Constan-",
        "tinople",
    ]


@pytest.mark.parametrize(
    ("text", "keys"),
    [("Donau\xaddampf\xadschiff", ""), ("internationalisation", "hyphenate: true,")],
)
def test_a_cards_word_is_divided_more_than_once(shop, text, keys):
    layer = f"text: '{{{{ card.text }}}}', {keys} font: code, size: 20, box: [9, 9, 90, 200]"
    card = f"size: poker\nlayers: [{{{layer}}}]"
    found = [w.text for w in shop.deck([text], card).build().pdf().words() if w.size == 20]
    assert len(found) > 2
    assert "".join(found).split("-") == [part.rstrip("-") for part in found]
    assert "".join(found).replace("-", "") == text.replace("\xad", "")


def test_justified_breaks_are_chosen_for_the_whole_paragraph(shop):
    text = "aaaa bbbb cccc dd ee ffffff ggggggg hhhhhhhhhhh iiiiiiii jjjj"
    page = "page: {margin: [50, 441, 50, 50], align: %s}"
    assert lines(shop, text, page % "left")[:2] == ["aaaa bbbb cccc dd ee", "ffffff ggggggg"]
    assert lines(shop, text, page % "justify")[:2] == ["aaaa bbbb cccc dd", "ee ffffff ggggggg"]


def test_words_joined_by_strokes_part_after_one(shop):
    assert lines(shop, "one two discard/burn/pay") == ["one two discard/", "burn/pay"]


def test_a_space_that_cannot_break_stretches_like_the_others(shop):
    shop.book(
        "aa bb&nbsp;cc dd ee ffffffffffffff", "page: {margin: [50, 441, 50, 50], align: justify}"
    )
    pdf = shop.build().pdf("book")
    lefts = [pdf.at(word)[0] for word in ("aa", "bb", "cc", "dd", "ee")]
    assert lefts == pytest.approx([50 + n * (171 - 12.04 - 50) / 4 for n in range(5)], abs=0.2)


def test_a_language_with_no_rules_is_named(shop):
    (warning,) = shop.book("word", NARROW, more="language: xx").check().warnings
    assert warning["code"] == "hyphenate"


def test_a_long_address_is_broken_and_the_words_beside_it_are_not(shop):
    found = lines(
        shop,
        "a `b` https://example.org/aaaaaaaaaaaaaaaaaaaaaaaaaa c simultaneously",
        "page: {margin: [50, 441, 50, 50]}",
    )
    assert found[-1].endswith("simultaneously")
