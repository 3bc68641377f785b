"""Actors as the module sends them, with only what a test cares about spelled out."""

import json

from bridge import NAME
from bridge.sfrpg.fields import SYSTEM_KEYS
from rules.core.systems import ARCS


def item(type, name="", id="", **system):
    return {"_id": id or name or type, "name": name or type, "type": type, "system": system}


def frame(minimum, maximum, maneuverability="average"):
    crew = {"minimum": minimum, "maximum": maximum}
    return item("starshipFrame", crew=crew, maneuverability=maneuverability)


def bay(name, **system):
    return item("starshipExpansionBay", name, **system)


def security(name, **system):
    return item("starshipSecuritySystem", name, **system)


def weapon(name="Laser", arc="turret", type="direct", **special):
    mount = {"arc": arc, "mounted": True}
    return item("starshipWeapon", name, mount=mount, special=special, weaponType=type)


def ship(name, tier=4, *, crew=(), owners=(), items=(), shields=10, hidden=False, **figures):
    """AC and TL 15, 100 Hull Points with a threshold of 20, 200 PCU and shields of at most 60."""
    systems = {key: {"value": "nominal", "patch": "unpatched"} for key in SYSTEM_KEYS.values()}
    defences = {"ac": {"value": 15}, "targetLock": {"value": 15}}
    return {
        "name": name,
        "type": "starship",
        "system": {
            "details": {"tier": tier},
            "attributes": {"hp": {"value": 100}, "systems": systems},
            "quadrants": {arc: {"shields": {"value": shields}} for arc in ARCS},
            "crew": {
                "useNPCCrew": not crew,
                "gunner": {"actorIds": [id.removeprefix("Actor.") for id in crew]},
                "npcData": {"gunner": {"numberOfUses": 1, "skills": {"gun": {"mod": 6}}}},
            },
        },
        "items": [
            *items,
            weapon(),
            item("starshipPowerCore", pcu=200),
            item("starshipShield", shieldPoints=60),
        ],
        "flags": {NAME: {"figures": json.dumps(figures)}} if figures else {},
        "derived": {
            "system": {
                "attributes": {"hp": {"max": 100}, "criticalThreshold": {"value": 20}},
                "quadrants": dict.fromkeys(ARCS, defences),
            }
        },
        "table": {
            "owners": list(owners),
            "token": {"name": name, "hidden": hidden, "displayName": 20, "scene": "space"},
        },
    }


def character(name, owner=None, *, key=4, resolve=8, max_resolve=8, level=5):
    """A PC if someone owns it. Gunnery is +7 and Life Science +9."""
    return {
        "name": name,
        "type": "character" if owner else "npc2",
        "system": {"attributes": {"hp": {"value": 40}, "rp": {"value": resolve}}},
        "items": [item("class", kas="cha")] if key is not None else [],
        "derived": {
            "system": {
                "details": {"level": {"value": level}},
                "attributes": {"rp": {"max": max_resolve}, "baseAttackBonus": {"value": 5}},
                "abilities": {"cha": {"mod": key}, "dex": {"mod": 2}},
                "skills": {"lsc": {"mod": 9}, "pil": {"ranks": 3}},
            }
        },
        "table": {"owners": [owner] if owner else [], "token": None},
    }
