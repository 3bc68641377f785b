"""A button's command, filled in from its form."""

import pytest

from bridge.problems import ProblemError
from tests.play.ships import CAPTAIN, PILOT

BOARD = {"kind": "board", "ship": "ours", "target": "foe", "id": "7"}


def test_fields_are_trimmed_listed_and_left_out_when_empty(game):
    officers = [("officers[]", CAPTAIN), ("officers[]", PILOT)]
    game.press(BOARD, ("size", " 2 "), ("leader", ""), *officers)
    party = game.parties["7"]
    assert (party.able, party.officers, party.leader) == (2, (CAPTAIN, PILOT), None)


def test_a_dotted_name_adds_to_what_the_button_holds_even_under_a_numbered_key(game):
    game.press(BOARD)
    game.go(1)
    resolve = {"kind": "resolve", "combat": "fight", "orders": {"7": {"br_adjustment": 100}}}
    game.press(resolve, ("orders.7.d20", "13"))
    assert (game.attack.d20, game.attack.br) == (13, 108)


@pytest.mark.parametrize(
    ("field", "complaint"),
    [
        (("size", "a few"), "Size: Input should be a valid integer"),
        (("sise", "2"), "Sise: no such key"),
        (("ship.name", "x"), "Ship: Input should be a valid string"),
        (("target[]", "x"), "Target: Input should be a valid string"),
        (("." * 500, "x"), "No such key"),
    ],
)
def test_a_bad_field_is_named_and_changes_nothing(game, field, complaint):
    with pytest.raises(ProblemError, match=complaint):
        game.press(BOARD, field)
    assert game.parties == {}


def test_a_field_cannot_turn_a_player_s_command_into_the_gm_s(game):
    with pytest.raises(ProblemError, match="Only the GM"):
        game.press({"kind": "nudge"}, ("kind", "end_boarding"), by="one")
