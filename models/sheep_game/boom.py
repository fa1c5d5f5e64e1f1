"""Empty land and trades."""

from models.sheep_game.realm import Realm
from models.sheep_game.rules import share


def open_land(realm: Realm) -> None:
    """By gift, the monarch favours the lords and their knights. By sale, the richest buy."""
    motions = realm.rules.economy.motions
    for table in realm.tables:
        asking = sorted((f for f in table if not f.works), key=lambda f: realm.luck(f).lot)
        if realm.law == "sale":
            asking = [f for f in asking if f.gold >= motions.least_bid]
            asking.sort(key=lambda family: -family.gold)
        elif realm.law == "gift":
            asking.sort(key=lambda family: (not family.leads, family.rank != "knight"))
        for family in asking[: max(len(table) // motions.families_a_shire, 1)]:
            family.shires += 1
            if realm.law == "sale":
                family.gold -= motions.least_bid
                realm.ruler.gold += motions.least_bid


def open_trades(realm: Realm) -> None:
    """The willing pool their gold for a boat, then a mill, then an armoury."""
    economy = realm.rules.economy
    small = len(realm.families) < economy.classes.small_under
    free = realm.ranked("farmer") + realm.ranked("baron", "knight")
    willing = [f for f in free if realm.luck(f).whim < f.style.backs]
    for name in ("merchant", "miller", "armourer"):
        cost = getattr(economy.trades, name).cost
        cost = int(cost * share(economy.classes.small_cost_share)) if small else cost
        if sum(family.gold for family in willing) < cost:
            return
        backers = realm.trades[name] = {}
        for family in willing:
            if put := min(family.gold, cost - sum(backers.values())):
                backers[family] = put
                family.gold, family.stake = family.gold - put, family.stake + put


def run_trades(realm: Realm) -> None:
    """Each trade is busy, and its backers share the gain, or the loss, by what they put in."""
    economy = realm.rules.economy
    boat, mill, forge = economy.trades.merchant, economy.trades.miller, economy.trades.armourer
    for name, backers in realm.trades.items():
        if name == "merchant":
            price = realm.rules.wool[realm.luck(next(iter(backers))).wool]
            gain = boat.most_lots * price - boat.most_lots * boat.lot_sheep // boat.sheep_a_gold
            tax = int(max(gain, 0) * share(economy.tax.merchant))
            realm.ruler.gold += tax
            gain -= tax + boat.upkeep
        elif name == "miller":
            flour = mill.most_grain // mill.mill.grain * mill.mill.flour
            gain = flour // mill.flour_a_gold - mill.most_grain // mill.grain_a_gold - mill.upkeep
        else:
            lots = forge.master_parts // forge.parts_a_metal // forge.metal.moderator_lot
            gain = forge.master_parts // forge.sword_parts * forge.sword
            gain -= lots * forge.metal.moderator_gold + forge.upkeep
        for family, put in backers.items():
            family.gold = max(family.gold + round(gain * put / sum(backers.values())), 0)
