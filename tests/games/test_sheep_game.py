import re
from itertools import groupby, product
from pathlib import Path
from string import ascii_uppercase

import pytest
import yaml

from generator.build.loading import load_kits
from generator.kit.files.folders import bundled_kits
from generator.options import Options
from generator.problems import Problems
from generator.regions.adjacency import islands
from tests.support import ROOT, where

CONTENT = ROOT / "content" / "sheep-game"
RANKS = (
    "King or Queen, Prince or Princess, Duke, Count, Baron, Seigneur, Knight, Mint, Armourer,"
    " Merchant, Miller, Mason, Farmer, Apprentice, Retainer, Serf"
).split(", ")
CHILDRENS = "role-sheets mats rank-cards trade-cards bankers-tally battle-form".split()
# The crop from 10 seed, by the roll of three dice.
CROPS = dict(zip(range(3, 19), [9, 10, 20, 30, 40, 50, 60, *[70] * 6, 80, 80, 90], strict=True))
LARGEST = ("--students", "100", "--only", "map")


@pytest.fixture(scope="module")
def a_class(built, two_periods):
    return built("sheep-game", "--roster", two_periods)


@pytest.fixture(scope="module")
def class_of_28(built):
    return built("sheep-game", "--students", "28")


def read_yaml(name):
    return yaml.safe_load((CONTENT / name).read_text(encoding="utf-8"))


def harvest_rows(text, heading, end, figures):
    """A harvest table as printed: each roll's crop, and each crop's other figures."""
    words = text.split(heading)[1].split(end)[0].replace("−", "-").split()
    by_roll, by_crop = {}, {}
    while words:
        # A row may have no roll, but it always has a tax and then a signed figure.
        signed = next(n for n, word in enumerate(words) if word[0] in "+-")
        *roll, crop = words[: signed - 1]
        by_crop[int(crop)] = list(map(int, words[signed - 1 :][:figures]))
        for span in (each.split("–") for each in roll):
            by_roll |= dict.fromkeys(range(int(span[0]), int(span[-1]) + 1), int(crop))
        words = words[signed - 1 + figures :]
    return by_roll, by_crop


def texts(run, teacher):
    files = (
        p
        for p, file in run.files.items()
        if (Path(file["path"]).parent.name == "teacher") == teacher
    )
    return {part: run.pdf(part).text() for part in files if part != "print-everything"}


def only(*parts):
    return [f"--only={part}" for part in parts]


def test_with_no_class_there_is_a_sheet_for_each_rank_and_trade(built):
    run = built("sheep-game", "--paper=a4", *only("role-sheets", "mats"))
    pdf = run.pdf("role-sheets")
    assert run.files["role-sheets"]["pieces"] == len(RANKS)
    assert all(rank in pdf.text(2 * n)[:140] for n, rank in enumerate(RANKS))


@pytest.mark.slow
def test_the_castles_cost_lives_once(class_of_28, shop):
    parts = ("rulebook", "price-charts", "mats", "trade-cards")
    assert not any("137" in class_of_28.pdf(part).text() for part in parts)
    shop.copy("sheep-game").edit("economy.yaml", "cost: 100", "cost: 137")
    after = texts(shop.build(*only(*parts)), teacher=False)
    assert [part for part in parts if "137" not in after[part]] == []
    # The mint's limit is the game's only other 100 gold.
    others = re.findall(r".{0,60}\b100 gold.{0,40}", " ".join(after.values()))
    assert [text for text in others if "castle" in text.lower()] == []


def test_each_student_has_a_sheet_and_no_id_is_printed(a_class, names):
    pdf = a_class.pdf("role-sheets")
    assert len(pdf) == 2 * len(names)
    # Only the back has the student's name and nobody else's.
    backs = [pdf.text(page).replace("- ", "-") for page in range(1, len(pdf), 2)]
    assert sorted(name for name in set(names) for back in backs if name in back) == sorted(names)
    assert all("450" in back and "1588" in back for back in backs)
    assert "9041" not in a_class.pdf("print-everything").text()


def test_sheets_come_in_table_order_with_the_baron_first(class_of_28):
    pdf = class_of_28.pdf("role-sheets")
    fronts = [pdf.text(page) for page in range(0, len(pdf), 2)]
    seats = [re.search(r"Role sheets (\w+) .* Led by ([A-Z]) ", f).group(2, 1) for f in fronts]
    tables = [(table, [rank for _, rank in at]) for table, at in groupby(seats, lambda s: s[0])]
    assert [table for table, _ in tables] == ["A", "B", "C"]
    assert all(ranks == ["Baron"] + ["Farmer"] * (len(ranks) - 1) for _, ranks in tables)


def test_each_sheet_names_its_neighbours_and_every_baron_has_a_frontier(class_of_28):
    pdf = class_of_28.pdf("role-sheets")
    fronts = [pdf.text(page) for page in range(0, len(pdf), 2)]
    assert all("Next to you: " in front for front in fronts)
    assert "Lancashire (your table), Lincolnshire (Table B)" in fronts[1]
    assert "Northumberland (empty)" in fronts[4]
    barons = [front for front in fronts if "Next to your barony" in front]
    assert len(barons) == 3
    assert "barony: Leicestershire and Lincolnshire (Table B); Shropshire" in barons[0]


def test_the_tally_has_no_gold_and_its_back_has_the_tables_battle(class_of_28):
    pdf = class_of_28.pdf("bankers-tally")
    assert "Gold" not in pdf.text(0)
    assert "For all 9, it is 27, or 31 after a geld" in pdf.text(1)
    assert "For all 10, it is 30, or 35 after a geld" in pdf.text(3)
    assert "room for 2 in all" in pdf.text(1)


def test_the_mat_says_how_to_save_a_flock(class_of_28):
    text = class_of_28.pdf("mats").text()
    assert "Buy or borrow grain now" in text
    assert "Only 2 sheep? That flock never grows" in text


def test_a_turn_is_four_steps_and_nine_boxes_and_the_barn_holds_no_seed(class_of_28):
    pdf = class_of_28.pdf("role-sheets")
    baron, farmer = pdf.text(1), pdf.text(3)
    assert (
        "Event Sheep now Harvest Grain in the barn Flock Sheep fed Grain left New flock"
        " Market Deals Sheep Grain Gold"
    ) in farmer
    assert "Start → 7 2 1 Turn" in farmer
    assert "Start → 12 10 3 Turn" in baron
    assert re.findall(r"Turn (\d)", farmer) == list("12345678")


def test_a_class_takes_sixty_sheets_and_each_further_class_forty(class_of_28):
    files = class_of_28.files
    needed = {
        part: file["sheets"]
        for part, file in files.items()
        if not file["optional"] and part not in ("print-everything", "start-here")
    }
    parts = read_yaml("kit.yaml")["parts"]
    assert sum(needed.values()) <= 60
    assert sum(n for part, n in needed.items() if not parts[part].get("shared")) <= 40
    assert needed.keys() >= {*CHILDRENS, "lesson-plans"}
    assert [needed[part] for part in ("role-sheets", "mats")] == [28, 9]
    # Land is written on the sheets, so no lesson needs the deeds that classes share.
    assert files["deeds"]["optional"]
    assert "Shires that we have won" in class_of_28.pdf("role-sheets").text(1)


def test_childrens_paper_says_nothing_of_where_a_rule_came_from(class_of_28):
    for part in (*CHILDRENS, "deeds", "turn-sheet", "spare-roles", "spare-serfs"):
        text = class_of_28.pdf(part).text()
        assert re.findall(r"(?i)\*|1998|house rule|trade a serf|[#\[]", text) == [], part


def test_the_mats_harvest_tables_follow_the_rules_for_every_roll_and_event(class_of_28):
    text = class_of_28.pdf("mats").text()
    free = harvest_rows(text, "Roll Crop Tax Spare grain Baron’s spare", "Serfs", figures=3)
    serf = harvest_rows(text, "Serfs Roll Crop Tax Spare grain", "3 Flock", figures=2)
    events = read_yaml("events.yaml")
    changes = [{0} | {event.get("crop", 0) for event in events[k]} for k in ("turns", "optional")]
    for roll, by_turn, by_card, fought in product(CROPS, *changes, (0, -10)):
        change = by_turn + by_card + fought
        crop = max(CROPS[roll] + change, 0)
        left = crop - 10 - 2
        for (by_roll, by_crop), expected in (
            (free, [crop // 7, left - crop // 7, left]),
            (serf, [crop // 2, left - crop // 2]),
        ):
            # As a child does: find the roll, change its crop, and move to that crop's row.
            assert by_crop[max(by_roll[roll] + change, 0)] == expected, (roll, crop)


def test_the_mats_flock_table_and_prices_follow_the_rules(class_of_28):
    pdf = class_of_28.pdf("mats")
    text = pdf.text()
    halves = re.findall(r"Sheep fed They eat New flock Serf ?’s flock ([\d ]+)", text)
    assert list(map(int, " ".join(halves).split())) == [
        figure for fed in range(21) for figure in (fed, 3 * fed, max(2 * fed - 2, 0), 2 * fed)
    ]
    for price in ("4 sheep 1 gold", "20 grain 1 gold", "1 gold 2 sheep", "1 gold 5 grain"):
        assert price in text
    assert len(pdf) == 1


def test_every_rank_has_cards_and_a_trade_has_room_for_stock(class_of_28):
    ranks, trades = (class_of_28.pdf(part) for part in ("rank-cards", "trade-cards"))
    text = f"{ranks.text()} {trades.text()}"
    assert [rank for rank in RANKS if rank != "Farmer" and rank not in text] == []
    # test_sheep_model.py shows that these are enough.
    assert (text.count("Serf My lord"), text.count("Retainer My lord")) == (8, 6)
    # Each of three barons has two swords to give, and two places.
    assert text.count("Knight My lord") == text.count("give back the sword with 2 gold") == 6
    assert text.count("Cannot repay?") == 6
    assert "Ask the moderator before" not in text
    assert "Run the council" in text
    assert "Pay 14 gold for the realm" in text
    assert "Sheep bought Gold paid Lots sold" in trades.text()
    # A card's words may shrink to fit, but not below body size. The margin's label is 7 pt.
    letters = (c for pdf in (ranks, trades) for page in range(len(pdf)) for c in pdf.letters(page))
    assert min(letter.size for letter in letters if letter.size > 7.1) > 10.4


def test_a_full_boat_pays_about_as_well_as_a_busy_mill(class_of_28):
    text = class_of_28.pdf("trade-cards").text()

    def figure(pattern):
        return int(re.search(pattern, text)[1])

    prices = [1] * 2 + [2] * 3 + [3] * 3 + [4] * 2 + [5]
    lots, lot = figure(r"up to (\d+) lots"), figure(r"A lot is (\d+) sheep")
    paid = lots * lot // figure(r"players only: (\d+) sheep for 1 gold")
    profits = [lots * prices[a + b] - paid for a, b in product(range(6), repeat=2)]
    boat = sum(profit - max(profit, 0) // 10 for profit in profits) / len(profits)
    grain = figure(r"up to (\d+) grain")
    takings = grain // 7 * 6 // figure(r"(\d+) flour for 1 gold")
    mill = takings - grain // figure(r"(\d+) grain for 1 gold")
    assert boat == pytest.approx(mill, rel=0.2)


def test_the_roster_asks_for_the_easy_sheet_which_does_not_say_so(a_class):
    pdf = a_class.pdf("role-sheets")
    (back,) = [page for page in range(len(pdf)) if "Sold" in pdf.text(page)]
    assert "Cy Lee" in pdf.text(back)
    assert "Grain in the barn" in pdf.text(back)
    assert len(pdf.text(back - 1)) < 0.7 * max(len(pdf.text(n)) for n in range(0, len(pdf), 2))
    assert "easy" not in pdf.text().lower()


def test_the_easy_record_gives_no_price_that_an_event_would_change(class_of_28):
    pdf = class_of_28.pdf("spare-roles")
    rows = pdf.text(len(pdf) - 5).split("Shires that we have won")[0]
    assert [rows.count(word) for word in ("We chose", "Sold", "Got", "Paid")] == [8] * 4
    assert not re.search(r"\d (sheep|grain|gold)", rows)


def test_the_mat_has_a_small_classs_prices_and_charges_no_card_twice(class_of_28):
    text = class_of_28.pdf("mats").text()
    assert "Boat 20 (10) Mill 20 (10) Armoury 30 (15)" in text
    assert "Brackets are for a class of under 14" in text
    assert "Skipping Flock? Pay only what your card says" in text


def test_the_bank_buys_only_the_swords_that_the_armourys_gain_counts(class_of_28):
    assert "pays that for swords, but buys no shields" in class_of_28.pdf("trade-cards").text()
    # Six swords at 3, less 9 for metal and 2 for upkeep.
    assert "bank will buy. It gains 7 gold" in class_of_28.pdf("slides").text()


def test_no_conquest_takes_a_familys_home(class_of_28):
    assert "home shire can be raided, but never taken" in class_of_28.pdf("battle-form").text()
    assert "No family can lose its home" in class_of_28.pdf("slides").text()


def test_the_easy_sheets_name_their_columns_of_the_mat_and_the_flocks_limit(class_of_28):
    pdf = class_of_28.pdf("spare-roles")
    farmer, serf, baron = (pdf.text(len(pdf) - back) for back in (5, 3, 1))
    assert "Serf’s flock" in serf.replace(" ’", "’")
    assert "Baron’s spare" in baron
    for back in (farmer, serf, baron):
        assert "Tell the banker any tax" in back
        assert "A shire holds 20 sheep at most" in back


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_in_large_print_every_page_is_named_and_the_mat_takes_two(built, two_periods, paper):
    options = ("--roster", two_periods, "--large-print", "--paper", paper)
    run = built("sheep-game", *options, *only("role-sheets", "mats"))
    pdf = run.pdf("role-sheets")
    pages = [pdf.text(page) for page in range(len(pdf))]
    first = next(n for n, page in enumerate(pages) if "Led by Ольга Ким" in page)
    assert all("Ольга Ким" in page for page in pages[first : first + 6])
    assert len(run.pdf("mats")) == 2


def test_a_classs_name_is_on_its_own_paper_with_clear_space_round_it(a_class):
    for part in ("role-sheets", "bankers-tally", "battle-form", "class-list", "record"):
        pdf = a_class.pdf(part)
        for page in range(min(len(pdf), 2)):
            name = pdf.find("Period 2", page)
            below = (name.left, name.bottom + 2, name.right, name.bottom + 5)
            assert pdf.picture(page).convert("L").crop(below).getextrema()[0] > 240, part
    for part in ("mats", "deeds", "lesson-plans"):
        assert "Period" not in a_class.pdf(part).text()


@pytest.mark.slow
def test_a_newcomer_takes_their_sheet_and_those_that_list_them(class_of_28, shop):
    earlier = Path(class_of_28.files["role-sheets"]["path"]).parent
    dealt = (earlier / "teacher" / "class-list.csv").read_text(encoding="utf-8")
    roster = shop.write("class.csv", f"{dealt}Nova Late\n")
    run = shop.build("--roster", roster, "--since", earlier.parent, kit="sheep-game")
    needed = (part for part, file in run.files.items() if not file["optional"])
    printed = {part: run.files[part]["sheets"] for part in needed if part != "start-here"}
    # Two families live next to the newcomer.
    sheets = {"role-sheets": 1 + 2, "bankers-tally": 1, "class-list": 1}
    assert (run.problems, printed) == ([], sheets)
    assert all("Nova Late" in run.pdf(part).text() for part in printed)


def test_a_newcomer_adds_no_baron_to_the_realms_upkeep(class_of_28, shop):
    # Two tables of a dealt class, grown to 25. Dealt afresh, they would have 3 barons and pay 12.
    listed = Path(class_of_28.files["class-list"]["path"]).with_suffix(".csv")
    rows = [row for row in listed.read_text(encoding="utf-8").splitlines() if ",C," not in row]
    rows += [f"Jo {letter}." for letter in ascii_uppercase[: 26 - len(rows)]]
    roster = shop.write("class.csv", "\n".join(rows))
    run = shop.build("--roster", roster, *only("rank-cards", "class-list"), kit="sheep-game")
    assert "Pay 10 gold for the realm" in run.pdf("rank-cards").text()
    assert "pays the bank 10 gold" in run.pdf("class-list").text()


def test_no_secret_is_on_student_paper(a_class):
    events = read_yaml("events.yaml")
    names = [re.escape(event["name"]) for event in events["turns"][1:] + events["optional"]]
    students, teacher = (" ".join(texts(a_class, teacher).values()) for teacher in (False, True))
    for secret in [r"(?i)\bstor(e|es|ed|ing|age)\b[^.]*\babroad", *names]:
        assert re.search(secret, teacher), secret
        assert not re.search(secret, students), secret


def test_start_here_and_the_one_file_agree_with_the_real_output(a_class):
    everything, start = (a_class.files[part] for part in ("print-everything", "start-here"))
    files = [file for file in a_class.json["files"] if file not in (everything, start)]
    sheets = sum(file["sheets"] for file in files if not file["optional"])
    assert (everything["pages"], start["pages"]) == (2 * sheets, 1)
    assert str(sheets) in a_class.pdf("start-here").text().split()


@pytest.mark.parametrize(
    ("students", "barons", "swords", "upkeep", "regions"),
    [
        (6, 2, 2, 3, 40),
        (25, 3, 6, 12, 40),
        (39, 4, 10, 18, 40),
        (44, 4, 11, 18, 118),
        (100, 10, 25, 42, 118),
    ],
)
def test_the_deal_follows_the_class_size(students, barons, swords, upkeep, regions):
    (kit,) = load_kits(bundled_kits()["sheep-game"], Options(students=students), Problems())
    names, board = kit.names, kit.parts["map"].data
    baronies = [
        [region["name"] for region in group["regions"]] for group in names["deal"]["groups"]
    ]
    assert (len(baronies), names["count_swords"]) == (barons, swords)
    assert names["upkeeps"][barons]["gold"] == upkeep
    assert (len(board.regions), len({n for barony in baronies for n in barony})) == (
        regions,
        students,
    )
    assert max(map(len, baronies)) - min(map(len, baronies)) <= 1
    assert all(len(islands(board.land, barony)) == 1 for barony in baronies)
    for group, barony in zip(names["deal"]["groups"], baronies, strict=True):
        beyond = {name for region in group["regions"] for name in region["neighbours"]}
        assert any(beyond & set(other) for other in baronies if other is not barony)


@pytest.mark.slow
def test_the_whole_island_is_labelled_and_light_ink_takes_two_fifths_at_most(built):
    color = built("sheep-game", *LARGEST, "--only", "slides").pdf("map")
    text = re.sub(r"[\s-]", "", color.text())
    regions = read_yaml("maps/britain.yaml")["regions"]
    assert [r["name"] for r in regions if re.sub(r"[\s-]", "", r["name"]) not in text] == []
    assert len(color) == 9 + 1
    light = built("sheep-game", *LARGEST, "--ink", "light").pdf("map")
    assert sum(map(light.ink, range(9))) <= 0.4 * sum(map(color.ink, range(9)))


def test_one_run_reports_every_slip_at_its_line(shop):
    shop.copy("sheep-game")
    expected = {
        ("economy.yaml", shop.edit("economy.yaml", "roll: 10-15", "roll: 10-14"), "dice-gap"),
        ("economy.yaml", shop.edit("economy.yaml", "roll: 7-9", "roll: 6-9"), "dice-overlap"),
        ("economy.yaml", shop.edit("economy.yaml", "cost: 100", "cost: lots"), "wrong-type"),
        (
            "roles.yaml",
            shop.edit("roles.yaml", "service.knight-due", "service.knight-dew"),
            "reference",
        ),
    }
    assert {
        (*where(error), error["code"]) for error in shop.check("--only", "role-sheets").errors
    } == expected
