"""A game, turn by turn."""

from collections.abc import Iterator

from models.sheep_game import boom, crown, defence, famine, farm, labour, market
from models.sheep_game.realm import Plan, Realm
from models.sheep_game.rules import Rules

# What the council's vote sets going, by turn.
BUSINESS = {3: crown.crown, 4: boom.open_land, 6: labour.hiring_fair, 7: crown.contest}
BUSINESS[8] = crown.levy


def turns(rules: Rules, students: int, seed: int, plan: Plan) -> Iterator[Realm]:
    """The same realm, after each turn."""
    realm = Realm.deal(rules, students, seed, plan)
    for realm.event in rules.events:
        _play(realm)
        yield realm


def after(turn: int, rules: Rules, students: int, seed: int, plan: Plan) -> Realm:
    return next(r for r in turns(rules, students, seed, plan) if r.event.turn == turn)


def _play(realm: Realm) -> None:
    event = realm.event
    for family in realm.families:
        family.fought = False
        family.struck = not event.host and realm.luck(family).event <= event.odds
    if business := BUSINESS.get(event.turn):
        business(realm)
    if event.host:
        defence.invade(realm)
    farm.harvest(realm)
    if event.grain_rate:
        famine.share_grain(realm)
    farm.feed(realm)
    if event.turn == crown.PAY:
        market.buy_arms(realm)
        crown.elect_count(realm)
    else:
        labour.pay_lords(realm)
        crown.collect(realm)
    for family in reversed(realm.families):
        market.settle(realm, family)
    if realm.ruler.leads:
        crown.pay_upkeep(realm)
    for family in realm.families:
        was_struck = family.struck and event.levy
        market.trade(realm, family)
        if not was_struck:
            market.buy_freedom(realm, family)
    if event.turn == realm.rules.economy.combat.claims_from_turn:
        boom.open_trades(realm)
    boom.run_trades(realm)
