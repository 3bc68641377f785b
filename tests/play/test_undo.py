"""Undo and amend, and documents that vanish mid-fight."""

import pytest

from bridge.problems import ProblemError
from rules.core.clock import DAMAGE, GUNNERY
from tests.builders import ship
from tests.play.game import Game
from tests.play.ships import CAPTAIN, OFFICERS, two_ships

ENGINES = {"d20": 10, "d100": [70]}


@pytest.fixture
def game(game):
    game.boarded = game.do("board", id="raiders", ship="foe", target="ours", size=4)
    game.go(1)
    return game


def test_undo_restores_the_sheet_the_weapon_the_heads_and_the_due_card(game):
    step = game.resolve(raiders=ENGINES)
    game.go(1, GUNNERY)
    game.do("undo", step=step)
    state = game.defence("ours")
    assert (game.damage("ours"), state.spent_weapons, state.fallen) == ({}, 0, 0)
    assert game.questions == ["Boarding attacks are due"]
    assert "sabotage the ship" not in game.chat()
    with pytest.raises(ProblemError, match="already been undone"):
        game.do("undo", step=step)


def test_several_steps_are_undone_in_order_down_to_the_icon(game):
    first = game.resolve(raiders=ENGINES)
    game.go(2)
    second = game.resolve(raiders=ENGINES)
    for step, damage in ((second, {"engines": "glitching"}), (first, {}), (game.boarded, {})):
        game.do("undo", step=step)
        assert game.damage("ours") == damage
    assert (game.parties, game.icons("ours"), game.questions) == ({}, [], [])


def test_undoing_out_of_order_asks_and_takes_only_the_steps_that_built_on_it(game):
    first = game.resolve(raiders=ENGINES)
    game.go(2)
    game.resolve(raiders=ENGINES)
    game.do("grant", ship="foe", action="stunt.evade")
    game.do("undo", step=first)
    assert game.damage("ours") == {"engines": "malfunctioning"}
    game.answer("Undo this?", "yes")
    assert (game.damage("ours"), game.icons("foe")) == ({}, ["boosted"])


@pytest.mark.parametrize(("choice", "damage"), [("yes", {}), ("keep", {"engines": "wrecked"})])
def test_a_hand_edit_is_not_overwritten_unasked(game, choice, damage):
    step = game.resolve(raiders=ENGINES)
    game.edit("ours", "condition.engines", "wrecked")
    game.do("undo", step=step)
    assert "engines condition was changed to wrecked" in game.chat()
    game.answer("Undo this?", choice)
    assert (game.damage("ours"), game.defence("ours").fallen) == (damage, 0)


def test_undo_gives_back_resolve_points_and_asks_the_player_again():
    game = Game(two_ships() | {"ours": ship("Skylark", crew=OFFICERS)})
    game.go(1)
    game.do("board", id="raiders", ship="foe", target="ours")
    game.resolve(raiders=20)
    game.do("undo", step=game.answer("Yield", f"{CAPTAIN} defiant 0", by="one"))
    assert (game.stored(CAPTAIN, "hit_points"), game.stored(CAPTAIN, "resolve")) == (40, 8)
    assert game.asked("Yield")


def test_undoing_damage_takes_back_the_condition_that_landed_later_and_no_other(game):
    game.resolve(raiders={"d20": 1, "br_adjustment": 4})
    game.go(1, GUNNERY)
    first = game.do("damage", ship="foe", hull_before=100, hull_after=80, draws=[95])
    game.do("damage", ship="foe", hull_before=80, hull_after=60)
    game.go(1, DAMAGE)
    both = game.damage("foe")
    game.do("undo", step=first)
    assert game.damage("foe") | {"power_core": "glitching"} == both != game.damage("foe")


def test_undoing_the_aftermath_brings_the_boarders_back(game):
    game.do("undo", step=game.end_combat())
    assert (game.icons("ours"), game.parties["raiders"].combat) == (["boarded"], None)


def test_undoing_an_attack_after_the_combat_does_not_reopen_the_fight(game):
    step = game.resolve(raiders=ENGINES)
    game.end_combat()
    game.do("undo", step=step)
    assert (game.damage("ours"), game.parties, game.icons("ours")) == ({}, {}, [])


def test_amend_recomputes_with_the_same_dice_and_can_be_amended_again(game):
    step = game.answer("due", "resolve")
    first, damage = game.attack, game.damage("ours")
    step = game.do("amend", step=step, party="raiders", order={"subdue": first.margin + 1})
    assert (game.attack.d20, game.attack.outcome, game.damage("ours")) == (
        first.d20,
        "stalemate",
        {},
    )
    step = game.do("amend", step=step, party="raiders", order={"attack_adjustment": 1})
    assert (game.attack.outcome, game.damage("ours")) == ("sabotage", damage)
    assert game.chat().count("Amend, with") == 1
    game.do("undo", step=step)
    assert (game.damage("ours"), game.questions) == ({}, ["Boarding attacks are due"])


def test_a_deleted_target_is_reported_and_blocks_nothing_else():
    game = Game(two_ships() | {"hulk": ship("Hulk", complement=9)})
    game.go(1)
    game.do("board", id="lost", ship="foe", target="hulk")
    game.do("board", id="raiders", ship="foe", target="ours")
    game.delete("hulk")
    assert "Hulk was deleted, and is out of the fight" in game.chat()
    game.resolve()
    assert [attack.party for attack in game.attacks] == ["raiders"]
    game.end_combat()
    assert game.parties == {}


def test_boarders_fight_on_when_their_own_ship_is_deleted(game):
    game.delete("foe")
    game.resolve(raiders=ENGINES)
    assert (game.attack.modifier, game.damage("ours")) == (8, {"engines": "glitching"})
    assert "Contact N67 party 1" in game.panel("one")


def test_a_deleted_leader_becomes_ordinary_crew(game):
    game.do("board", id="ours", ship="ours", target="foe", size=4, leader=CAPTAIN)
    game.delete(CAPTAIN)
    party = game.parties["ours"]
    assert (party.leader, party.able, "was deleted" in game.chat()) == (None, 4, True)


def test_a_ship_with_newer_figures_is_refused_untouched_and_blocks_nothing_else(game):
    game.edit("foe", "figures", '{"format": 2, "complement": 5}')
    with pytest.raises(ProblemError, match="cannot be read"):
        game.do("set_figures", ship="foe")
    assert "format 2" in game.panel()
    game.resolve(raiders=ENGINES)
    assert game.stored("foe", "figures") == '{"format": 2, "complement": 5}'


def test_an_old_confirmation_does_not_cover_what_has_changed_since(game):
    first = game.resolve(raiders=ENGINES)
    game.go(2)
    game.resolve(raiders=ENGINES)
    game.do("undo", step=first)
    game.edit("ours", "condition.engines", "wrecked")
    game.answer("Undo this?", "yes")
    assert (game.damage("ours"), "changed to wrecked" in game.chat()) == (
        {"engines": "wrecked"},
        True,
    )


def test_undoing_the_first_attack_takes_back_base_10_and_offers_it_again(game):
    game.do("undo", step=game.answer("due", "base_10"))
    assert (game.rulings.br_base, len(game.asked("due").detail.bars)) == (0, 2)


def test_amend_rolls_no_party_that_has_come_due_since(game):
    step = game.resolve(raiders=ENGINES)
    game.do("board", id="ours", ship="ours", target="foe", size=1)
    game.do("amend", step=step, party="raiders", order={"subdue": 1})
    assert [attack.party for attack in game.attacks] == ["raiders"]


def test_a_party_goes_when_both_its_ships_have_been_deleted(game):
    game.delete("foe")
    game.delete("ours")
    assert game.parties == {}
