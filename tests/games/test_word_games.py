"""The word games' proofs, worked out again here from the cards' records and from the PDFs."""

import csv
import random
import re
from collections import Counter, defaultdict

import pytest
from PIL import ImageStat

from generator.build.loading import check_kits, load_kits
from generator.options import Options
from generator.problems import Problems
from tests.support import ROOT, Workshop, where

KIT = ROOT / "content" / "word-games"
GAMES = {"flash-cards", "bingo", "memory", "loop", "dominoes", "quiz", "describe-it"}
THIRTY_WORDS = (
    "The process by which green plants and some other organisms use energy from sunlight to turn"
    " carbon dioxide and water into glucose, releasing oxygen into the surrounding atmosphere as"
)
# These need examples, or terms without digits.
NEED_MORE = ["Gap-fill", "Crossword", "Word search"]
_chance = random.Random(15)
# The ends of both ranges, the lists at which a bingo card grows, and some in between.
SIZES = [(4, 1), (4, 100), (8, 100), (9, 30), (16, 2), (24, 28), (61, 31), (200, 100)]
SIZES += [(_chance.randint(5, 80), _chance.randint(1, 100)) for _ in range(5)]


def made_up(count):
    return {f"t{n:03}": f"The meaning of d{n:03} alone" for n in range(count)}


def written(folder, rows, header=("Term", "Definition")):
    path = folder / "list.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def left_out(run):
    """The parts that were left out, where those are all the problems."""
    assert {problem["code"] for problem in run.problems} <= {"left-out"}
    return [problem["message"].partition(" will be left out")[0] for problem in run.problems]


def loaded(path, **options):
    problems = Problems()
    kits = load_kits(KIT, Options(data={"words": path}, **options), problems)
    check_kits(kits)
    assert [p.message for p in problems if p.severity != "notice"] == []
    return kits[0]


def by_set(cards):
    sets = defaultdict(list)
    for card in cards:
        sets[card["set"]].append(card)
    return sets


def first_line(squares, order):
    """The call on which a card first has a line, found by playing. None is a free square."""
    side = round(len(squares) ** 0.5)
    lines = [[(r, c) for c in range(side)] for r in range(side)]
    lines += [[(r, c) for r in range(side)] for c in range(side)]
    lines += [[(n, n) for n in range(side)], [(n, side - 1 - n) for n in range(side)]]
    heard = {None}
    for call, term in enumerate(order, 1):
        heard.add(term)
        if any(all(squares[r * side + c] in heard for r, c in line) for line in lines):
            return call
    raise AssertionError("the card never wins")


@pytest.fixture(scope="module", params=SIZES, ids=lambda size: "{}-terms-{}-students".format(*size))
def dealt(request, tmp_path_factory):
    count, students = request.param
    words = made_up(count)
    path = written(tmp_path_factory.mktemp("list"), words.items())
    return loaded(path, students=students, seed=count + students), words


class TestProofs:
    def test_flash_cards_hold_the_list(self, dealt):
        kit, words = dealt
        cards = kit.parts["flash-cards"].data
        assert [(card["term"], card["definition"]) for card in cards] == list(words.items())

    def test_bingo_is_fair_and_has_one_first_winner(self, dealt):
        kit, words = dealt
        if len(words) < 8:
            assert not {"bingo", "call-sheet"} & set(kit.parts)
            return
        order = [row["entry"]["term"] for row in kit.names["calls"]]
        records = kit.parts["bingo"].data
        cards = [tuple(order[n - 1] if n else None for n in card["squares"]) for card in records]
        size = 25 if len(words) >= 24 else 16 if len(words) >= 16 else 9
        assert sorted(order) == list(words)
        assert len(set(cards)) == len(cards) == kit.students
        assert all(len(set(card)) == len(card) == size for card in cards)
        uses = Counter(term for card in cards for term in card)
        assert max(uses[term] for term in words) - min(uses[term] for term in words) <= 1
        wins = [first_line(card, order) for card in cards]
        assert wins == [card["wins_on"] for card in records]
        assert wins.count(min(wins)) == 1

    def test_every_memory_card_has_one_partner(self, dealt):
        kit, words = dealt
        sets, used = by_set(kit.parts["memory"].data), set()
        assert len(sets) * 4 >= kit.students
        for cards in sets.values():
            faces = [card["pair"][card["shows"]] for card in cards]
            terms = set(faces) & set(words)
            assert sorted(faces) == sorted([*terms, *(words[term] for term in terms)])
            used |= terms
        assert used == set(words)

    @pytest.mark.parametrize(("game", "players_a_card"), [("loop", 1), ("dominoes", 4)])
    def test_each_set_is_one_ring_in_the_order_of_the_key(self, dealt, game, players_a_card):
        kit, words = dealt
        term_of = {definition: term for term, definition in words.items()}
        keys = {row["set"]: row["answers"] for row in kit.names["hands"] if row["game"] == game}
        sets = by_set(kit.parts[game].data)
        for number, cards in sets.items():
            following = {card["has"]["answer"]: term_of[card["asks"]["clue"]] for card in cards}
            (start,) = [card["has"]["answer"] for card in cards if card["starts"]]
            walk = [start]
            for _ in cards:
                walk.append(following[walk[-1]])
            assert walk == [*keys[number], start]
            assert len(set(walk)) == len(cards)
        assert {term for key in keys.values() for term in key} == set(words)
        assert len(kit.parts[game].data) * players_a_card >= kit.students

    def test_the_quiz_has_one_right_choice_evenly_spread(self, dealt):
        kit, words = dealt
        cards, letters = kit.parts["quiz"].data, []
        for card in cards:
            assert len(set(card["choices"])) == 4
            meanings = [words[choice] for choice in card["choices"]]
            letters.append("ABCD"[meanings.index(card["asked"])])
        assert sorted(card["asked"] for card in cards) == sorted(words.values())
        assert letters == [row["letter"] for row in kit.names["quiz_key"]]
        assert max(map(letters.count, "ABCD")) - min(map(letters.count, "ABCD")) <= 1
        sheets = zip(
            kit.parts["answer-sheets"].data, kit.parts["answer-sheets"].copies, strict=True
        )
        boxes = Counter(n for sheet, copies in sheets for n in sheet["questions"] * copies)
        assert boxes == dict.fromkeys(range(1, len(words) + 1), kit.students)

    def test_the_words_to_avoid_are_the_definition_less_its_small_words(self, dealt):
        kit, words = dealt
        avoid = {card["answer"]: set(card["avoid"]) for card in kit.parts["describe-it"].data}
        assert avoid == {term: {"meaning", f"d{term[1:]}", "alone"} for term in words}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{{ grid.wins_on }}", "{{ 12 }}", "share the first win"),
        ("{{ grid.squares }}", "{{ grid.squares[:-1] + grid.squares[:1] }}", "twice"),
        ("hand.order[spot // 2]", "hand.order[spot // 3]", "exactly one partner"),
        ("(spot + 1) %", "(spot + 2) %", "breaks at"),
        ("(turn + seed) % 4", "(turn + seed) % 3", "not spread evenly"),
        ("labels.letters[spot]", "labels.letters[3 - spot]", "key disagrees"),
        ("small + answer", "answer", "neither its column"),
    ],
)
def test_the_build_refuses_a_deal_that_breaks_a_proof(shop, old, new, message):
    shop.copy("word-games").edit("tables.yaml", old, new)
    problems = Problems()
    check_kits(load_kits(shop.kit, Options(students=60), problems))
    assert any(message in p.message for p in problems if p.severity == "error")


def test_the_seed_alone_decides_the_cards(tmp_path):
    path = written(tmp_path, made_up(12).items())
    first, other = (loaded(path, students=5, seed=seed) for seed in (1, 2))
    large = loaded(path, students=5, seed=1, large_print=True)
    for game in GAMES - {"flash-cards"}:
        assert first.parts[game].data == large.parts[game].data
        assert first.parts[game].data != other.parts[game].data


def test_a_teachers_own_columns_are_used(tmp_path):
    header = ("Word", "Meaning", "Wrong answers", "Wrong 1", "Words to avoid")
    rows = [
        ("perro", "dog", "wolf; fox", "seal", "bark, pet"),
        ("delta", "The flat land that forms where a river meets the sea", "gorge", "", ""),
        ("gato", "cat", "", "", ""),
        ("pez", "fish", "", "", ""),
    ]
    kit = loaded(written(tmp_path, rows, header))
    choices = {card["asked"]: set(card["choices"]) for card in kit.parts["quiz"].data}
    assert choices["perro"] == {"dog", "wolf", "fox", "seal"}
    assert choices[rows[1][1]] > {"delta", "gorge"}
    avoid = {card["answer"]: card["avoid"] for card in kit.parts["describe-it"].data}
    assert avoid["perro"] == ["bark", "pet"]


def test_players_look_for_the_answers_to_sums(tmp_path):
    kit = loaded(written(tmp_path, [(f"{n} x 7", n * 7) for n in range(2, 12)]))
    assert {row["entry"]["answer"] for row in kit.names["calls"]} == {
        str(n * 7) for n in range(2, 12)
    }


WORDS = made_up(12)


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    shop = Workshop(tmp_path_factory.mktemp("printed"))
    roster = shop.folder / "class.txt"
    roster.write_text("Ada\nBen\nCy\nDot\n", encoding="utf-8")
    path = written(shop.folder, WORDS.items())
    run = shop.build("--data", f"words={path}", "--roster", roster, "--set=title=Rivers", kit=KIT)
    assert left_out(run) == NEED_MORE
    return run


def quiz_cards(pdf):
    """Each card's number, its term by the clue, and its four choices."""
    pattern = r"(\d+) The meaning of d(\d+) alone A ?(t\d+) B ?(t\d+) C ?(t\d+) D ?(t\d+)"
    return [(n, f"t{term}", choices) for n, term, *choices in re.findall(pattern, pdf.text())]


class TestPaper:
    def test_every_part_is_made_under_the_teachers_title(self, printed):
        parts = GAMES | {"call-sheet", "answer-sheets", "answer-key", "start-here"}
        assert set(printed.files) >= parts
        assert all("Rivers" in printed.pdf(part).text() for part in parts)
        assert not re.search(r"--\w|template|\.yaml", printed.pdf("start-here").text())

    def test_each_back_is_behind_its_own_front(self, printed):
        pdf = printed.pdf("flash-cards")
        for index, (term, definition) in enumerate(WORDS.items()):
            page = index // 10 * 2
            (x, y), back = pdf.find(term, page).centre, pdf.find(definition, page + 1).centre
            assert (pdf.size()[0] - x, y) == pytest.approx(back, abs=15)

    def test_the_call_sheet_names_the_winner_of_the_printed_cards(self, printed):
        cards = re.findall(r"(\w+) Card (\d+) ((?:t\d{3} ?){9})", printed.pdf("bingo").text())
        sheet = printed.pdf("call-sheet").text()
        order = [f"t{n}" for n in re.findall(r"d(\d{3})", sheet)]
        wins = sorted((first_line(terms.split(), order), n, name) for name, n, terms in cards)
        assert [name for name, _, _ in cards] == ["Ada", "Ben", "Cy", "Dot"]
        assert wins[0][0] < wins[1][0]
        assert "on call {}, for card {} ({}) alone".format(*wins[0]) in sheet

    def test_the_key_agrees_with_the_quiz(self, printed):
        cards, key = quiz_cards(printed.pdf("quiz")), printed.pdf("answer-key").text()
        assert len(cards) == len(WORDS)
        for number, term, choices in cards:
            assert f" {number} {'ABCD'[choices.index(term)]} {term}" in key

    @pytest.mark.parametrize("game", ["loop", "dominoes"])
    def test_the_key_agrees_with_the_chains(self, printed, game):
        following = dict(re.findall(r"t(\d{3}).*?d(\d{3})", printed.pdf(game).text()))
        section = printed.pdf("answer-key").text().partition(game.capitalize())[2]
        order = re.findall(r"t(\d{3})", section)[: len(WORDS)]
        assert following == dict(zip(order, order[1:] + order[:1], strict=True))

    def test_no_quiz_card_marks_its_answer(self, printed):
        """The four choices differ in nothing but their last two digits."""
        pdf = printed.pdf("quiz")
        picture, looks = pdf.picture(scale=2), defaultdict(list)
        letters = pdf.letters()
        for found in re.finditer(r"([ABCD])t0\d\d", "".join(each.text for each in letters)):
            label, first = letters[found.start()], letters[found.start() + 1]
            box = (label.left - 10, label.top - 10, first.right, label.bottom + 10)
            ink = ImageStat.Stat(picture.crop([round(2 * edge) for edge in box])).mean[0]
            looks[found[1]].append((first.size, first.right - first.left, ink))
        assert [len(each) for each in looks.values()] == [8] * 4
        for alike in looks.values():
            assert all(look == pytest.approx(alike[0], rel=0.015) for look in alike)

    def test_memory_backs_have_no_words_and_a_close_pattern(self, printed):
        pdf = printed.pdf("memory")
        assert pdf.text(1) == ""
        assert pdf.ink(1) > 0.15


class TestLists:
    def build(self, shop, rows, *options, header=("Term", "Definition")):
        path = written(shop.folder, rows, header)
        return shop.build("--data", f"words={path}", "--students=2", *options, kit=KIT)

    def test_terms_alone_make_the_games_that_need_no_definition(self, shop):
        run = self.build(shop, [[term] for term in made_up(9)], header=["Word"])
        assert GAMES & set(run.files) == {"bingo", "describe-it"}
        assert len(left_out(run)) == 11
        assert sum("needs a definition" in problem["message"] for problem in run.problems) == 8
        assert "No Memory this time" in run.pdf("start-here").text()

    def test_a_short_list_says_how_many_more_it_needs(self, shop):
        run = self.build(shop, made_up(5).items(), "--only=bingo")
        assert run.code == 0
        (notice,) = run.problems
        assert "3 more terms" in " ".join(notice["message"].split())

    def test_one_game_brings_only_its_own_papers(self, shop):
        run = self.build(shop, made_up(8).items(), "--only=bingo")
        assert set(run.files) == {"bingo", "call-sheet", "bingo-slides", "start-here"}
        assert "Dominoes" not in run.pdf("start-here").text()

    def test_one_entry_twice_is_an_error_at_both_lines(self, shop):
        run = self.build(shop, [("3 x 4", "12"), ("2 x 6", "12"), ("3 X 4", "12"), ("7 x 7", "49")])
        assert [where(error) for error in run.errors] == [("list.csv", 2), ("list.csv", 4)]

    def test_a_definition_that_gives_its_term_away_is_a_warning(self, shop):
        run = self.build(
            shop, [("moat", "A ditch"), ("keep", "What keeps you")], "--only=flash-cards"
        )
        assert [where(warning) for warning in run.warnings] == [("list.csv", 3)]

    @pytest.mark.parametrize("row", [("long", THIRTY_WORDS * 2), ("w" * 60, "A wide one")])
    def test_an_overlong_text_is_an_error_at_its_own_line(self, shop, row):
        run = self.build(shop, [*made_up(7).items(), row])
        assert {where(error) for error in run.errors} == {("list.csv", 9)}

    @pytest.mark.parametrize("options", [(), ("--large-print", "--ink=bw")])
    def test_thirty_words_fit_every_game(self, shop, options):
        rows = [(f"electromagnetic induction {n}", f"{THIRTY_WORDS} {n}") for n in "abcdefgh"]
        assert left_out(self.build(shop, rows, *options)) == NEED_MORE

    def test_emoji_arabic_and_japanese_fit_large_print(self, shop):
        library = "本をたくさん集めて、だれでも読んだり借りたりできるようにしている建物です。"
        rows = [("図書館", library * 2, ""), ("قلم", "أداة نكتب بها", ""), ("dog", "", "🐕")]
        rows += [("شمس", "نجم يضيء الأرض", "🌞")]
        run = self.build(shop, rows, "--large-print", header=("Term", "Definition", "Emoji"))
        assert (run.errors, run.warnings) == ([], [])
        assert "建物" in run.pdf("describe-it").text()
        assert "だれでも" not in run.pdf("describe-it").text()

    def test_the_kits_own_list_is_thrifty_and_faultless(self, shop):
        run = shop.build("--students=28", kit=KIT)
        assert run.problems == []
        assert "on 38 sheets" in run.pdf("start-here").text()
        assert len(run.pdf("call-sheet")) == 1


@pytest.mark.parametrize("count", [25, 40, 120])
def test_small_bingo_cards_can_be_dealt_from_a_long_list(tmp_path, count):
    path = written(tmp_path, made_up(count).items())
    arguments = "--only", "bingo", "--students", "100", "--set", "bingo-size=3x3"
    run = Workshop(tmp_path).build("--data", f"words={path}", *arguments, kit=KIT)
    assert run.files["bingo"]["pieces"] == 100
