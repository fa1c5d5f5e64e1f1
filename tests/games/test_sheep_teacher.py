"""The Sheep Game's slides, lesson plans, record, guide and start-here page."""

import re

import pytest
import yaml

from tests.support import ROOT

CONTENT = ROOT / "content" / "sheep-game"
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


def test_the_teachers_paper_takes_five_sheets_and_the_slides_none(usual):
    parts = ("lesson-plans", "class-list", "record", "slides")
    assert [usual.files[part]["sheets"] for part in parts] == [3, 1, 1, 0]
    assert usual.pdf("slides").size() == (960, 540)
    assert usual.files["start-here"]["pages"] == 1


def test_the_slides_run_in_the_order_that_the_plans_name_them(usual):
    lessons, shown, plans = data("lessons"), slides(usual), usual.pdf("lesson-plans")
    titles = []
    for number, lesson in enumerate(lessons["plans"], 1):
        titles.append(f"Lesson {number}")
        for step in lesson["steps"]:
            for name in step.get("slides", []):
                title = lessons["slides"][name].replace("#", str(step.get("turn")))
                assert title in plans.text(2 * number - 2)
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


def test_each_lesson_fills_its_fifty_minutes_and_leaves_time_to_talk(usual):
    for page in (0, 2, 4):
        text = usual.pdf("lesson-plans").text(page).split("Minute by minute")[1]
        starts, ends = zip(*re.findall(r"(\d+)\N{EN DASH}(\d+)", text), strict=True)
        assert ("0", *ends) == (*starts, "50")
        assert int(starts[-1]) <= 45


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
    assert in_order(small.pdf("record").text(), order)


def test_only_the_teacher_sees_who_has_the_easy_sheet(small):
    assert re.search(r"Cy Lee \w+ \w+ Easy sheet", small.pdf("class-list").text())
    assert "easy" not in small.pdf("slides").text().lower()


def test_the_slides_give_this_classs_own_prices(usual, small):
    assert "Merchant 20 gold" in titled(usual, "Trades")[0]
    assert "Merchant 10 gold" in titled(small, "Trades")[0]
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


def test_a_large_print_record_gives_each_lesson_a_page(built):
    pdf = built("sheep-game", "--students=30", "--large-print", "--only=record").pdf("record")
    assert [re.findall(r"Lesson (\d)", pdf.text(page)) for page in range(3)] == [*map(list, "123")]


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
