"""What the Sheep Game's lessons rest on, in a few seeded games of its model."""

import pytest

from models.sheep_game.experiments import Study
from models.sheep_game.rules import KIT, Rules

RULES = Rules.read()
USUAL = Study(RULES, students=28, games=40)


def test_a_table_gains_by_fighting_together_but_one_family_by_staying_home():
    assert USUAL.serfs("fight") < USUAL.serfs("home") - 0.15
    assert USUAL.shirking() > 0.5


def test_swearing_is_best_where_the_table_will_not_fight_and_worst_where_it_will():
    study = Study(RULES, students=28, games=120)
    assert study.swearing(others="home") > 0
    assert USUAL.swearing(others="fight") < -1


@pytest.mark.parametrize("turn", RULES.motions)
def test_every_option_has_winners_and_losers(turn):
    groups = USUAL.motion(turn).values()
    for option in RULES.motions[turn]:
        gains = [group[option] for group in groups]
        assert min(gains) < -0.05 < 0.05 < max(gains), option
        assert any(group[option] < max(group.values()) for group in groups), option


@pytest.mark.parametrize("law", RULES.motions[6])
def test_a_lord_gains_by_bidding_for_workers_whatever_the_law(law):
    assert USUAL.bidding(law) > 0.3


@pytest.mark.parametrize(("students", "games"), [(6, 150), (14, 150), (28, 60), (100, 20)])
def test_some_farmers_come_to_serve_and_the_crown_can_usually_pay(students, games):
    outcome = Study(RULES, students, games).outcome()
    assert 0.15 <= outcome.serving <= 0.35
    assert outcome.never_defaults > 0.75


def test_a_class_has_cards_enough_for_nine_games_in_ten():
    outcome = USUAL.outcome()
    assert outcome.serf_cards <= 8
    assert outcome.retainer_cards <= 6


def test_the_model_follows_the_kits_numbers(tmp_path):
    for name in ("economy.yaml", "events.yaml", "councils.yaml"):
        text = (KIT / name).read_text(encoding="utf-8")
        harder = text.replace("strength: {house: 3,", "strength: {house: 9,")
        (tmp_path / name).write_text(harder, encoding="utf-8")
    assert Study(Rules.read(tmp_path), 28, 10).outcome().held < USUAL.outcome().held / 2
