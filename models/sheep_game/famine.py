"""Grain that changes hands at a table before the sheep are fed."""

from models.sheep_game.farm import spare_grain
from models.sheep_game.realm import Realm


def share_grain(realm: Realm) -> None:
    """A free price lies halfway between what the bank pays now and what it usually asks."""
    economy = realm.rules.economy
    free = (realm.event.grain_rate + economy.exchange.grain_from_gold) // 2
    sack = economy.motions.fixed_grain if realm.law == "fixed" else free
    for table in realm.tables:
        for buyer in table:
            while buyer.gold and spare_grain(realm, buyer) <= -economy.flock.grain_a_sheep * 2:
                seller = max(table, key=lambda family: spare_grain(realm, family))
                if spare_grain(realm, seller) < sack:
                    break
                buyer.gold, buyer.grain = buyer.gold - 1, buyer.grain + sack
                seller.gold, seller.grain = seller.gold + 1, seller.grain - sack
