"""What workers earn their lords, and the bidding for them when they are scarce."""

from models.sheep_game.realm import Realm


def hiring_fair(realm: Realm) -> None:
    """Rivals offer all but 1 gold of a worker's worth. A lord who may match it keeps half."""
    economy, banned = realm.rules.economy, realm.law == "forbid"
    motions, offer = economy.motions, economy.labour.scarce_gold - 1
    bidders = [f for f in realm.ranked("baron", "monarch") if f.seat not in realm.plan.no_bids]
    for worker in realm.ranked("serf", "retainer"):
        lord, luck = worker.lord, realm.luck(worker)
        rivals = [bidder for bidder in bidders if bidder is not lord]
        assert lord
        wage = (motions.wage_cap if banned else offer) * (lord in bidders)
        if banned:
            runs = not wage or luck.whim < worker.style.fights
            leaves = runs and luck.event > motions.caught
        else:
            leaves = lord not in bidders or luck.whim < 0.5
        if rivals and leaves:
            lord, wage = rivals[int(luck.lot * len(rivals))], offer
            worker.rank, worker.lord = "retainer", lord
        lord.owes += wage
        worker.gold += wage
    if not banned:
        for farmer in realm.ranked("farmer", "knight"):
            farmer.owes += motions.help_gold


def pay_lords(realm: Realm) -> None:
    economy = realm.rules.economy
    gold = economy.labour.scarce_gold if realm.event.scarce else economy.labour.lord_gold
    for family in realm.families:
        if family.lord and family.works:
            family.lord.gold += gold
        elif family.lord:
            due = min(family.sheep, economy.service.knight_due - economy.service.knight_wage)
            family.sheep, family.lord.sheep = family.sheep - due, family.lord.sheep + due
