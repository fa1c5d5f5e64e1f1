"""The count, the monarch, their taxes and the succession."""

from models.sheep_game import market
from models.sheep_game.defence import score
from models.sheep_game.realm import Family, Realm

# The turns whose motions set the count's pay and the royal tax.
PAY, TAX = 1, 3


def elect_count(realm: Realm) -> None:
    count = realm.families[-1]
    market.sell(realm, count, 0, count.grain)
    count.rank, count.sheep = "count", 0
    count.gold += realm.rules.economy.start.count.gold


def upkeep(realm: Realm) -> int:
    costs = realm.rules.economy.realm
    ceiling = costs.cap_base + costs.cap_a_baron * (len(realm.tables) - 1)
    return int(min(len(realm.families) // costs.students_a_gold, ceiling))


def crown(realm: Realm) -> None:
    """The first baron wins. Unless the tax is fixed, it is never one that would ruin the crown."""
    economy, count, monarch = realm.rules.economy, realm.ruler, realm.families[0]
    count.rank, monarch.rank = "farmer", "monarch"
    bought = min(count.gold // 2, economy.start.farmer.sheep // economy.exchange.sheep_from_gold)
    count.gold, count.sheep = count.gold - bought, bought * economy.exchange.sheep_from_gold
    gap = upkeep(realm) - economy.motions.low_tax * (len(realm.tables) - 1)
    if TAX not in realm.plan.laws and realm.law == "low" and gap > economy.realm.cap_base:
        realm.laws[TAX] = "high"


def collect(realm: Realm) -> None:
    economy, ruler = realm.rules.economy, realm.ruler
    motions, law = economy.motions, realm.laws[TAX if ruler.leads else PAY]
    dues = {"barons": economy.tax.count_pay, "everyone": 0, "high": economy.tax.monarch_most}
    for baron in realm.ranked("baron"):
        ruler.gold += market.pay(realm, baron, dues.get(law, motions.low_tax))
    if law in ("everyone", "shared"):
        ruler.gold += motions.table_gold * len(realm.tables)
        for family in realm.families if law == "everyone" else realm.ranked("farmer", "knight"):
            family.sheep = max(family.sheep - motions.family_sheep, 0)


def pay_upkeep(realm: Realm) -> None:
    realm.bills_paid.append(market.pay(realm, realm.ruler, upkeep(realm)) == upkeep(realm))


def contest(realm: Realm) -> None:
    """The heir sits at the first table and the duke at the second. The others toss up."""
    motions = realm.rules.economy.motions
    sides: dict[str, list[Family]] = {"heir": [], "duke": []}
    for family in realm.families:
        luck = realm.luck(family)
        if family.leads or luck.whim < family.style.fights:
            for_heir = family.table == 0 or (family.table > 1 and luck.lot < 0.5)
            sides["heir" if for_heir else "duke"].append(family)
    totals = {
        name: score(realm, side, bonus=motions.lawful * (name == realm.law))
        for name, side in sides.items()
    }
    winner = max(totals, key=lambda name: (totals[name], name == realm.law))
    for family in realm.families:
        won = family in sides[winner]
        family.gold += motions.spoils * won
        family.struck = not won and (family.fought or realm.luck(family).event <= realm.event.odds)
    if winner == "duke":
        realm.families[0].rank, realm.families[1].rank = "baron", "monarch"


def levy(realm: Realm) -> None:
    motions = realm.rules.economy.motions
    for family in realm.families:
        if family.rank != "serf":
            by_wealth = family.gold // motions.wealth_levy
            family.owes += motions.head_levy if realm.law == "head" else by_wealth
