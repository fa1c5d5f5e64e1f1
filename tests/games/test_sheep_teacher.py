"""The Sheep Game's slides, lesson plans, record, guide and start-here page."""

import re

import pytest
import yaml

from tests.support import ROOT

CONTENT = ROOT / "content" / "sheep-game"
SPAN = r"(\d+)\N{EN DASH}(\d+)"
BOXES = "Sheep now,Grain in the barn,Sheep fed,Grain left,New flock,Deals,Sheep,Grain,Gold"


def data(name):
    return yaml.safe_load((CONTENT / f"{name}.yaml").read_text(encoding="utf-8"))


def slides(run):
    """Each slide's words, from its title on."""
    pdf = run.pdf("slides")
    return [re.sub(r"^(Period \d )?The Sheep Game \d+ ", "", pdf.text(n)) for n in range(len(pdf))]


def titled(run, title):
    return [slide for slide in slides(run) if slide.startswith(title)]


def in_order(text, words):
    places = [text.index(word) for word in words]
    return places == sorted(places)


@pytest.fixture(scope="module")
def usual(built):
    return built("sheep-game", "--students", "28")


@pytest.fixture(scope="module")
def small(built, two_periods):
    return built("sheep-game", "--roster", two_periods)


def test_the_teachers_paper_takes_six_sheets_and_the_slides_none(usual):
    parts = ("lesson-plans", "class-list", "record", "slides")
    assert [usual.files[part]["sheets"] for part in parts] == [4, 1, 1, 0]
    assert usual.pdf("slides").size() == (960, 540)
    assert usual.files["start-here"]["pages"] == 1


def test_the_slides_run_in_the_order_that_the_plans_name_them(usual):
    lessons, shown, plans = data("lessons"), slides(usual), usual.pdf("lesson-plans")
    titles = []
    for number, lesson in enumerate(lessons["plans"], 1):
        titles.append(f"Lesson {number}")
        stages = [(None, lesson["opening"])]
        stages += [(turn, data("councils")[turn - 1]["steps"]) for turn in lesson["turns"]]
        for turn, steps in [*stages, (None, lesson["closing"])]:
            for name in (name for step in steps for name in step.get("slides", [])):
                title = lessons["slides"][name].replace("#", str(turn))
                assert title in plans.text(2 * number - (1 if turn else 2))
                titles += [title] * (4 if name == "example" else 1)
    titles.append("Optional events")
    assert [slide[: len(title)] for slide, title in zip(shown[1:], titles, strict=False)] == titles


def test_each_event_has_a_slide_and_any_warning_comes_first(usual):
    events, shown = data("events"), slides(usual)
    for event in events["turns"] + events["optional"]:
        title = f"Turn {event['turn']}: {event['name']}" if "turn" in event else event["name"]
        (number,) = [n for n, slide in enumerate(shown) if slide.startswith(title)]
        assert str(event["year"]) in shown[number]
        assert event.get("warning", "") in shown[number - 1]
        if crop := event.get("crop"):
            assert f"Crop {crop:+}".replace("-", "\N{MINUS SIGN}") in shown[number]


def test_the_worked_turn_fills_the_boxes_of_a_childs_sheet(usual):
    # A roll of 10 grows 70. Tax takes 10, seed 10 and food 2; 7 sheep eat 21, double, and 2 pay.
    values = [7, 2 + 70 - 10 - 10 - 2, 7, 50 - 21, 14 - 2, "Sold 4 sheep for 1 gold", 8, 29, 2]
    last, sheet = titled(usual, "A first turn")[-1], usual.pdf("role-sheets").text(1)
    for box, value in zip(BOXES.split(","), values, strict=True):
        assert f"{box} {value} " in last
        assert box in sheet


def test_each_lesson_fills_its_fifty_minutes_and_half_of_each_turn_is_talk(usual):
    pdf = usual.pdf("lesson-plans")
    for page in range(0, 8, 2):
        found = re.findall(SPAN + r" (\w+)", f"{pdf.text(page)} {pdf.text(page + 1)}")
        starts, ends, steps = zip(*sorted((int(a), int(b), s) for a, b, s in found), strict=True)
        assert (0, *ends) == (*starts, 50)
        assert (steps[0], ends[0], steps[-1]) == ("Hand", 3, "Collect")
    for council in data("councils"):
        minutes = {step["phase"]: step["minutes"] for step in council["steps"]}
        assert sum(minutes.values()) == 20
        assert minutes["choice"] + minutes["council"] >= 10


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_teachers_work_in_a_turn_fits_on_half_a_page(built, paper):
    pdf = built("sheep-game", "--only=lesson-plans", "--paper", paper).pdf("lesson-plans")
    for event, council in zip(data("events")["turns"], data("councils"), strict=True):
        page = (event["turn"] - 1) // 2 * 2 + 1
        top = pdf.find(f"Turn {event['turn']}: ", page).top
        bottom = pdf.find(council["past"][-25:], page).bottom
        assert 0 < bottom - top < pdf.size()[1] / 2


def test_every_turn_has_a_choice_and_a_motion_with_its_numbers(usual):
    choices, motions = titled(usual, "Your choice"), titled(usual, "The council decides")
    for council, choice, motion in zip(data("councils"), choices, motions, strict=True):
        assert all(option["name"] in choice for option in council["choice"]["options"])
        assert all(option["name"] in motion for option in council["motion"]["options"])
        assert len(council["motion"]["options"]) in (2, 3)
        assert re.search(r"\d", motion)
        assert "#" not in choice + motion
    assert "Their strength 9 12 15 18 21 24 27" in titled(usual, "Defend your table")[0]


@pytest.mark.slow
def test_the_published_rules_have_no_motions_or_invaders(built):
    run = built("sheep-game", "--students=28", "--set", "rules=published")
    for part in run.files.keys() - {"print-everything"}:
        ours = r"(?i)\bgeld\b|muster|your table loses|scarce|stay(ed)? home,|wage law"
        assert re.findall(ours, run.pdf(part).text()) == [], part
    for part in ("start-here", "lesson-plans", "moderator-guide"):
        assert "Blanks to fill" in run.pdf(part).text(), part


def test_the_royal_taxs_slide_adds_up_each_option(usual):
    # Two other barons pay 4 or 2 each, and three tables' sheep fetch 2 each.
    sums = "The realm costs 14 gold a turn. A brings 8, B brings 4 and C brings 10."
    motions = titled(usual, "The council decides")
    assert [number for number, slide in enumerate(motions, 1) if sums in slide] == [3]
    assert "C needs the council’s vote" in motions[2]


def test_a_family_sees_what_an_oath_costs_before_it_swears(usual):
    for slide in titled(usual, "Your choice")[1:3]:
        assert "A retainer loses 10 crop every turn" in slide
        assert "A knight pays 1 sheep every turn" in slide
        assert "Either can go free for 2 gold" in slide


def test_going_free_costs_no_wealth(usual):
    assert "Still a retainer, or still a serf −2 or −4" in titled(usual, "Count your wealth")[0]
    assert "take off the price of going free" in usual.pdf("role-sheets").text(1)


def test_land_has_a_number_for_each_table_and_a_rule_for_ties(usual):
    assert "2 for A, 2 for B, 2 for C" in titled(usual, "Empty land")[0]
    assert "Ties roll again" in titled(usual, "The council decides")[3]


def test_no_slide_runs_over_in_large_print(built, usual):
    large = built("sheep-game", "--students=28", "--only=slides", "--large-print")
    assert len(large.pdf("slides")) == len(usual.pdf("slides"))


def test_trades_open_before_the_market():
    phases = [step["phase"] for step in data("councils")[3]["steps"]]
    assert phases[-2:] == ["choice", "market"]


def test_the_famine_takes_its_crop_once_and_limits_the_fixed_price(usual):
    (harvest,) = titled(usual, "Two boxes, then stop")
    (feeding,) = [slide for slide in slides(usual) if "Your harvest is done" in slide]
    assert ("Crop −40" in harvest, "Crop −40" in feeding) == (True, False)
    assert "just what its sheep need, at its own table" in titled(usual, "The council decides")[4]


@pytest.mark.parametrize(
    "part",
    ["lesson-plans", "moderator-guide", "posters", "events", "mats", "rulebook", "price-charts"],
)
def test_shared_paper_is_the_same_for_any_class(usual, small, part):
    assert usual.pdf(part).text() == small.pdf(part).text()


def test_every_list_is_in_the_order_of_the_sheets(small, names):
    plain = [name for name in names if names.count(name) == 1 and name.count(" ") == 1]
    sheets = small.pdf("role-sheets")
    backs = [sheets.text(n) for n in range(1, len(sheets), 2)]
    order = [name for back in backs for name in plain if name in back]
    assert sorted(order) == sorted(plain)
    assert in_order(" ".join(titled(small, "Find your table")), order)
    assert in_order(small.pdf("class-list").text(), order)


def test_only_the_teacher_sees_who_has_the_easy_sheet(small):
    assert re.search(r"Cy Lee \w+ \w+ Easy sheet", small.pdf("class-list").text())
    assert "easy" not in small.pdf("slides").text().lower()


def test_the_slides_give_this_classs_own_prices(usual, small):
    assert "The boat It costs 20 gold" in titled(usual, "Your choice")[3]
    assert "The boat It costs 10 gold" in titled(small, "Your choice")[3]
    assert "14 gold" in titled(usual, "Crown a monarch")[0]


@pytest.mark.parametrize(
    ("students", "shires", "parts"),
    [(28, 39, ()), (100, 117, ("--only", "map", "--only", "slides"))],
)
def test_every_family_is_seated_and_the_rest_of_the_land_is_offered(built, students, shires, parts):
    run = built("sheep-game", "--students", str(students), *parts)
    seats = re.findall(r"\b(?:Baron|Farmer)\b", " ".join(titled(run, "Find your table")))
    (empty,) = titled(run, "Empty land")
    assert (len(seats), max(map(int, re.findall(r"\d+", empty)))) == (students, shires - students)


def test_only_the_guide_says_what_is_ours(usual):
    for part in ("start-here", "slides", "lesson-plans", "class-list", "record", "posters"):
        assert not re.search(r"\*|1998", usual.pdf(part).text()), part
    guide = usual.pdf("moderator-guide").text()
    assert "Sheep in a lot of wool 10 3" in guide
    assert "The monarch collects all taxes owed to the moderator" in guide
    assert "lot of 3 sheep is our ruling: the 1998 fee was for 10 sheep" in guide
    assert not re.search("[*#]", guide)


def test_the_record_has_the_rubric_for_each_exit_sentence(usual):
    lessons, record = data("lessons"), usual.pdf("record").text()
    for lesson in lessons["plans"]:
        assert len(lesson["answers"]) == len(lessons["rubric"])
        assert all(words in record for words in [lesson["exit"], *lesson["answers"]])


@pytest.mark.parametrize("options", [(), ("--large-print",)])
def test_the_record_asks_for_one_line_a_table_and_the_laws(built, options):
    page = built("sheep-game", "--students=30", "--only=record", *options).pdf("record").text(0)
    assert re.findall(r"([A-Z])(?: Serfs: Sworn:){4}", page) == list("ABC")
    assert all(council["motion"]["ask"] in page for council in data("councils"))


def test_start_here_names_what_to_print_in_a_teachers_words(usual):
    text = usual.pdf("start-here").text()
    needed = {part for part, file in usual.files.items() if not file["optional"]}
    assert [part for part in needed - {"start-here"} if f"{part}.pdf" not in text] == []
    assert not re.search(r"--\w|\.yaml|\.md\b", text)


def test_start_here_names_each_class(small):
    page = small.pdf("start-here")
    assert len(page) == 1
    for name in ("1", "2"):
        own = [file for file in small.json["files"] if file.get("class") == name]
        sheets = sum(file["sheets"] for file in own if not file["optional"])
        assert f"Period {name} ({sheets} sheets)" in page.text()
