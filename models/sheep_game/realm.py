"""A class in play: its families, their dice, and the choices that an experiment fixes."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from models.sheep_game.rules import Event, Rules, nearest, share

Rank = Literal["monarch", "baron", "count", "knight", "farmer", "retainer", "serf"]
Stance = Literal["fight", "home", "swear"]


class Style(NamedTuple):
    """A way of choosing. The first four numbers are chances."""

    arms: float
    fights: float
    swears: float
    backs: float
    flock: int
    grain: int


STYLES = {
    "bold": Style(arms=0.8, fights=0.95, swears=0.05, backs=0.8, flock=10, grain=10),
    "careful": Style(arms=0.3, fights=0.6, swears=0.35, backs=0.2, flock=12, grain=40),
    "selfish": Style(arms=0.0, fights=0.15, swears=0.1, backs=0.5, flock=20, grain=30),
    "hasty": Style(arms=0.5, fights=0.5, swears=0.15, backs=0.5, flock=6, grain=0),
}


class Luck(NamedTuple):
    """A family's dice for a turn. They are rolled ahead, so games of one seed can be compared."""

    harvest: int
    event: int
    battle: int
    wool: int
    whim: float
    lot: float

    @classmethod
    def roll(cls, dice: Random) -> Luck:
        faces = dice.choices(range(1, 7), k=7)
        return cls(sum(faces[:3]), faces[3], faces[4], sum(faces[5:]), dice.random(), dice.random())


@dataclass(eq=False)
class Family:
    seat: int
    table: int
    rank: Rank
    style: Style
    luck: dict[int, Luck]
    sheep: int
    grain: int
    gold: int
    swords: int
    shields: int = 0
    shires: int = 1
    lord: Family | None = None
    # Gold put into trades.
    stake: int = 0
    # These three last for a turn.
    fought: bool = False
    struck: bool = False
    owes: int = 0

    @property
    def works(self) -> bool:
        return self.rank in ("serf", "retainer")

    @property
    def leads(self) -> bool:
        return self.rank in ("baron", "monarch")


@dataclass(frozen=True)
class Plan:
    """What an experiment fixes. The rest is left to each family's style, and to chance."""

    laws: dict[int, str] = field(default_factory=dict)
    # By seat, in every invasion.
    stances: dict[int, Stance] = field(default_factory=dict)
    # The seats of lords who make no offer for workers.
    no_bids: frozenset[int] = frozenset()


@dataclass
class Realm:
    rules: Rules
    plan: Plan
    families: list[Family]
    tables: list[list[Family]]
    laws: dict[int, str]
    event: Event
    army: int
    # Each trade's name, with its backers and what each put in. The first of them runs it.
    trades: dict[str, dict[Family, int]] = field(default_factory=dict)
    defences: list[bool] = field(default_factory=list)
    bills_paid: list[bool] = field(default_factory=list)

    @classmethod
    def deal(cls, rules: Rules, students: int, seed: int, plan: Plan) -> Realm:
        """The first seats are the barons', and the seats go round the tables."""
        dice, start = Random(seed), rules.economy.start
        barons = max(start.least_barons, nearest(students * share(start.baron_share)))
        families = []
        for seat in range(students):
            rank: Rank = "baron" if seat < barons else "farmer"
            goods = vars(getattr(start, rank)).copy()
            goods["grain"] -= rules.economy.shire.most_seed
            style = dice.choice(list(STYLES.values()))
            luck = {event.turn: Luck.roll(dice) for event in rules.events}
            families.append(Family(seat, seat % barons, rank, style, luck, **goods))
        laws = {turn: dice.choice(options) for turn, options in rules.motions.items()} | plan.laws
        tables = [families[table::barons] for table in range(barons)]
        army = nearest(students * share(start.count.sword_share))
        return cls(rules, plan, families, tables, laws, rules.events[0], army)

    @property
    def law(self) -> str:
        return self.laws[self.event.turn]

    @property
    def ruler(self) -> Family:
        return self.ranked("monarch", "count")[0]

    def ranked(self, *ranks: Rank) -> list[Family]:
        return [family for family in self.families if family.rank in ranks]

    def luck(self, family: Family) -> Luck:
        return family.luck[self.event.turn]

    def wealth(self, family: Family) -> float:
        """As the rulebook counts it, less the price of going free, but unrounded."""
        economy = self.rules.economy
        service, exchange = economy.service, economy.exchange
        freedom = service.retainer_to_freeman * family.works
        freedom += service.serf_to_retainer * (family.rank == "serf")
        goods = family.sheep / exchange.sheep_for_gold.no_trades
        goods += family.grain / exchange.grain_for_gold
        arms = family.swords * economy.arms.sword + family.shields * economy.arms.shield
        return float(family.gold + family.stake + goods + arms - freedom)
