"""The grids are listed by a quicker road than the rule that a rehearsal's own grid must pass."""

from itertools import product

from toam.games.risk.rules.slots import is_playable, playable_grids


def test_the_list_has_every_playable_grid_in_order():
    every = map("".join, product("abc", repeat=9))
    assert playable_grids() == tuple(filter(is_playable, every))
