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


def severity(condition: Condition) -> int:
    return CONDITIONS.index(condition)


def worsened(condition: Condition) -> Condition:
    return CONDITIONS[min(severity(condition) + 1, len(CONDITIONS) - 1)]
