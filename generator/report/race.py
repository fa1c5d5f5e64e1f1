"""Seeded games on a track, to see where pieces land and how long a game takes."""

import random
from collections import Counter
from itertools import accumulate
from typing import Any

from generator.expressions.dice import totals
from generator.kit.data.boards import Track
from generator.kit.loaded import Kit
from generator.kit.models.parts import Simulation
from generator.problems import Refusal
from generator.sources.values import at_path, place_of

# A game that is still going after this many rounds is cut short, and counted as such.
_MOST_ROUNDS = 300
_MOST_MOVES = 1_500_000


def simulate(kit: Kit, track: Track, assumed: Simulation) -> dict[str, Any]:
    try:
        weights = dict(assumed.moves or totals(assumed.dice))
    except ValueError as error:
        raise Refusal("dice", str(error), "Write 2d6, say.", place_of(assumed.dice)) from error
    steps, cumulative = list(weights), list(accumulate(map(float, weights.values())))
    effects = {space.at: _moves_of(kit, space.move, space.draw, assumed) for space in track.spaces}
    dice = random.Random(kit.options.seed)
    landings, rounds, moves = Counter[int](), Counter[int](), 0
    while rounds.total() < assumed.games and moves < _MOST_MOVES:
        places, played, visited = [0] * assumed.players, 0, Counter[int]()
        while max(places) <= track.length and played < _MOST_ROUNDS:
            played += 1
            for player, step in enumerate(
                dice.choices(steps, cum_weights=cumulative, k=len(places))
            ):
                at, fired = places[player] + step, set[int]()
                while step and at not in fired:
                    fired.add(at)
                    at = max(at + dice.choice(effects.get(at, [0])), 0)
                places[player] = at
                visited[player] |= sum(1 << space for space in fired)
        landings.update(
            n for seen in visited.values() for n in range(track.length + 1) if seen >> n & 1
        )
        rounds[played] += 1
        moves += played * assumed.players + track.length
    games, spaces = rounds.total(), track.view()["spaces"]
    return {
        "players": assumed.players,
        "games": games,
        "dice": "" if assumed.moves else assumed.dice,
        "mean_move": sum(step * weight for step, weight in weights.items()) / cumulative[-1],
        "moves": [min(steps), max(steps)],
        "note": assumed.note,
        "minutes_a_round": assumed.minutes_a_round,
        "mean_rounds": sum(count * times for count, times in rounds.items()) / games,
        "unfinished": rounds[_MOST_ROUNDS] / games,
        "rounds": [
            {"label": n, "value": rounds[n] / games} for n in range(min(rounds), max(rounds) + 1)
        ],
        "spaces": [
            s | {"label": s["number"], "value": landings[s["number"]] / games / assumed.players}
            for s in spaces
        ],
    }


def _moves_of(kit: Kit, move: int | None, deck: str, assumed: Simulation) -> list[int]:
    part = kit.parts.get(deck)
    if part is None:
        return [move or 0]
    moves = (next(at_path(card, assumed.card_move), 0) for card in part.data)
    whole = (int(value) if isinstance(value, int) else 0 for value in moves)
    return [value for value, copies in zip(whole, part.copies, strict=True) for _ in range(copies)]
