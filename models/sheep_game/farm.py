"""The sums of the mat: event, harvest and flock."""

from models.sheep_game.realm import Family, Realm
from models.sheep_game.rules import share


def harvest(realm: Realm) -> None:
    economy, event = realm.rules.economy, realm.event
    food = economy.living.food_grain
    farmers, serfs = share(economy.tax.crop_to_baron), share(economy.tax.serf_crop)
    # Barons go last, so that the tax is in their barns before any loss comes out.
    for family in reversed(realm.families):
        away = economy.invaders.fighter_crop * family.fought
        away = max(away, economy.labour.retainer_crop * (family.rank == "retainer"))
        crop = realm.rules.crops[realm.luck(family).harvest] + event.crop * family.struck
        crop = max(crop - away, 0)
        rate = serfs if family.rank == "serf" else 0 if family.leads else farmers
        tax = crop * rate.numerator // rate.denominator
        lord = family.lord if family.rank == "serf" else None
        (lord or realm.tables[family.table][0]).grain += tax * family.shires
        spare = (crop - tax - economy.shire.most_seed) * family.shires
        family.grain = max(family.grain + spare - food * (family.rank != "count"), 0)
        if family.struck and event.halve:
            family.sheep //= 2
        if family.struck and family.rank != "serf":
            family.owes += event.levy


def spare_grain(realm: Realm, family: Family) -> int:
    """What is left once the flock is fed. It is less than 0 if the barn is short."""
    return int(family.grain - family.sheep * realm.rules.economy.flock.grain_a_sheep)


def feed(realm: Realm) -> None:
    economy = realm.rules.economy
    eats, sack = economy.flock.grain_a_sheep, economy.exchange.grain_from_gold
    for family in realm.families:
        if family.rank == "count":
            family.owes += economy.living.count_gold
            continue
        # The bank's grain is dear, so it is bought only to save a flock that could grow again.
        saved = min(family.sheep, economy.living.sheep * 3) * eats
        while family.grain < saved and family.gold > family.owes and not realm.event.grain_rate:
            family.gold, family.grain = family.gold - 1, family.grain + sack
        fed = min(family.sheep, family.grain // eats)
        family.grain -= fed * eats
        family.sheep = fed * (1 + economy.flock.lambs_a_sheep)
        if family.works:
            family.sheep += economy.service.wage_sheep - economy.living.food_sheep
        elif family.sheep >= economy.living.sheep:
            family.sheep -= economy.living.sheep
        else:
            family.owes += economy.living.gold
