"""What damage takes from shields and hull, and how much critical damage follows (CRB 320-321)."""

import math
from typing import NamedTuple

WEAK_SPOT_PERCENT = 25


class Absorbed(NamedTuple):
    by_shields: int
    by_hull: int


def absorb(damage: int, shields: int, hull: int) -> Absorbed:
    """The quadrant's shields take what they can, and the hull takes the rest."""
    by_shields = min(damage, shields)
    return Absorbed(by_shields, min(damage - by_shields, hull))


def extra_ram_damage(tier: float) -> int:
    """Ramming Speed's critical (SOM 43)."""
    return math.floor(tier)


def thresholds_crossed(hull_max: int, threshold: int, before: int, after: int) -> int:
    """Each multiple of the Critical Threshold that total damage passes is one critical damage."""
    if threshold <= 0:
        return 0
    return max(0, (hull_max - after) // threshold - (hull_max - before) // threshold)


def finds_weak_spot(d100: int) -> bool:
    """Scan's critical (SOM 43)."""
    return d100 <= WEAK_SPOT_PERCENT
