"""Exact odds, from the same functions that resolve an attack.

Weights are whole numbers of die faces until the very end, so nothing is lost to rounding.
"""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules.boarding.attack import (
    OUTCOMES,
    SUCCESSES,
    Boarders,
    Defenders,
    Outcome,
    attack_terms,
    complement_modifier,
    losses,
    outcome_of,
    resistance_terms,
)
from rules.core.rulings import Rulings
from rules.core.terms import total

Faces = dict[Outcome, int]
"""How many of the d20's faces give each outcome."""

_Heads = tuple[int, int]
"""The boarders and the defenders who are fit to fight."""


@dataclass(frozen=True, slots=True)
class Forecast:
    next_attack: Faces
    gone: Fraction
    """The chance that none of the party is left."""
    taken: Fraction
    """The chance that no defender is left."""
    expected_hits: Fraction


def next_attack(boarders: Boarders, defenders: Defenders, rulings: Rulings) -> Faces:
    return _faces(_margin_before_die(boarders, defenders, rulings))


def forecast(boarders: Boarders, defenders: Defenders, rulings: Rulings, rounds: int) -> Forecast:
    """The party alone aboard. Its leader stays, but no weapon is reloaded and nobody subdues."""
    first = _Round(boarders, defenders, rulings)
    later = _Round(
        replace(boarders, weakened=False),
        Defenders(defenders.ship, defenders.able, len(defenders.ship.security.antipersonnel)),
        rulings,
    )
    defended = defenders.ship.complement > 0
    fighting: dict[_Heads, int] = {(boarders.able, defenders.able): 1}
    gone = taken = hits = 0

    for attack in range(rounds + 1):
        chances = later if attack else first
        following: dict[_Heads, int] = {}
        fresh_hits = 0
        for heads, weight in fighting.items():
            if heads[0] == 0:
                gone += weight
            elif defended and heads[1] == 0:
                taken += weight
            elif attack < rounds:
                successes, moves = chances[heads]
                fresh_hits += weight * successes
                for after, faces in moves:
                    following[after] = following.get(after, 0) + weight * faces
        if attack < rounds:
            fighting, gone, taken, hits = following, gone * 20, taken * 20, hits * 20 + fresh_hits

    ways = 20**rounds
    return Forecast(
        next_attack(boarders, defenders, rulings),
        Fraction(gone, ways),
        Fraction(taken, ways),
        Fraction(hits, ways),
    )


class _Round(dict[_Heads, tuple[int, list[tuple[_Heads, int]]]]):
    """For each head count: how many faces succeed, and where each face leads."""

    def __init__(self, boarders: Boarders, defenders: Defenders, rulings: Rulings) -> None:
        self._sides = replace(boarders), replace(defenders), rulings
        # Head counts move only the complement modifier, so the rest is added up once.
        self._fixed_margin = _margin_before_die(*self._sides) - complement_modifier(*self._sides)
        self._faces_by_margin: dict[int, list[tuple[Outcome, int]]] = {}

    def __missing__(self, heads: _Heads) -> tuple[int, list[tuple[_Heads, int]]]:
        boarders, defenders, rulings = self._sides
        boarders.able, defenders.able = heads
        margin = self._fixed_margin + complement_modifier(boarders, defenders, rulings)
        if margin not in self._faces_by_margin:
            self._faces_by_margin[margin] = [item for item in _faces(margin).items() if item[1]]

        successes = 0
        moves: dict[_Heads, int] = {}
        for outcome, faces in self._faces_by_margin[margin]:
            boarders_lost, defenders_lost = losses(outcome, boarders, defenders, rulings)
            after = heads[0] - boarders_lost, heads[1] - defenders_lost
            moves[after] = moves.get(after, 0) + faces
            if outcome in SUCCESSES:
                successes += faces
        self[heads] = found = successes, list(moves.items())
        return found


def _margin_before_die(boarders: Boarders, defenders: Defenders, rulings: Rulings) -> int:
    modifier = total(attack_terms(boarders, defenders, rulings))
    return modifier - total(resistance_terms(defenders, rulings))


def _faces(margin: int) -> Faces:
    faces = dict.fromkeys(OUTCOMES, 0)
    for d20 in range(1, 21):
        faces[outcome_of(d20 + margin)] += 1
    return faces
