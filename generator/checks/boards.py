"""A track can be played to its end, and every region of a map can be reached."""

from generator.checks.records import check_unique
from generator.kit.data.boards import Map, Space, Track
from generator.kit.loaded import Kit
from generator.problems import Problems, Refusal, quoted, suggest
from generator.regions.adjacency import islands
from generator.sources.values import place_of


def check_track(kit: Kit, track: Track, stride: int) -> None:
    """`stride` is the longest move that every player can be counted on to make."""
    decks = list(kit.spec.decks)
    problems = kit.problems
    for name in (track.start, track.finish):
        if not name.strip():
            problems.error("missing-key", "this end has no name", "Name it.", place_of(name))
    taken: dict[int, Space] = {}
    for space in track.spaces:
        if not 1 <= space.at <= track.length:
            message = f"space {space.at} is off the board"
            problems.error("off-board", message, f"Use 1 to {track.length}.", space.place_of("at"))
        elif (first := taken.setdefault(space.at, space)) is not space:
            line = first.place.line if first.place else "?"
            message = f"two things are on space {space.at}: this one, and the one on line {line}"
            problems.error("space-taken", message, "Move one of them.", space.place_of("at"))
        _check_space(space, track, decks, problems)
    moves = {at: space for at, space in taken.items() if space.move}
    _check_way(track, _landings(moves, problems), moves, stride, problems)


def _check_space(space: Space, track: Track, decks: list[str], problems: Problems) -> None:
    if space.draw and space.draw not in decks:
        message = f"there is no deck called {quoted(space.draw)}"
        hint = suggest(space.draw, decks)
        problems.record(Refusal("reference", message, hint, place_of(space.draw), space.draw))
    if space.move is None:
        if not (space.draw or space.text or space.picture):
            hint = 'Give it "text" and "move", or "draw".'
            problems.error("missing-key", f"space {space.at} does nothing", hint, space.place)
        return
    place = space.place_of("move")
    if space.draw:
        message = f"two things are on space {space.at}: a move and a draw"
        problems.error("space-taken", message, "Keep one of them.", place)
    if space.move == 0:
        problems.error("range", "a move of 0 does nothing", "Move forward or back.", place)
    elif 1 <= space.at <= track.length and not 0 <= space.at + space.move <= track.length + 1:
        problems.error(
            "off-board",
            f"a move of {space.move} from space {space.at} leaves the board",
            f"Use a move from {-space.at} to {track.length + 1 - space.at}.",
            place,
        )


def _landings(moves: dict[int, Space], problems: Problems) -> dict[int, int | None]:
    """For each space that moves a piece, where the piece ends up, or None in an endless loop."""
    rests: dict[int, int | None] = {}
    for start in sorted(moves):
        at, trail = start, {}
        while at in moves and at not in rests and at not in trail:
            trail[at] = at + (moves[at].move or 0)
            at = trail[at]
        if at in trail:
            loop = list(trail)[list(trail).index(at) :]
            problems.error(
                "endless-loop",
                f"spaces {' -> '.join(map(str, [*loop, at]))} make an endless loop",
                "Change the move of one of these spaces.",
                moves[at].place_of("move"),
            )
        rests |= dict.fromkeys(trail, None if at in trail else rests.get(at, at))
    return rests


def _check_way(
    track: Track,
    rests: dict[int, int | None],
    moves: dict[int, Space],
    stride: int,
    problems: Problems,
) -> None:
    reached, waiting = {0}, [0]
    while waiting:
        here = waiting.pop()
        for landing in range(here + 1, here + stride + 1):
            rest = rests.get(landing, landing)
            if rest is not None and rest > track.length:
                return
            if rest is not None and max(rest, 0) not in reached:
                reached.add(max(rest, 0))
                waiting.append(max(rest, 0))
    wall = max(reached) + 1
    problems.error(
        "unreachable",
        f"the finish, {quoted(track.finish)}, cannot be reached by moves of 1 to {stride}:"
        f" spaces {wall} to {wall + stride - 1} all send a piece back",
        "Clear one of these spaces, or turn its move forward.",
        moves[wall].place,
    )


def check_map(board: Map, problems: Problems) -> None:
    check_unique([region["name"] for region in board.regions], problems)
    for name in (name for link in board.links for name in link if name not in board.graph):
        message = f"there is no region called {quoted(name)}"
        problems.error("reference", message, suggest(name, board.graph), place_of(name))
    # Free regions cannot be held, so the others must hang together without them.
    for graph in (board.land, board.graph):
        for island in islands(graph, graph)[1:]:
            problems.error(
                "unreachable",
                f"{', '.join(map(quoted, island[:5]))} cannot be reached from the rest of the map",
                'Give it a border with a neighbour, or add a "links" entry between the two.',
                place_of(island[0]),
            )
