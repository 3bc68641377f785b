"""The book's tables, on their edges, in plain numbers."""

import pytest

from rules.boarding.attack import (
    Boarders,
    Defenders,
    combined,
    complement_modifier,
    losses,
    outcome_of,
    resistance_terms,
    security_term,
)
from rules.boarding.casualties import split_losses, stabilizing_cost, survivors
from rules.boarding.tactical import challenge_rating, challenge_terms
from rules.boarding.ways_aboard import break_free_dc, party_limit, pod_range_penalty, weaken_dc
from rules.core.rulings import Rulings
from rules.core.ships import AntipersonnelWeapon, Security, Ship
from rules.core.terms import total


def sides(party, crew, tier=1):
    return Boarders(1, 0, party, party), Defenders(Ship("id", "Ship", tier, crew), crew)


@pytest.mark.parametrize(
    ("party", "modifier"),
    {9: -8, 10: -4, 19: -4, 20: 0, 49: 0, 50: 2, 79: 2, 80: 4, 100: 4, 101: 8}.items(),
)
def test_complement_modifier_against_100(party, modifier):
    assert complement_modifier(*sides(party, 100), Rulings()) == modifier


@pytest.mark.parametrize(
    ("outcome", "margins"),
    {
        "overrun": (5, 30),
        "sabotage": (0, 4),
        "stalemate": (-4, -1),
        "repelled": (-9, -5),
        "routed": (-30, -10),
    }.items(),
)
def test_result_bands(outcome, margins):
    assert [outcome_of(margin) for margin in margins] == [outcome, outcome]


@pytest.mark.parametrize(
    ("rounding", "of_6_defenders", "of_25_defenders", "of_2_boarders"),
    [("down_min_1", 1, 2, 1), ("down", 0, 2, 0), ("up", 1, 3, 1)],
)
def test_casualty_rounding(rounding, of_6_defenders, of_25_defenders, of_2_boarders):
    rulings = Rulings(casualty_rounding=rounding)
    assert losses("overrun", *sides(2, 6), rulings) == (0, of_6_defenders)
    assert losses("overrun", *sides(2, 25), rulings) == (0, of_25_defenders)
    assert losses("repelled", *sides(2, 6), rulings) == (of_2_boarders, 0)


@pytest.mark.parametrize(
    ("rounding", "spent", "bonus"), [("sum", 0, 4), ("each", 0, 5), ("sum", 1, 2)]
)
def test_security_of_a_level_7_longarm_locks_and_two_countermeasures(rounding, spent, bonus):
    security = Security((AntipersonnelWeapon(7),), biometric_locks=True, countermeasures=2)
    assert security_term(security, spent, Rulings(security_rounding=rounding)).value == bonus


def test_several_weapons_add_up_and_the_best_is_reloaded_first():
    security = Security((AntipersonnelWeapon(3, heavy=True), AntipersonnelWeapon(6)))
    assert [security_term(security, spent, Rulings()).value for spent in (0, 1, 2)] == [5, 3, 0]


def test_a_fractional_tier_gives_nothing_and_two_subdues_do_not_stack():
    _, defenders = sides(1, 1, tier=1 / 3)
    defenders.subdue, defenders.subdue_all = 2, 7
    assert total(resistance_terms(defenders, Rulings())) == 3


def test_combining_averages_by_party_and_not_by_head():
    assert combined([Boarders(9, 6, 20, 10), Boarders(4, 0, 2, 2)]) == Boarders(6, 3, 22, 12)
    assert split_losses(7, [10, 2, 1]) == [5, 1, 1]


def test_the_smaller_tables():
    assert [party_limit(crew) for crew in (0, 2, 12, 24, 25, 111)] == [0, 2, 4, 4, 5, 22]
    assert [stabilizing_cost(most) for most in (1, 7, 8, 11, 12, 30)] == [1, 1, 2, 2, 3, 3]
    assert [survivors(7, medical_bay=bay) for bay in (False, True)] == [3, 5]
    assert [pod_range_penalty(hexes) for hexes in (0, 20, 21, 41)] == [0, 0, -2, -4]
    assert (break_free_dc(5), break_free_dc(0.5), weaken_dc(7)) == (22, 15, 20)


@pytest.mark.parametrize(
    ("tier", "gap", "every_pc", "rating"),
    [
        (9, 5, False, "9"),
        (9, 6, False, "8"),
        (9, 14, True, "9"),
        (9, 15, False, "7"),
        (1, 10, False, "1/2"),
        (0, 15, False, "1/3"),
    ],
)
def test_challenge_rating(tier, gap, every_pc, rating):
    assert challenge_rating(challenge_terms(tier, gap, every_pc=every_pc)) == rating
