"""Recognising bays and security systems, which sfrpg tells apart only by name."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from bridge.sfrpg.documents import Actor, Item
from bridge.sfrpg.published import read_rows

_BY_NAME = (
    (r"anti-?personnel.*heavy|heavy.*anti-?personnel", "heavy_weapon"),
    (r"anti-?personnel", "longarm"),
    (r"biometric lock", "locks"),
    (r"computer countermeasure", "countermeasures"),
    (r"medical bay|med ?bay", "medical_bay"),
    (r"elite.*training facility|training facility.*elite", "elite"),
    # sfrpg's "advanced" facility is the rulebook's specialized one.
    (r"(advanced|speciali[sz]ed).*training facility", "specialized"),
    (r"training facility.*(advanced|speciali[sz]ed)", "specialized"),
    (r"combat training facility", "skilled"),
    (r"breaching pod.*speciali[sz]ed", "pod_specialized"),
    (r"breaching pod.*skilled", "pod_skilled"),
    (r"breaching pod.*autonomous", "pod_none"),
    (r"breaching pod", "pod"),
    (r"self-destruct|drop pod|surveying sensors", "other"),
)

# A translation keeps an item's PCU, cost and page. These combinations belong to one item each.
_BY_FIGURES: dict[tuple[float | None, float | None, str], str] = {
    (4, 8, "CRB pg. 300"): "medical_bay",
    (5, 8, "SOM pg. 25"): "specialized",
    (5, 10, "SOM pg. 25"): "elite",
    (5, 7, "SOM pg. 25"): "pod_none",
    (5, 9, "SOM pg. 25"): "pod_skilled",
    (5, 11, "SOM pg. 25"): "pod_specialized",
}
_LOOKALIKES: dict[tuple[float | None, float | None, str], str] = {
    (None, None, "CRB pg. 300"): "an antipersonnel weapon or computer countermeasures",
    (None, 5, "CRB pg. 300"): "biometric locks",
    (3, 3, "SOM pg. 25"): "a basic combat training facility",
    (5, 5, "SOM pg. 25"): "a breaching pod",
}


@dataclass(frozen=True, slots=True)
class Components:
    found: defaultdict[str, list[Item]]
    notes: list[str]


def components(actor: Actor) -> Components:
    result = Components(defaultdict(list), [])
    for item in actor.items_of("starshipSecuritySystem", "starshipExpansionBay"):
        figures = item.system.pcu, item.system.cost, item.system.source
        if kind := _by_name(item.english_name) or _by_id().get(item.id):
            result.found[kind].append(item)
        elif kind := _BY_FIGURES.get(figures):
            result.found[kind].append(item)
            result.notes.append(f'"{item.name}" is recognised by its cost and page, not its name.')
        elif maybe := _LOOKALIKES.get(figures):
            result.notes.append(f'"{item.name}" is not counted. If it is {maybe}, enter that.')
    return result


@cache
def _by_name(name: str) -> str | None:
    return next((kind for pattern, kind in _BY_NAME if re.search(pattern, name)), None)


@cache
def _by_id() -> dict[str, str]:
    """The lookalikes on published ships. An embedded item keeps its id through an import."""
    return {row["id"]: row["component"] for row in read_rows("component_ids.csv")}
