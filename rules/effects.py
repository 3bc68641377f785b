"""The few kinds of thing that a crew action can do. crew_actions.py is written in these."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from rules.clock import Duration

Role = Literal[
    "captain", "chief_mate", "engineer", "gunner", "magic_officer", "pilot", "science_officer"
]
ROLES: tuple[Role, ...] = get_args(Role)

Checks = Literal[Role, "any", "push", "helm_order", "divert", "scan", "lock_on"]
"""Which checks a change bears on: a role's, or a narrower or wider set."""

BonusType = Literal["untyped", "circumstance", "enhancement"]
Statistic = Literal["ac", "tl", "speed", "turn"]


@dataclass(frozen=True, slots=True)
class Stat:
    stats: tuple[Statistic, ...]
    amount: int
    type: BonusType = "untyped"
    kind: Literal["stat"] = "stat"


@dataclass(frozen=True, slots=True)
class Bonus:
    checks: Checks
    amount: int
    type: BonusType = "untyped"
    phases: tuple[int, ...] | None = None
    kind: Literal["bonus"] = "bonus"


@dataclass(frozen=True, slots=True)
class Twice:
    checks: Checks
    keep: Literal["better", "worse"] = "better"
    kind: Literal["twice"] = "twice"


@dataclass(frozen=True, slots=True)
class DamageOnes:
    become: Literal["two", "maximum"]
    kind: Literal["ones"] = "ones"


@dataclass(frozen=True, slots=True)
class Edge:
    """Something that a ship's hits get, which the bridge applies when their damage lands."""

    edge: Literal["critical_on_19", "aimed", "weak_spot", "ram_damage"]
    kind: Literal["edge"] = "edge"


@dataclass(frozen=True, slots=True)
class SteadyAim:
    """No penalty for Fire at Will or Broadside."""

    kind: Literal["steady_aim"] = "steady_aim"


@dataclass(frozen=True, slots=True)
class Repair:
    how: Literal["held_together", "patched", "robust", "quick_fix"]
    kind: Literal["repair"] = "repair"


@dataclass(frozen=True, slots=True)
class Shields:
    percent_of_pcu: int
    surplus: bool = False
    """Whether points beyond the maximum stay, for the grant's duration."""
    balanced: bool = False
    kind: Literal["shields"] = "shields"


@dataclass(frozen=True, slots=True)
class Permission:
    """Something that only the table can carry out. It is shown until it is used or ends."""

    text: str
    kind: Literal["permission"] = "permission"


EffectKind = Stat | Bonus | Twice | DamageOnes | Edge | SteadyAim | Repair | Shields | Permission

WEAK_SPOT_PERCENT = 25


@dataclass(frozen=True, slots=True)
class Grant:
    change: EffectKind
    until: Duration = "round"
    once: bool = False
    on: Literal["self", "target", "against_target", "incoming"] = "self"
    """Whose rolls: the actor's; the target's; the actor's at the target; others' at the actor."""
    source: str | None = None
    """What it counts as for stacking, where that is not the action that grants it."""
    one_weapon: bool = False
    unless_perfect: bool = False
    """A step of maneuverability does nothing for a ship that is already perfect."""


@dataclass(frozen=True, slots=True)
class OneOf:
    prompt: str
    options: Mapping[str, "Parts"]


@dataclass(frozen=True, slots=True)
class WithPanelAccess:
    """A chief mate's Maintenance Panel Access widens the round's Divert or Overpower."""

    then: "Parts"
    otherwise: "Parts" = ()


Parts = tuple[Grant | OneOf | WithPanelAccess, ...]


def stacking_group(change: Stat | Bonus, source: str) -> str:
    """Of one group only the strongest counts (CRB 266-267).

    Typed bonuses compete by type. Circumstance and untyped bonuses, and penalties, compete only
    with others from the same source.
    """
    return change.type if change.type == "enhancement" and change.amount > 0 else source


_CHECKS: dict[Checks, str] = {
    **{role: f"{role.replace('_', ' ')} checks" for role in ROLES},
    "gunner": "gunnery checks",
    "any": "all checks",
    "push": "push actions",
    "helm_order": "the Piloting check for helm order",
    "divert": "Divert",
    "scan": "Scan",
    "lock_on": "Lock On",
}
_STATISTICS = {"ac": "AC", "tl": "TL", "speed": "speed", "turn": "turn distance"}
_EDGES = {
    "critical_on_19": "hits are critical on 19 or 20",
    "aimed": "hits are critical on 19 or 20, and damage the chosen system first",
    "weak_spot": f"hull damage has a {WEAK_SPOT_PERCENT}% chance of extra critical damage",
    "ram_damage": "the ram deals extra damage equal to the ship's tier",
}
_REPAIRS = {
    "held_together": "held together, two steps better",
    "patched": "patched, one step better",
    "robust": "patched, one step better, and proof against one critical damage",
    "quick_fix": "working as if undamaged",
}


def describe(change: EffectKind) -> str:
    match change:
        case Stat(stats, amount):
            return f"{amount:+} {' and '.join(_STATISTICS[stat] for stat in stats)}"
        case Bonus(checks, amount):
            return f"{amount:+} to {_CHECKS[checks]}"
        case Twice(checks, keep):
            return f"roll {_CHECKS[checks]} twice and keep the {keep}"
        case DamageOnes(become):
            return f"damage dice that show 1 count as {'2' if become == 'two' else 'their maximum'}"
        case Edge(edge):
            return _EDGES[edge]
        case SteadyAim():
            return "no penalty for Fire at Will or Broadside"
        case Repair(how):
            return _REPAIRS[how]
        case Shields():
            return "Shield Points above the maximum"
        case Permission(text):
            return text
