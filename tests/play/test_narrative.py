"""A narrative combat beside a standard one, on the same scene."""

import pytest

from tests.builders import ship
from tests.play.game import Game
from tests.play.ships import two_ships


def table(narrative_round=1, standard=("a", "b")):
    game = Game(two_ships() | {"a": ship("A", complement=9), "b": ship("B", complement=9)})
    story = {"id": "story", "type": "narrativeStarship", "round": narrative_round, "phase": 2}
    fight = {"id": "fight", "type": "starship", "round": 1, "phase": 0}
    game.now["combats"] = [story | {"ships": ["ours", "foe"]}, fight | {"ships": list(standard)}]
    return game


@pytest.mark.parametrize(
    ("arrangement", "clock"),
    [({}, None), ({"narrative_round": 0}, "fight"), ({"standard": ("ours", "foe")}, "fight")],
    ids=["narrative", "not begun", "in both"],
)
def test_a_ship_in_a_narrative_combat_borrows_no_other_combat_s_clock(arrangement, clock):
    game = table(**arrangement)
    game.do("board", id="raiders", ship="foe", target="ours", size=5)
    assert game.parties["raiders"].combat == clock
