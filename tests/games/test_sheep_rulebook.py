"""The Sheep Game's rulebook and wall charts, read back from their PDFs."""

import re
from itertools import groupby

import pytest
import yaml

from tests.support import ROOT

CONTENT = ROOT / "content" / "sheep-game"
ECONOMY = yaml.safe_load((CONTENT / "economy.yaml").read_text(encoding="utf-8"))
RULINGS = yaml.safe_load((CONTENT / "rulebook" / "rulings.yaml").read_text(encoding="utf-8"))
BOXES = "Sheep now, Grain in the barn, Sheep fed, Grain left, New flock, Deals, Sheep, Grain, Gold"
PARTS = ("--only=rulebook", "--only=price-charts", "--only=lesson-plans", "--only=rank-cards")
PUBLISHED = ("--set", "rules=published")
A4 = ("--paper", "a4")
# The words before each page reference, and words that must be on that page.
QUOTED = {
    "Turn to": "A turn is four pictures",
    "your own rank": "Ranks",
    "in the index": "Apprentice, ",
    "Use the advanced rules": "Manors and barons",
    "Try the glossary": "Abdicate",
    "a share of the mat": "families share a mat",
    "its own sheet": "A turn is four pictures",
    "Its prices are on": "The bank’s prices",
    "the barons choose": "You are the war leader",
    "that row on the mat": "Crop. You sow",
    "shows what they eat": "grain each",
    "you choose": "three kinds of money",
    "time for votes": "sits on the council",
    "), claims": "Claim it.",
    "and battles": "Say what you want.",
    "your living costs": "These go to the bank",
    "that player’s serf": "You are bound to a lord",
    "an armourer opens": "You make swords",
    "may run a trade": "Only a freeman may",
    "in the table on": "Other barons",
    "build forts and castles": "A mason builds them",
    "win the battle": "Say what you want.",
    "A mason builds them": "You build forts",
    "their fort or castle": "A mason builds them",
    "The whole turn is on": "A turn is four pictures",
}
# The same, for those that only our rules make.
OURS = {"everyone pay and choose": "The council decides who pays"}


def paper(built, *options):
    # With no options, this is the whole build that the other tests share.
    return built("sheep-game", "--students", "28", *(PARTS + options if options else ()))


def body_and_appendix(run):
    """The rules, without the covers and the contents; and the pages that follow them."""
    pdf = run.pdf("rulebook")
    pages = [pdf.text(n) for n in range(2, len(pdf) - 1)]
    end = 1 + max(n for n, page in enumerate(pages) if "Abdicate" in page)
    return " ".join(pages[:end]), " ".join(pages[end:])


def says(text, sentence):
    """Whether the text holds the sentence, with any number for its #."""
    return re.search(re.escape(sentence).replace(r"\#", r"[\d/.]+"), text) is not None


def longest_gap(picture):
    """The tallest blank band between a page's top margin and its footer, in points."""
    inked = picture.convert("L").crop((0, 50, picture.width, picture.height - 50))
    rows = inked.point(lambda grey: 255 * (grey < 250)).getprojection()[1]
    return max((len(list(run)) for has_ink, run in groupby(rows) if not has_ink), default=0)


def test_the_rules_carry_no_marks_or_history(built):
    run = paper(built)
    assert "Ben Tucker" in run.pdf("rulebook").text()
    assert "57.9%" in run.pdf("price-charts").text()
    for text in (body_and_appendix(run)[0], run.pdf("price-charts").text()):
        assert re.findall(r"\*|1998|Domesday|house rule|____", text) == []


def test_every_ruling_is_in_the_rules_and_in_the_appendix(built):
    body, appendix = body_and_appendix(paper(built))
    for ruling in RULINGS.values():
        assert says(body, ruling["house"])
        assert says(appendix, ruling["house"])
        assert "was" not in ruling or says(appendix, f"{ruling['was']} {ruling['house']}")


def test_the_appendix_sets_each_overruled_number_beside_ours(built):
    body, appendix = body_and_appendix(paper(built))
    lot = ECONOMY["trades"]["merchant"]["lot-sheep"]
    assert f"{lot['what']} {lot['published']} {lot['house']}" in appendix
    assert re.search(r"took 1 sheep[^.]*\. Raiders who win take 2 sheep each", appendix)
    assert f"10 sheep. It goes by our lot of {lot['house']} sheep" in appendix
    assert "46 turns, by our own sum" in appendix
    assert "46" not in body
    assert "all taxes" in body
    assert "all taxes" not in appendix
    assert not re.search(r"(?i)\bstor(e|ing|age)\b|abroad for", body + appendix)


def test_the_turn_names_the_nine_boxes_in_order(built):
    run = paper(built)
    pdf, boxes = run.pdf("rulebook"), ".*".join(BOXES.split(", "))
    for page in (pdf.text(4), pdf.text(len(pdf) - 1), run.pdf("price-charts").text(0)):
        assert re.search(boxes, page)
    assert "Farmer 7 2 1 0 Baron 12 10 3 2" in pdf.text(3)


def test_the_examples_follow_the_economy(built, shop):
    before = paper(built).pdf("rulebook").text()
    assert "They eat 21 grain, which leaves 29. Her new flock is 12." in before
    assert "feeds 8 and loses just 2" in before
    assert re.search(r"Wulf becomes a serf.{,300} Serf .{,20}My lord", before)
    assert "The defenders hold, 22 to 20" in before
    shop.copy("sheep-game").edit("economy.yaml", "grain-a-sheep: 3", "grain-a-sheep: 4")
    shop.edit("economy.yaml", "army: 2", "army: 1")
    after = shop.build("--only", "rulebook").pdf("rulebook").text()
    assert "They eat 28 grain, which leaves 22." in after
    assert "feeds 6 and loses just 4" in after
    assert "The raiders win, 20 to 11" in after


def test_the_published_rules_ask_what_the_house_rules_answer(built):
    run = paper(built, *PUBLISHED)
    body, _ = body_and_appendix(run)
    assert [part for part in run.files if "*" in run.pdf(part).text()] == []
    for ruling in RULINGS.values():
        assert not says(body, ruling["house"])
        assert "published" not in ruling or says(body, ruling["published"])
        assert "ask" not in ruling or says(body, f"{ruling['ask']} ____")


@pytest.mark.parametrize("rules", [(), PUBLISHED])
def test_nobody_is_bought_or_traded(built, rules):
    body, _ = body_and_appendix(paper(built, *rules))
    assert not re.search(r"(?i)\b(buy|sell|trade) (a |the |your )?(serf|retainer|service)", body)


@pytest.mark.parametrize("options", [(), A4, PUBLISHED])
def test_no_page_stops_short_or_runs_over(built, options):
    run = paper(built, *options)
    pdf = run.pdf("rulebook")
    assert (len(pdf), len(run.pdf("price-charts"))) == (20 if "--set" in options else 24, 14)
    assert len(run.pdf("lesson-plans")) == 8
    assert [n + 1 for n in range(len(pdf)) if longest_gap(pdf.picture(n)) > 80] == []


@pytest.mark.parametrize("options", [(), (*PUBLISHED, "--booklet")])
def test_large_print_leaves_no_page_a_third_empty(built, options):
    run = built("sheep-game", "--only=rulebook", "--large-print", *options)
    assert run.problems == []


@pytest.mark.parametrize("options", [(), A4, PUBLISHED, ("--large-print",)])
def test_every_quoted_page_holds_what_it_promises(built, options):
    pdf = paper(built, *options).pdf("rulebook")
    text = pdf.text()
    quoted = QUOTED if options == PUBLISHED else QUOTED | OURS
    for lead, there in quoted.items():
        page = re.search(re.escape(lead) + r" \(?page (\d+)", text)[1]
        assert there in pdf.text(int(page) - 1), lead
    assert len(re.findall(r"\bpage \d", text)) == len(quoted)


def test_the_index_leads_to_its_words(built):
    pdf = paper(built).pdf("rulebook")
    index = pdf.text(len(pdf) - 3)
    entries = dict(re.findall(r"([A-Z][a-z ]+), ([\d, –]*\d)", index))
    assert len(entries) > 80
    assert list(entries) == sorted(entries)
    for word in ("Serf", "Knight", "Mason", "Tax", "Levy", "Garrison", "Council", "Sword"):
        for page in re.findall(r"\d+", entries[word]):
            assert word.lower() in pdf.text(int(page) - 1).lower()


@pytest.mark.slow
@pytest.mark.parametrize("options", [(), PUBLISHED + A4])
def test_the_booklets_have_no_blank_page(built, options):
    run = built("sheep-game", "--only=rulebook", "--only=moderator-guide", "--booklet", *options)
    books = [run.pdf("rulebook"), run.pdf("moderator-guide")]
    for side in (pdf.picture(n) for pdf in books for n in range(len(pdf))):
        for left in (0, side.width // 2):
            page = side.crop((left, 0, left + side.width // 2, side.height))
            assert longest_gap(page) < 0.4 * page.height
