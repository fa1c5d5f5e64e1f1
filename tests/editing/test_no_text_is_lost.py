"""Tabs edit old versions of a file that keeps changing. An edit reaches its own card or none."""

import csv
import io
import json
import random
from itertools import count

import pytest
import yaml

from generator.editing.clashes import Clashes
from generator.editing.edits import Edit, edited
from generator.editing.prose import merged
from generator.editing.replacing import Search, places_in, replacement
from generator.editing.saving import Saves, Written
from generator.editing.table_text import TableText
from generator.editing.yaml_text import YamlText
from generator.problems import Refusal


def as_csv(cards):
    writer = csv.DictWriter(text := io.StringIO(), ["name", "text", "cost"])
    writer.writeheader()
    writer.writerows(cards)
    return text.getvalue()


KINDS = {
    "csv": (
        as_csv,
        lambda t: list(csv.DictReader(io.StringIO(t))),
        lambda t: TableText(t, ".csv", 1),
    ),
    "yaml": (
        lambda cards: yaml.dump(cards, sort_keys=False),
        lambda text: yaml.load(text, yaml.BaseLoader),
        lambda text: YamlText(text, False),
    ),
    "json": (
        lambda cards: "[\n" + ",\n".join(f"  {json.dumps(card)}" for card in cards) + "\n]\n",
        json.loads,
        lambda text: YamlText(text, True),
    ),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(12))
def test_random_edits_outside_changes_and_restarts(tmp_path, kind, seed):
    (dump, load, read), chance, path = KINDS[kind], random.Random(seed), tmp_path / "cards"
    words = (f"word{n}" + chance.choice(["", ", and", ": so", ' "x"']) for n in count())

    def new_card():
        return {"name": next(words), "text": next(words), "cost": chance.choice("12")}

    def text():
        return path.read_bytes().decode()

    def save(edit):
        result = edited(text(), read, edit)
        saves.save("", {path: Written(path.read_bytes(), result.text.encode(), result.inverse)})

    def all_words(cards):
        return {word for card in cards for word in card.values() if word.startswith("word")}

    path.write_bytes(dump([new_card() for _ in range(6)]).encode())
    saves, tabs = Saves(), [text()] * 3
    for _ in range(40):
        before, step = load(text()), chance.choice(["outside", "edit", "edit", "look", "other"])
        if step == "outside":
            cards = [dict(card) for card in before]
            cards.insert(chance.randrange(len(cards)), new_card())
            cards.pop(chance.randrange(len(cards)))
            chance.choice(cards)[chance.choice(["name", "text"])] = next(words)
            path.write_bytes(dump(chance.choice([cards, cards[::-1]])).encode())
        elif step == "look":
            tabs[chance.randrange(3)] = text()
        elif step == "edit":
            base = chance.choice(tabs)
            index, key, typed = (
                chance.randrange(len(load(base))),
                chance.choice(["name", "text"]),
                next(words),
            )
            seen, edit = load(base)[index], Edit(base, [(index,)], [((index, key), typed)])
            try:
                save(edit)
            except Clashes as found:
                assert load(text()) == before
                assert (found.clashes[0].mine, found.clashes[0].theirs in all_words(before)) == (
                    typed,
                    True,
                )
                continue
            except Refusal:
                assert (load(text()), seen in before) == (before, False)
                save(Edit(base, edit.records, edit.values, "restore"))
            after = load(text())
            (card,) = (card for card in after if card[key] == typed)
            assert all_words(before) - all_words(after) <= {seen[key]}
            assert card in [
                each | {key: typed} for each in [*before, seen] if each[key] == seen[key]
            ]
        elif chance.random() < 0.3 or not saves.done:
            saves = Saves()
        else:
            inverse = saves.done[-1].files[path].inverse
            own = all_words(load(inverse.base)[route[0]] for route in inverse.records)
            try:
                saves.reverse(
                    saves.done[-1].key, lambda _, now, edit: edited(now, read, edit), False
                )
            except Refusal:
                assert load(text()) == before
                continue
            assert all_words(before) - all_words(load(text())) <= own
            saves.reverse(saves.undone[-1].key, lambda _, now, edit: edited(now, read, edit), True)
            assert load(text()) == before


@pytest.mark.parametrize("seed", range(60))
def test_two_edits_of_one_text_are_both_kept_or_both_shown(seed):
    chance = random.Random(seed)
    base = [[f"w{line}x{n}" for n in range(4)] for line in range(4)]

    def changed(mark):
        lines, at, n = [[*line] for line in base], chance.randrange(4), chance.randrange(4)
        how = chance.choice(["word", "line", "delete"])
        lines[at][n] = mark if how == "word" else lines[at][n]
        lines[at : at + (how == "delete")] = [[mark]] * (how == "line")
        return "\n".join(map(" ".join, lines))

    was, mine, theirs = "\n".join(map(" ".join, base)), changed("MINE"), changed("THEIRS")
    old, own, other = (set(text.split()) for text in (was, mine, theirs))
    try:
        assert set(merged(was, mine, theirs).split()) == (own & other) | ((own | other) - old)
    except Clashes as found:
        assert own - old <= set(found.clashes[0].mine.split())
        assert other - old <= set(found.clashes[0].theirs.split())
        assert own - old <= set(merged(was, mine, theirs, "mine").split())


@pytest.mark.parametrize(
    ("text", "route", "copied"),
    [
        (
            "a:\n  - x: 1  # c\n\n  - x: 2\nb: 3\n",
            ("a", 0),
            "a:\n  - x: 1  # c\n  - x: 1  # c\n\n  - x: 2\nb: 3\n",
        ),
        ("-\n  x: |\n    hi\n\n- y", (0,), "-\n  x: |\n    hi\n-\n  x: |\n    hi\n\n- y"),
        ("- [{id: 4}, {id: 2}]", (0, 1), "- [{id: 4}, {id: 2}, {id: 5}]"),
        (
            '[\r\n {"x": 1},\r\n {"x": 2}\r\n]',
            (1,),
            '[\r\n {"x": 1},\r\n {"x": 2},\r\n {"x": 2}\r\n]',
        ),
    ],
)
def test_a_record_is_copied_and_deleted_by_its_exact_span(text, route, copied):
    read = KINDS["yaml"][2]
    result = edited(text, read, Edit(text, [route], action="copy"))
    assert (result.text, edited(copied, read, result.inverse).text) == (copied, text)


def test_a_file_that_is_held_open_gets_a_remedy_that_fits(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    (path := tmp_path / "a.csv").write_bytes(b"old")
    monkeypatch.setattr(type(path), "replace", refuse)
    with pytest.raises(Refusal) as refused:
        Saves().save("", {path: Written(b"old", b"new", Edit())})
    assert "Excel" in refused.value.problem.hint
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


DECK = "id,name,cost,text\n1,Imp,1,Deal 1.\n2,Bat,2,Fly.\n3,Ogre,2,Smash.\n"


@pytest.mark.parametrize(
    ("now", "saved"),
    [
        ("1,Bat,2,Fly.\n2,Ogre,2,Smash.", "1,Bat,9,Fly.\n2,Ogre,2,Smash."),
        ("1,Bat,2,Swoop.\n2,Ogre,2,Crush.", "1,Bat,9,Swoop.\n2,Ogre,2,Crush."),
        ("2,Bats,2,Fly far.\n3,Ogre,2,Smash.", "2,Bats,9,Fly far.\n3,Ogre,2,Smash."),
        ("1,Imp,1,Deal 1.\n2,Troll,2,Regrow.", None),
    ],
)
def test_an_id_that_has_passed_to_another_card_is_not_followed(now, saved):
    header, edit = "id,name,cost,text\n", Edit(DECK, [(1,)], [((1, "cost"), "9")])
    if saved:
        assert edited(header + now, KINDS["csv"][2], edit).text == header + saved
    else:
        with pytest.raises(Refusal, match="no longer"):
            edited(header + now, KINDS["csv"][2], edit)


def test_a_new_card_is_named_in_its_name_and_keeps_what_cards_share():
    text = "kind,title,text\nAlly,Imp,Deal 1.\nAlly,Bat,Fly."
    added = edited(text, KINDS["csv"][2], Edit(text, [(1,)], action="add"))
    assert added.text == text + "\nAlly,New card,"


def test_words_are_found_across_a_line_and_not_in_an_icon_or_a_colour():
    text = "Pay :wood: for\r\n[Wood]{wood} and old\r\nwood.\r\n"

    def replaced(find, keywords=()):
        places = places_in(Search(find, "timber"), text, None, keywords)
        return edited(text, None, replacement(text, None, places)).text

    assert replaced("wood") == "Pay :wood: for\r\n[Timber]{wood} and old\r\ntimber.\r\n"
    assert replaced("old wood") == "Pay :wood: for\r\n[Wood]{wood} and timber.\r\n"
    assert "{timber}" in replaced("wood", ["wood"])
