"""Restoring and moving Shield Points (CRB 323-324)."""

from collections.abc import Mapping

from rules.core.ships import Ship, tier_and_a_half
from rules.core.systems import ARCS, Arc
from rules.crew.effects import Shields

Points = dict[Arc, int]


def restored(change: Shields, ship: Ship, points: Mapping[Arc, int]) -> int:
    """How many points the ship gains."""
    if ship.living and not change.balanced:
        amount = tier_and_a_half(ship.tier) * change.percent_of_pcu // 5  # SOM 129
    else:
        amount = ship.pcu * change.percent_of_pcu // 100
    return amount if change.surplus else max(0, min(amount, ship.shield_max - sum(points.values())))


def spread(amount: int) -> Points:
    """Evenly, with the remainder forward."""
    each, remainder = divmod(amount, len(ARCS))
    return {arc: each + (remainder if arc == "forward" else 0) for arc in ARCS}


def placed(
    points: Mapping[Arc, int], gained: int, quadrant: Arc | None, *, balanced: bool
) -> Points:
    """In the quadrant, if one is given. Or else Balance levels them, and Divert adds to each."""
    if quadrant:
        return {**points, quadrant: points[quadrant] + gained}
    if balanced:
        return spread(sum(points.values()) + gained)
    return {arc: points[arc] + share for arc, share in spread(gained).items()}


def without_surplus(
    points: Mapping[Arc, int], maximum: int, surplus: int, given_to: Arc | None
) -> Points:
    """Damage takes the surplus first, so only what is still above the maximum goes."""
    left = dict(points)
    for _ in range(min(surplus, sum(left.values()) - maximum)):
        left[given_to if given_to and left[given_to] else max(left, key=left.__getitem__)] -= 1
    return left
