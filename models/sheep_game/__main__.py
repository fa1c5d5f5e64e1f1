"""Prints the tables of docs/sheep-game.md: python -m models.sheep_game [GAMES]"""

import sys

from models.sheep_game.experiments import Study
from models.sheep_game.rules import Rules

SIZES = (6, 10, 14, 20, 24, 28, 34, 44, 60, 100)


def table(head: str, rows: list[list[str]]) -> None:
    names = head.split(", ")
    for row in (names, ["---"] * len(names), *rows):
        print(f"| {' | '.join(row)} |")
    print()


def outcome(study: Study) -> list[str]:
    *shares, serfs, retainers = study.outcome()
    return [str(study.students), *(f"{s:.0%}" for s in shares), f"{serfs:.0f}", f"{retainers:.0f}"]


def choices(study: Study) -> list[str]:
    serfs = study.serfs("fight"), study.serfs("home")
    gains = study.shirking(), study.swearing("fight"), study.swearing("home")
    gains_by_bids = map(study.bidding, study.rules.motions[6])
    return [
        str(study.students),
        *(f"{share:.0%}" for share in serfs),
        *(f"{gain:+.1f}" for gain in (*gains, *gains_by_bids)),
    ]


def motion(study: Study, turn: int) -> list[list[str]]:
    groups = sorted(study.motion(turn).items())
    return [
        [str(turn), option, ", ".join(f"{name} {gains[option]:+.1f}" for name, gains in groups)]
        for option in study.rules.motions[turn]
    ]


def main(games: int = 300) -> None:
    rules = Rules.read()
    studies = [Study(rules, students, games) for students in SIZES]
    table(
        "Class, Serve a lord, Are serfs, Defences held, Crown’s bills paid, Crown never fails,"
        " A trade opens, Serf cards, Retainer cards",
        [outcome(study) for study in studies],
    )
    table(
        "Class, Serfs if all fight, Serfs if none does, Staying home alone,"
        " Swearing if the rest fight, Swearing if they do not, Bidding if free, Bidding if banned",
        [choices(study) for study in studies if study.students in (6, 14, 28, 44, 100)],
    )
    usual = Study(rules, 28, games)
    table("Turn, Option, Gold", [row for turn in rules.motions for row in motion(usual, turn)])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
