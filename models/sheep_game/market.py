"""Selling, paying, falling into serfdom and buying a way out."""

from models.sheep_game.realm import Family, Realm


def prices(realm: Realm) -> tuple[int, int]:
    """The sheep, and the grain, that fetch 1 gold."""
    exchange = realm.rules.economy.exchange
    sheep = exchange.sheep_for_gold
    usual = sheep.one_trade if "merchant" in realm.trades else sheep.no_trades
    return realm.event.rate or usual, realm.event.grain_rate or exchange.grain_for_gold


def sell(realm: Realm, family: Family, flock: int, grain: int, most: int = 999) -> None:
    """Sells down to that flock and that grain, for at most that much gold."""
    sheep_price, grain_price = prices(realm)
    sacks = min(most, max(family.grain - grain, 0) // grain_price)
    lots = min(most - sacks, max(family.sheep - flock, 0) // sheep_price)
    family.grain -= sacks * grain_price
    family.sheep -= lots * sheep_price
    family.gold += sacks + lots


def pay(realm: Realm, family: Family, due: int) -> int:
    """Sells what it must, and returns what was paid."""
    sell(realm, family, 0, 0, max(due - family.gold, 0))
    paid = min(family.gold, due)
    family.gold -= paid
    return paid


def settle(realm: Realm, family: Family) -> None:
    short = family.owes - pay(realm, family, family.owes)
    family.owes = 0
    if short and family.rank in ("farmer", "knight", "retainer"):
        family.rank, family.swords = "serf", 0
        family.lord = family.lord or realm.tables[family.table][0]
        pay(realm, family.lord, short)


def trade(realm: Realm, family: Family) -> None:
    economy = realm.rules.economy
    sell(realm, family, family.style.flock, family.style.grain)
    family.sheep = min(family.sheep, economy.shire.most_sheep * family.shires)
    while family.gold and family.sheep <= economy.living.sheep * 2 and family.rank != "count":
        family.gold -= 1
        family.sheep += economy.exchange.sheep_from_gold


def buy_arms(realm: Realm) -> None:
    arms = realm.rules.economy.arms
    for table in realm.tables:
        buyers = [f for f in table if realm.luck(f).whim < f.style.arms]
        for family in buyers[: arms.supply]:
            family.shields += pay(realm, family, arms.shield) == arms.shield
        for family in [f for f in buyers if not f.swords][::2][: arms.supply]:
            family.swords += pay(realm, family, arms.sword) == arms.sword


def buy_freedom(realm: Realm, family: Family) -> None:
    """A serf rises as soon as possible. A retainer stays while there may be invaders."""
    service = realm.rules.economy.service
    if not family.lord:
        return
    if family.rank == "serf" and family.gold >= service.serf_to_retainer:
        family.lord.gold += pay(realm, family, service.serf_to_retainer)
        family.rank = "retainer"
    wants = not realm.event.host and realm.luck(family).whim > family.style.swears * 2
    if family.rank == "retainer" and wants and family.gold >= 2 * service.retainer_to_freeman:
        family.lord.gold += pay(realm, family, service.retainer_to_freeman)
        family.rank, family.lord = "farmer", None
