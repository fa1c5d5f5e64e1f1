"""The questions that the lessons rest on. Each comparison plays the same dice both ways."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import mean, quantiles
from typing import NamedTuple

from models.sheep_game.defence import defended
from models.sheep_game.game import after, turns
from models.sheep_game.realm import Family, Plan, Realm, Stance
from models.sheep_game.rules import Rules

# The last turns of the second and the third lesson.
LESSON_2, LESSON_3 = 4, 6
FIGHT = {2: "fight"}


class Outcome(NamedTuple):
    """Shares, but for the last two: the cards that suffice in nine classes of ten."""

    serving: float
    serfs: float
    held: float
    bills_paid: float
    never_defaults: float
    has_trade: float
    serf_cards: float
    retainer_cards: float


@dataclass(frozen=True)
class Study:
    rules: Rules
    students: int
    games: int

    def play(self, turn: int, plan: Plan) -> list[Realm]:
        return [after(turn, self.rules, self.students, seed, plan) for seed in range(self.games)]

    @property
    def table(self) -> list[int]:
        """The seats of the second table's farmers, without the count's."""
        table = Realm.deal(self.rules, self.students, 0, Plan()).tables[1]
        return [family.seat for family in table[1:] if family.seat != self.students - 1]

    def all_choose(self, stance: Stance, first: Stance | None = None) -> Plan:
        stances = dict.fromkeys(self.table, stance) | {self.table[0]: first or stance}
        return Plan(FIGHT, stances)

    def outcome(self) -> Outcome:
        """With nothing fixed: service as lesson 3 opens, and the rest as it ends."""
        rows = []
        for seed in range(self.games):
            serfs, retainers, serving = [], [], []
            for realm in turns(self.rules, self.students, seed, Plan()):
                serfs.append(len(realm.ranked("serf")))
                retainers.append(len(realm.ranked("retainer")))
                serving.append(len(realm.ranked("serf", "retainer", "knight")))
                if realm.event.turn == LESSON_3:
                    break
            farmers = self.students - len(realm.tables)
            shares = serving[LESSON_2 - 1] / farmers, serfs[LESSON_2 - 1] / farmers
            crown = mean(realm.bills_paid), all(realm.bills_paid)
            held, trade = mean(realm.defences), bool(realm.trades)
            rows.append((*shares, held, *crown, trade, max(serfs), max(retainers)))
        *columns, serf_cards, retainer_cards = zip(*rows, strict=True)
        cards = (quantiles(column, n=10)[-1] for column in (serf_cards, retainer_cards))
        return Outcome(*map(mean, columns), *cards)

    def serfs(self, stance: Stance) -> float:
        """The share of a table's farmers who are serfs after both invasions, if all choose so."""
        realms, seats = self.play(3, self.all_choose(stance)), self.table
        return mean(realm.families[seat].rank == "serf" for realm in realms for seat in seats)

    def gain(self, seat: int, turn: int, plan: Plan, otherwise: Plan) -> float:
        wealth = [
            mean(realm.wealth(realm.families[seat]) for realm in self.play(turn, each))
            for each in (plan, otherwise)
        ]
        return wealth[0] - wealth[1]

    def shirking(self) -> float:
        """What one family gains by staying home while the rest of its table fights."""
        return self.gain(
            self.table[0], 3, self.all_choose("fight", "home"), self.all_choose("fight")
        )

    def swearing(self, others: Stance) -> float:
        """What one family gains by swearing, over the better of fighting and staying home."""
        swears = self.all_choose(others, "swear")
        free: tuple[Stance, ...] = ("fight", "home")
        return min(
            self.gain(self.table[0], LESSON_3, swears, self.all_choose(others, stance))
            for stance in free
        )

    def bidding(self, law: str) -> float:
        """What a baron gains by making offers for workers after the plague."""
        laws = {LESSON_3: law}
        return self.gain(1, LESSON_3, Plan(laws), Plan(laws, no_bids=frozenset({1})))

    def motion(self, turn: int) -> dict[str, dict[str, float]]:
        """Each group's wealth under each option, less its mean under them all."""
        # A law on pay, tax or land takes a turn or two to tell. The game may end after turn 6.
        end = {1: 2, 2: 3, 3: 5, 4: 6}.get(turn, turn)
        before = self.play(max(turn - 1, 1), Plan())
        wealth: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for option in self.rules.motions[turn]:
            for was, realm in zip(before, self.play(end, Plan({turn: option})), strict=True):
                for voter, family in zip(was.families, realm.families, strict=True):
                    wealth[_group(was, voter, turn)][option].append(realm.wealth(family))
        return {
            group: {
                option: mean(values) - mean(map(mean, options.values()))
                for option, values in options.items()
            }
            for group, options in wealth.items()
        }


def _group(realm: Realm, family: Family, turn: int) -> str:
    if turn == 2 and family.table == defended(realm):
        return "defended table"
    if turn == 7 and family.table < 2:
        return ("heir’s table", "duke’s table")[family.table]
    if family.leads:
        return "monarch" if family.seat == 0 and turn >= 3 else "barons"
    return "workers" if family.works else "farmers"
