"""Playing a boarding attack out on the 5-foot grid (SOM 41)."""

from typing import Literal

from rules.boarding.attack import Outcome
from rules.core.terms import Term, total

GridResult = Literal["quick_win", "win", "loss", "all_fell"]
"""How the PCs did. A quick win takes 3 rounds or fewer, or is otherwise extraordinary."""

_PCS_ATTACKING: dict[GridResult, Outcome] = {
    "quick_win": "overrun",
    "win": "sabotage",
    "loss": "repelled",
    "all_fell": "routed",
}
_PCS_DEFENDING: dict[GridResult, Outcome] = {
    "quick_win": "routed",
    "win": "repelled",
    "loss": "sabotage",
    "all_fell": "sabotage",
}


def grid_outcome(result: GridResult, *, pcs_attacking: bool) -> Outcome:
    return (_PCS_ATTACKING if pcs_attacking else _PCS_DEFENDING)[result]


def challenge_terms(
    enemy_tier: int, gap: int, *, every_pc: bool, mirrored: bool = False
) -> list[Term]:
    """`gap` is the BR less the attack modifier.

    As printed, weak defenders raise the CR even when the PCs are the ones attacking them, so
    the shift can be `mirrored`.
    """
    terms = [Term("enemy_tier", enemy_tier, "tier"), Term("boarding", -1, "base")]
    direction = -1 if mirrored else 1
    if gap <= 5:
        terms.append(Term("narrow_gap", direction, "untyped"))
    elif gap >= 15:
        terms.append(Term("wide_gap", -direction, "untyped"))
    if every_pc:
        terms.append(Term("every_pc", 1, "untyped"))
    return terms


def challenge_rating(terms: list[Term]) -> str:
    """Below 1, the ladder goes to 1/2 and stops at 1/3."""
    rating = total(terms)
    return str(rating) if rating >= 1 else "1/2" if rating == 0 else "1/3"
