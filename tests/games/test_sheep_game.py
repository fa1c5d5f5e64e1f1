import re
from pathlib import Path

import pytest
import yaml

from generator.build.loading import load_kits
from generator.kit.folders import bundled_kits
from generator.options import Options
from generator.problems import Problems
from generator.regions.adjacency import islands
from tests.support import ROOT, where

CONTENT = ROOT / "content" / "sheep-game"
RANKS = (
    "King or Queen, Prince or Princess, Duke, Count, Baron, Seigneur, Knight, Mint, Armourer,"
    " Merchant, Miller, Mason, Farmer, Apprentice, Retainer, Serf"
).split(", ")
NAMES = [
    "Thảo Nguyễn",
    "Σοφία Παππά",
    "Ольга Ким",
    "ليلى",
    "שרה",
    "Al Li",
    "Al Li",
    "Wilhelmina Van der Berg-Featherstonehaugh",
]


@pytest.fixture(scope="module")
def a_class(built, tmp_path_factory):
    roster = tmp_path_factory.mktemp("roster") / "class.csv"
    rows = "".join(f"{name},{90417 + n}\n" for n, name in enumerate(NAMES))
    roster.write_text(f"Name,Student ID\n{rows}", encoding="utf-8")
    return built("sheep-game", "--roster", roster, "--paper", "a4")


def texts(run, teacher):
    files = (
        p
        for p, file in run.files.items()
        if (Path(file["path"]).parent.name == "teacher") == teacher
    )
    return {part: run.pdf(part).text() for part in files if part != "print-everything"}


def test_with_no_class_there_is_a_sheet_for_each_rank_and_trade(built):
    run = built("sheep-game")
    pdf = run.pdf("role-sheets")
    assert run.files["role-sheets"]["pieces"] == len(RANKS)
    assert all(rank in pdf.text(2 * n)[:140] for n, rank in enumerate(RANKS))
    assert [run.files[part]["pages"] for part in ("map", "start-here")] == [4 + 1, 1]
    assert "Ben Tucker" in run.pdf("rulebook").text()
    assert "57.9%" in run.pdf("price-charts").text()


def test_the_castles_cost_lives_once(built, shop):
    before = texts(built("sheep-game"), teacher=False)
    shop.copy("sheep-game").edit("economy.yaml", "cost: 100", "cost: 137")
    after = texts(shop.build(), teacher=False)
    changed = {part for part in before if before[part] != after[part]}
    assert changed >= {"rulebook", "price-charts", "role-sheets"}
    assert all("137" in after[part] for part in changed)
    # The mint's limit is the game's only other 100 gold.
    others = re.findall(r".{0,60}\b100 gold.{0,40}", " ".join(after.values()))
    assert [text for text in others if "castle" in text.lower()] == []


def test_each_student_has_a_sheet_and_no_id_is_printed(a_class):
    pdf = a_class.pdf("role-sheets")
    assert len(pdf) == 2 * len(NAMES)
    assert [
        name for n, name in enumerate(NAMES) if name not in pdf.text(2 * n).replace("- ", "-")
    ] == []
    assert "450" in pdf.text(1)
    assert "1588" in pdf.text(1)
    assert "9041" not in a_class.pdf("print-everything").text()


def test_no_secret_is_on_student_paper(a_class):
    events = yaml.safe_load((CONTENT / "events.yaml").read_text(encoding="utf-8"))
    names = [re.escape(event["name"]) for event in events["turns"][1:] + events["optional"]]
    students, teacher = (" ".join(texts(a_class, teacher).values()) for teacher in (False, True))
    for secret in [r"(?i)\bstor(e|es|ed|ing|age)\b[^.]*\babroad", *names]:
        assert re.search(secret, teacher), secret
        assert not re.search(secret, students), secret


def test_start_here_and_the_one_file_agree_with_the_real_output(a_class):
    files = dict(a_class.files)
    everything, start = files.pop("print-everything"), files.pop("start-here")
    sheets = sum(file["sheets"] for file in files.values() if not file["optional"])
    assert (everything["pages"], start["pages"]) == (2 * sheets, 1)
    assert str(sheets) in a_class.pdf("start-here").text().split()


def test_published_rules_have_blanks_and_no_house_marks(built):
    printed = texts(built("sheep-game", "--set", "rules=published"), teacher=False)
    assert [part for part, text in printed.items() if "*" in text] == []
    assert "____" in printed["rulebook"]
    assert "*" in built("sheep-game").pdf("rulebook").text()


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
    assert (len(baronies), names["count_swords"], names["realm_upkeep"]) == (barons, swords, upkeep)
    assert (len(board.regions), len({n for barony in baronies for n in barony})) == (
        regions,
        students,
    )
    assert max(map(len, baronies)) - min(map(len, baronies)) <= 1
    assert all(len(islands(board.land, barony)) == 1 for barony in baronies)


def test_every_region_of_the_island_is_labelled_whole(built):
    run = built("sheep-game", "--students", "100", "--only", "map")
    text = re.sub(r"[\s-]", "", run.pdf("map").text())
    regions = yaml.safe_load((CONTENT / "maps" / "britain.yaml").read_text(encoding="utf-8"))[
        "regions"
    ]
    assert [r["name"] for r in regions if re.sub(r"[\s-]", "", r["name"]) not in text] == []
    assert run.files["map"]["pages"] == 9 + 1


@pytest.mark.parametrize("students", ["6", "28", "44"])
def test_the_map_in_light_ink_takes_two_fifths_at_most(built, students):
    options = ("--students", students, "--only", "map", "--ink")
    color, light = (built("sheep-game", *options, ink).pdf("map") for ink in ("color", "light"))
    tiles = range(len(color) - 1)
    assert sum(map(light.ink, tiles)) <= 0.4 * sum(map(color.ink, tiles))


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
