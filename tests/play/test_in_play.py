"""The module sends only the actors in play, and the bridge says which it still needs."""

import pytest

from bridge.problems import ProblemError
from rules.core.clock import GUNNERY


def test_the_ships_of_a_fight_are_watched(game):
    assert game.world.watched() == []
    game.do("board", ship="foe", target="ours", size=4)
    assert {"foe", "ours"} <= set(game.world.watched())


def test_a_ship_that_an_undo_would_write_to_is_watched_after_its_fight(game):
    game.go(1, GUNNERY)
    game.do("damage", ship="foe", hull_before=100, hull_after=80, draws=[70])
    game.end_combat()
    assert (game.leftovers, game.world.watched()) == ([], ["foe"])


def test_a_ship_that_cannot_be_sent_is_named_and_keeps_its_boarders(game):
    game.do("board", id="raiders", ship="ours", target="foe", size=2)
    sheet = game.documents["foe"]
    game.documents["foe"] = {"name": "Reaver", "unsent": "It is too large."}
    game._unsent.add("foe")
    game.do("grant", ship="ours", action="stunt.evade")
    assert "Cannot read Reaver: It is too large." in game.panel()
    with pytest.raises(ProblemError, match="sheet cannot be read"):
        game.do("board", ship="foe", target="ours")
    game.documents["foe"] = sheet
    game._unsent.add("foe")
    game.go(1)
    assert (list(game.parties), bool(game.asked("due"))) == (["raiders"], True)
