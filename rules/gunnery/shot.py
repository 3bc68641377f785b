"""Whether a shot hits, and whether the hit is critical (CRB 320-321)."""

from rules.core.ships import Ship
from rules.core.systems import Arc


def gunnery_bonus(base_attack: int, piloting_ranks: int, dexterity: int) -> int:
    return max(base_attack, piloting_ranks) + dexterity


def hits(total: int, target: Ship, quadrant: Arc, *, tracking: bool) -> bool:
    """A tracking weapon must reach the Target Lock, and any other the Armor Class."""
    return total >= (target.tl if tracking else target.ac)[quadrant]


def may_deal_damage(d20: int, *, hit: bool) -> bool:
    """Tables differ on whether a natural 20 always hits, so its damage may follow a miss."""
    return hit or d20 == 20


def is_critical(d20: int, *, on_19: bool) -> bool:
    return d20 >= (19 if on_19 else 20)
