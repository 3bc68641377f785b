"""Undo and amend follow causes."""

import pytest

from bridge.problems import ProblemError
from rules.core.clock import GUNNERY
from tests.builders import ship
from tests.play.game import Game
from tests.play.ships import CAPTAIN, OFFICERS, PILOT, two_ships

ENGINES = {"d20": 10, "d100": [70]}


@pytest.fixture
def raided(game):
    game.do("board", id="raiders", ship="foe", target="ours", size=4)
    game.go(1)
    return game


@pytest.mark.parametrize("after_the_combat", [False, True])
@pytest.mark.parametrize(("officer", "sheet"), [(CAPTAIN, (40, 8)), (PILOT, (40, 1))])
def test_undoing_an_overrun_gives_back_the_pc_who_fought_on(officer, sheet, after_the_combat):
    game = Game(two_ships() | {"ours": ship("Skylark", crew=OFFICERS)})
    game.go(1)
    game.do("board", id="raiders", ship="foe", target="ours")
    attack = game.resolve(raiders=20)
    if after_the_combat:
        game.end_combat()
    game.answer("Yield", f"{officer} defiant 0", by="one")
    game.do("undo", step=attack)
    assert "a later step: An officer falls" in game.chat()
    game.answer("Undo this?", "yes")
    assert (game.stored(officer, "hit_points"), game.stored(officer, "resolve")) == sheet
    assert (game.fates, "fights to the last" in game.chat()) == ({}, False)


def test_amending_an_overrun_away_gives_back_the_pc_who_fought_on():
    game = Game(two_ships() | {"ours": ship("Skylark", crew=OFFICERS)})
    game.go(1)
    game.do("board", id="raiders", ship="foe", target="ours")
    attack = game.resolve(raiders=20)
    margin = game.attack.margin
    game.answer("Yield", f"{CAPTAIN} defiant 0", by="one")
    game.do("amend", step=attack, party="raiders", order={"br_adjustment": margin + 1})
    game.answer("Amend this?", "yes")
    assert (game.stored(CAPTAIN, "hit_points"), game.stored(CAPTAIN, "resolve")) == (40, 8)
    assert (game.attack.outcome, game.fates, game.questions) == ("stalemate", {}, [])


@pytest.mark.parametrize(("choice", "engines"), [("yes", "glitching"), ("keep", "malfunctioning")])
def test_amend_after_a_hand_edit_never_stacks_the_hit_on_it(raided, choice, engines):
    step = raided.resolve(raiders=ENGINES)
    raided.edit("ours", "condition.engines", "malfunctioning")
    raided.do("amend", step=step, party="raiders", order={"attack_adjustment": 1})
    assert raided.questions == ["Amend this?"]
    raided.answer("Amend this?", choice)
    assert raided.damage("ours") == {"engines": engines}


@pytest.mark.parametrize("base_since", [0, 10])
def test_amend_leaves_the_world_s_br_base_alone(raided, base_since):
    step = raided.answer("due", "base_10")
    raided.rulings = Game({}, br_base=base_since).rulings
    raided.do("amend", step=step, party="raiders", order={"attack_adjustment": 1})
    assert (raided.rulings.br_base, raided.attack.br) == (base_since, 6 + base_since)


def test_an_amended_leader_picks_the_system(raided):
    step = raided.resolve(raiders=ENGINES)
    raided.do("amend", step=step, party="raiders", order={"lead": 3})
    assert raided.damage("ours") == {}
    raided.answer("Which system?", "sensors")
    assert raided.damage("ours") == {"sensors": "glitching"}


def test_undoing_a_tether_takes_back_the_party_that_crossed_it(game):
    tether = game.do("set_anchor", ship="ours", target="foe", holding=True)
    game.go(1, GUNNERY)
    game.do("weapon_attack", ship="ours", weapon="Tether", d20=9, total=30)
    game.answer("A way aboard", "send")
    game.do("undo", step=tether, confirmed=True)
    assert (game.parties, game.questions, game.icons("foe")) == ({}, [], [])


def test_undoing_lock_on_takes_back_the_critical_damage_of_its_19(game):
    game.go(1, GUNNERY)
    lock_on = game.do("grant", ship="ours", action="lock_on")
    game.do("weapon_attack", ship="ours", weapon="Laser", d20=19, total=30)
    game.do("damage", ship="foe", hull_before=100, hull_after=95)
    game.go(2)
    assert len(game.damage("foe")) == 1
    game.do("undo", step=lock_on, confirmed=True)
    assert game.damage("foe") == {}


def test_undoing_an_effect_that_has_run_out_takes_nothing_else_with_it(raided):
    evade = raided.do("grant", ship="ours", action="stunt.evade")
    raided.go(1, GUNNERY)
    raided.do("damage", ship="ours", hull_before=100, hull_after=80, draws=[70])
    raided.go(2)
    raided.resolve(raiders=ENGINES)
    raided.do("undo", step=evade)
    assert (raided.damage("ours"), "Undo this?" in raided.questions) == (
        {"engines": "malfunctioning"},
        False,
    )


def test_undoing_an_untracked_round_brings_back_what_it_ended(game):
    game.end_combat()
    game.do("board", ship="foe", target="ours", size=4)
    game.do("weapon_attack", ship="ours", target="foe", weapon="Laser", d20=20, total=30)
    step = game.do("resolve")
    game.do("undo", step=step)
    game.do("damage", ship="foe", hull_before=100, hull_after=99, draws=[])
    assert len(game.damage("foe")) == 1


def test_undoing_a_retreat_undoes_sending_its_officer_out_again(game):
    game.do("board", id="first", ship="ours", target="foe", size=1, leader=CAPTAIN)
    step = game.do("withdraw", party="first", how="retreat")
    game.do("board", id="second", ship="ours", target="foe", size=1, leader=CAPTAIN)
    game.do("undo", step=step, confirmed=True)
    assert {id: party.status for id, party in game.parties.items()} == {"first": "aboard"}


def test_a_subdue_says_when_it_waits_and_when_it_overlaps(game):
    game.do("board", id="raiders", ship="foe", target="ours")
    game.go(1)
    game.resolve(raiders=10)
    game.do("subdue", ship="ours", party="raiders", bonus=4)
    assert ("attacks of round 2" in game.chat(), "earlier Subdue" in game.chat()) == (True, False)
    game.go(2)
    game.do("subdue", ship="ours", party="raiders", bonus=3)
    assert "An earlier Subdue is still in place" in game.chat()


def test_a_boarding_cannot_be_reopened_once_its_officer_is_out_again(game):
    game.do("board", id="first", ship="ours", target="foe", size=1, leader=CAPTAIN)
    ending = game.do("end_boarding")
    again = game.do("board", id="second", ship="ours", target="foe", size=1, leader=CAPTAIN)
    with pytest.raises(ProblemError, match="The Captain has been in another boarding since"):
        game.do("undo", step=ending, confirmed=True)
    game.do("undo", step=again)
    game.do("undo", step=ending, confirmed=True)
    assert list(game.parties) == ["first"]


def test_an_edit_that_an_amend_kept_is_asked_about_again(raided):
    step = raided.resolve(raiders=ENGINES)
    raided.edit("ours", "condition.engines", "malfunctioning")
    raided.do("amend", step=step, party="raiders", order={"attack_adjustment": 1})
    step = raided.answer("Amend this?", "keep")
    assert "Your edits stay on the sheet" in raided.chat()
    raided.do("undo", step=step)
    assert (raided.questions, raided.damage("ours")) == (
        ["Undo this?"],
        {"engines": "malfunctioning"},
    )
    raided.answer("Undo this?", "keep")
    assert (raided.questions, raided.damage("ours")) == (
        ["Boarding attacks are due"],
        {"engines": "malfunctioning"},
    )
