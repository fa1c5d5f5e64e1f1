"""Invaders: who swears, who fights, and who is struck."""

from models.sheep_game.realm import Family, Realm, Stance


def stance(realm: Realm, family: Family) -> Stance:
    if fixed := realm.plan.stances.get(family.seat):
        return fixed
    luck = realm.luck(family)
    if family.rank == "farmer" and luck.lot < family.style.swears:
        return "swear"
    return "fight" if family.leads or luck.whim < family.style.fights else "home"


def swear(realm: Realm, table: list[Family]) -> None:
    """A baron with a sword to spare makes a knight of a family that has a shield."""
    economy, baron = realm.rules.economy, table[0]
    places = max(len(table) // economy.invaders.families_a_place, 1)
    places -= sum(family.rank in ("knight", "retainer") for family in table)
    gift = economy.service.retainer_gift
    asking = [f for f in table if f.rank == "farmer" and stance(realm, f) == "swear"]
    for family in asking[: max(places, 0)]:
        if baron.swords > 1 and family.shields:
            baron.swords, family.swords = baron.swords - 1, family.swords + 1
            family.rank, family.lord = "knight", baron
        elif family.sheep >= gift:
            family.sheep, baron.sheep = family.sheep - gift, baron.sheep + gift
            baron.swords += family.swords
            family.rank, family.lord, family.swords = "retainer", baron, 0


def score(realm: Realm, fighters: list[Family], lent: int = 0, bonus: int = 0) -> int:
    """The total of a side, with some swords on loan. A natural 1 loses a weapon."""
    combat, total = realm.rules.economy.combat, 0
    for family in fighters:
        family.fought, roll = True, realm.luck(family).battle
        borrows = lent > 0 and not family.swords and not family.works
        lent -= borrows
        total += roll + bonus + combat.sword * bool(family.swords or borrows)
        total += combat.shield * bool(family.shields)
        if roll == combat.death_roll:
            if borrows:
                realm.army -= 1
            elif family.swords:
                family.swords -= 1
            else:
                family.shields = 0
    return total


def defended(realm: Realm) -> int:
    """The table that the ruler joins. A monarch stays at home, and a count is sent anywhere."""
    ruler = realm.ruler
    return ruler.table if ruler.leads else int(ruler.luck[2].lot * len(realm.tables))


def invade(realm: Realm) -> None:
    economy, ruler = realm.rules.economy, realm.ruler
    for table in realm.tables:
        swear(realm, table)
    if realm.law == "geld":
        for family in realm.families:
            family.owes += economy.motions.geld * (not family.works)
        return
    paid_off = realm.laws.get(realm.event.turn - 1) == "geld"
    strength = economy.invaders.after_geld if paid_off else economy.invaders.strength
    led = defended(realm)
    lent = realm.army // len(realm.tables)
    for number, table in enumerate(realm.tables):
        called = (f for f in table if f is not ruler)
        fighters = [f for f in called if f.lord or stance(realm, f) != "home"]
        fighters += [ruler] * (number == led)
        spare = max(table[0].swords - 1, 0)
        total = score(realm, fighters, lent + spare, economy.combat.command * (number == led))
        realm.defences.append(total >= int(strength * len(table)))
        for family in table:
            exposed = not realm.defences[-1] and family.rank not in ("knight", "retainer")
            family.struck = exposed and realm.luck(family).event <= realm.event.odds
