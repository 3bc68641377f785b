"""A starship's systems, and the states that they can be in (CRB 321)."""

from typing import Literal, get_args

Arc = Literal["forward", "port", "starboard", "aft"]
System = Literal[
    "life_support",
    "sensors",
    "weapons_forward",
    "weapons_port",
    "weapons_starboard",
    "weapons_aft",
    "engines",
    "power_core",
]
Condition = Literal["nominal", "glitching", "malfunctioning", "wrecked"]
Patch = Literal["unpatched", "held_together", "patched", "robust"]

ARCS: tuple[Arc, ...] = get_args(Arc)
SYSTEMS: tuple[System, ...] = get_args(System)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
PATCHES: tuple[Patch, ...] = get_args(Patch)

WEAPONS_IN: dict[Arc, System] = {
    "forward": "weapons_forward",
    "port": "weapons_port",
    "starboard": "weapons_starboard",
    "aft": "weapons_aft",
}
SYSTEM_NAMES: dict[System, str] = {
    "life_support": "life support",
    "sensors": "sensors",
    **{system: f"{arc} weapons" for arc, system in WEAPONS_IN.items()},
    "engines": "engines",
    "power_core": "power core",
}
_STEPS_OF_RELIEF: dict[Patch, int] = {"unpatched": 0, "patched": 1, "robust": 1, "held_together": 2}


def severity(condition: Condition) -> int:
    return CONDITIONS.index(condition)


def worsened(condition: Condition) -> Condition:
    return CONDITIONS[min(severity(condition) + 1, len(CONDITIONS) - 1)]


def effective(condition: Condition, patch: Patch) -> Condition:
    """How a system behaves under an engineer's stopgap (CRB 323-324)."""
    return CONDITIONS[max(0, severity(condition) - _STEPS_OF_RELIEF[patch])]
