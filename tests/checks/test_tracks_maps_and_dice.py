import pytest

from tests.support import where

BOARD = """
    format: 1
    title: Test
    parts:
      board: {{kind: {kind}, data: board.yaml, layout: board}}
"""
SQUARE = "M{0} 0L{1} 0 {1} 9 {0} 9Z"


def board(shop, kind, data, layers="[]"):
    shop.write("kit.yaml", BOARD.format(kind=kind))
    shop.write("templates/board.yaml", f"size: [300, 300]\nlayers: {layers}")
    shop.write("board.yaml", data)
    return shop


def track(shop, *spaces):
    """The first space is on line 5."""
    lines = "".join(f"  - {{{space}}}\n" for space in spaces)
    return board(shop, "track", f"start: A\nfinish: B\nlength: 20\nspaces:\n{lines}").check()


@pytest.mark.parametrize(
    ("space", "code"),
    [
        ("at: 21, move: 1", "off-board"),
        ("at: 0, move: 1", "off-board"),
        ("at: 9, move: 2", "space-taken"),
        ("at: 2, move: -3", "off-board"),
        ("at: 19, move: 3", "off-board"),
        ("at: 3, move: 0", "range"),
        ("at: 3, draw: puns", "reference"),
        ("at: 3, mvoe: 1", "unknown-key"),
        ("at: three, move: 1", "wrong-type"),
    ],
)
def test_a_faulty_space(shop, space, code):
    error = track(shop, "at: 9, move: 1", space).error
    assert (error["code"], where(error)) == (code, ("board.yaml", 6))


def test_moves_to_the_start_and_the_finish_and_chains_are_fine(shop):
    assert track(shop, "at: 2, move: -2", "at: 19, move: 2", "at: 16, move: '3'").problems == []


@pytest.mark.parametrize("length", [2, 3, 5])
def test_a_loop_of_any_length_names_its_spaces(shop, length):
    loop = [4 + 2 * step for step in range(length)]
    spaces = [f"at: {at}, move: {to - at}" for at, to in zip(loop, [*loop[1:], 4], strict=True)]
    error = track(shop, "at: 1, move: 3", *spaces).error
    assert error["message"] == f"spaces {' -> '.join(map(str, [*loop, 4]))} make an endless loop"


def test_a_wall_of_back_moves_hides_the_finish_unless_a_move_leaps_it(shop):
    wall = [f"at: {at}, move: -7" for at in range(10, 16)]
    assert "spaces 10 to 15" in track(shop, *wall).error["message"]
    assert track(shop, *wall, "at: 9, move: 8").problems == []


def regions(*names):
    return "regions:\n" + "".join(
        f"  - {{name: {name}, outline: {SQUARE.format(x, x + 9)}}}\n" for name, x in names
    )


def test_a_map_with_a_repeat_or_an_island(shop):
    error = board(shop, "map", regions(("Kent", 0), ("KENT", 9))).check().error
    assert (error["code"], where(error)) == ("duplicate", ("board.yaml", 3))
    apart = regions(("Kent", 0), ("Essex", 9), ("Man", 50))
    error = board(shop, "map", apart).check().error
    assert (error["code"], where(error)) == ("unreachable", ("board.yaml", 4))
    assert board(shop, "map", apart + "links: [{between: [Man, Kent]}]").check().problems == []


def test_a_map_too_small_for_the_class(shop):
    board(shop, "map", regions(("Kent", 0), ("Essex", 9)))
    shop.edit("kit.yaml", "parts:", "class: {split: {groups: 1, map: board}}\nparts:")
    assert shop.check("--students", "2").problems == []
    assert shop.check("--students", "3").error["code"] == "too-few-regions"


def test_labels_that_collide_are_a_warning(shop):
    run = board(shop, "map", regions(("Kent", 0)), "[{text: Kent}, {text: Essex}]").check()
    assert [warning["code"] for warning in run.warnings] == ["collision"]


@pytest.mark.parametrize(
    ("rolls", "said"),
    [
        (["2-5", "8-12"], "no row is for 6-7"),
        (["2-7", "7-12"], "overlap"),
        (["2-6", "7-13"], "13 cannot be thrown"),
        (["2-6", "12-7"], "not a roll"),
    ],
)
def test_a_faulty_dice_table(shop, rolls, said):
    shop.document("x", "data: {d: {file: d.yaml, expect: {dice: wool}}}")
    shop.write(
        "d.yaml", "wool:\n  dice: 2d6\n  rows:\n" + "".join(f"    - roll: {r}\n" for r in rolls)
    )
    error = shop.check().error
    assert said in error["message"]
    assert where(error) in [("d.yaml", 4), ("d.yaml", 5)]


def test_a_dice_table_that_a_deck_lacks_is_named_without_its_records(shop):
    error = shop.deck(more="expect: {dice: [wool]}").check().error
    assert (error["code"], error["hint"]) == ("reference", "Check the path's spelling.")
