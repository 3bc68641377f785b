"""The forecast against icepool, and against every sequence of dice."""

from dataclasses import replace
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.boarding.attack import (
    SUCCESSES,
    Boarders,
    Defenders,
    attack_terms,
    losses,
    outcome_of,
    resistance_terms,
)
from rules.boarding.odds import forecast
from rules.core.rulings import Rulings
from rules.core.ships import AntipersonnelWeapon, Security, Ship
from rules.core.terms import total
from tests.rules import icepool_chain

rulings = st.builds(
    Rulings,
    br_base=st.sampled_from((0, 10)),
    casualty_rounding=st.sampled_from(("down_min_1", "down", "up")),
    complement=st.sampled_from(("current", "starting")),
)


@st.composite
def fights(draw):
    size, crew = draw(st.integers(1, 40)), draw(st.integers(0, 60))
    guns = Security((AntipersonnelWeapon(9),) * draw(st.integers(0, 2)))
    ship = Ship("id", "Ship", draw(st.integers(0, 12)), crew, security=guns)
    boarders = Boarders(draw(st.integers(0, 12)), 2, size, draw(st.integers(1, size)))
    return boarders, Defenders(ship, crew), draw(rulings)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(fights(), st.integers(1, 12))
def test_it_agrees_with_icepool_exactly(fight, rounds):
    ours = forecast(*fight, rounds)
    assert (ours.gone, ours.expected_hits) == icepool_chain.forecast(*fight, rounds)


def every_sequence(boarders, defenders, rulings, rounds):
    """Chances that the party is gone and that the defenders are, and the mean successes."""
    taken = defenders.ship.complement > 0 and defenders.able == 0
    if rounds == 0 or boarders.able == 0 or taken:
        return Fraction(boarders.able == 0), Fraction(taken), Fraction(0)
    edge = total(attack_terms(boarders, defenders, rulings)) - total(
        resistance_terms(defenders, rulings)
    )
    sums = [Fraction(0)] * 3
    for d20 in range(1, 21):
        outcome = outcome_of(d20 + edge)
        party, crew = losses(outcome, boarders, defenders, rulings)
        gone, taken, hits = every_sequence(
            replace(boarders, able=boarders.able - party, weakened=False),
            Defenders(defenders.ship, defenders.able - crew, spent_weapons=2),
            rulings,
            rounds - 1,
        )
        sums = [
            a + b for a, b in zip(sums, (gone, taken, hits + (outcome in SUCCESSES)), strict=True)
        ]
    return tuple(part / 20 for part in sums)


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(fights())
def test_a_leader_stays_while_subdue_and_weakening_last_one_attack(fight):
    boarders, defenders, rulings = fight
    fight = replace(boarders, lead=3, weakened=True), replace(defenders, subdue=5), rulings
    ours = forecast(*fight, 2)
    assert (ours.gone, ours.taken, ours.expected_hits) == every_sequence(*fight, 2)
