import random

from hypothesis import given
from hypothesis import strategies as st

from generator.regions.adjacency import islands
from generator.regions.grouping import split

CELLS = [(x, y) for x in range(7) for y in range(6)]
GRID = {
    f"{x},{y}": [f"{a},{b}" for a, b in CELLS if abs(a - x) + abs(b - y) == 1] for x, y in CELLS
}


@given(st.integers(6, 42), st.integers(1, 6), st.integers())
def test_groups_are_connected_and_of_one_size(count, groups, seed):
    def shuffle(names, label):
        return random.Random(f"{seed}{label}").sample(sorted(names), len(GRID))

    found = split(GRID, count, groups, shuffle)
    sizes = [len(group) for group in found]
    assert (len(found), len({name for group in found for name in group})) == (groups, count)
    assert max(sizes) - min(sizes) <= 1
    assert all(len(islands(GRID, group)) == 1 for group in found)
