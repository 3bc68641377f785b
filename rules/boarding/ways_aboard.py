"""The four ways aboard: anchors, breaching pods, ramming and pathogens (SOM 40)."""

from typing import Literal

from rules.core.clock import CHANGING_ROLES, ENGINEERING
from rules.core.ships import tier_and_a_half

RiderSize = Literal["medium", "large", "huge"]

# Breaching pods fly as long-range tracking weapons (SOM 24-25).
POD_CAPACITY: dict[RiderSize, int] = {"medium": 8, "large": 4, "huge": 2}
POD_SPEED = 8
POD_IMPACT_DIE = 6
POINT_DEFENCE_DC = 10 + POD_SPEED  # CRB 304
_LONG_RANGE = 20

PATHOGEN_STRIKES = 3  # it has no head count, but must be able to lose a third
PATHOGEN_PENALTY = -4


def party_limit(complement: int) -> int:
    """20% of the complement or 4, whichever is higher, and never more than the ship has."""
    return min(complement, max(4, complement // 5))


def first_attack_round(round: int, phase: int, *, already_aboard: bool) -> int:
    """A party attacks in the first Engineering phase that it is aboard for."""
    in_time = phase <= (ENGINEERING if already_aboard else CHANGING_ROLES)
    return round if in_time else round + 1


def break_free_dc(anchoring_tier: float) -> int:
    """For an Engineering action or a Piloting stunt (SOM 12-13)."""
    return 15 + tier_and_a_half(anchoring_tier)


def pod_range_penalty(hexes: int) -> int:
    """Each range increment after the first costs 2 (CRB 303)."""
    return -2 * max(0, (hexes - 1) // _LONG_RANGE)


def weaken_dc(creature_tier: float) -> int:
    return 10 + tier_and_a_half(creature_tier)
