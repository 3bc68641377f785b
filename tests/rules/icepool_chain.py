"""The boarding fight as icepool would forecast it: an independent check, and the pace to beat."""

from dataclasses import replace
from fractions import Fraction

import icepool

from rules.boarding.attack import SUCCESSES, attack_terms, losses, outcome_of, resistance_terms
from rules.core.terms import total


def forecast(boarders, defenders, rulings, rounds):
    """The chance that the party is gone, and its mean successes.

    icepool gets the same economies as ours: successes stay out of the state, and each state's
    attack is worked out once.
    """
    weapons = len(defenders.ship.security.antipersonnel)
    attacks = {}

    def attack(state):
        if state not in attacks:
            party, crew, spent = state
            if party == 0 or (crew == 0 and defenders.ship.complement):
                attacks[state] = icepool.Die([state]), 0
                return attacks[state]
            sides = (
                replace(boarders, able=party),
                replace(defenders, able=crew, spent_weapons=spent),
            )
            edge = total(attack_terms(*sides, rulings)) - total(resistance_terms(sides[1], rulings))
            outcomes = icepool.d20.map(lambda d20: outcome_of(d20 + edge))

            def after(outcome):
                boarders_lost, defenders_lost = losses(outcome, *sides, rulings)
                return party - boarders_lost, crew - defenders_lost, weapons

            successes = sum(outcomes.quantity(outcome) for outcome in SUCCESSES)
            attacks[state] = outcomes.map(after), successes
        return attacks[state]

    states = icepool.Die([(boarders.able, defenders.able, defenders.spent_weapons)])
    hits = Fraction(0)
    for _ in range(rounds):
        weighted = sum(attack(state)[1] * weight for state, weight in states.items())
        hits += Fraction(weighted, 20 * states.denominator())
        states = states.map(lambda state: attack(state)[0], star=False)
    gone = sum(weight for state, weight in states.items() if state[0] == 0)
    return Fraction(gone, states.denominator()), hits
