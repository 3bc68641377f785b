"""sfrpg names no attacker when it applies damage, so each hit is kept until its damage is seen."""

from dataclasses import dataclass

from bridge.table.fight import Hit
from bridge.table.step import Step
from rules.effects import Edge
from rules.systems import System


@dataclass(frozen=True, slots=True)
class Consequences:
    """What a hit brings besides its damage. Hits that agree on this need no telling apart."""

    critical: bool = False
    aimed_at: System | None = None
    aim: tuple[str, ...] = ()
    weak_spot: tuple[str, ...] = ()
    ram_damage: tuple[str, ...] = ()
    rammed_by: str | None = None


def remember(
    step: Step, ship: str, target: str | None, name: str, *, d20: int | None, ram: bool
) -> Hit:
    clock = step.clock(ship)
    _forget_earlier_rounds(step)
    # A ship rams once a round, and with no tracker no round ends to clear its other hits.
    for id, hit in list(step.fight.hits.items()):
        if hit.attacker == ship and ((ram and hit.ram) or clock.combat is None):
            del step.fight.hits[id]
    hit = step.fight.hits[step.new_id("h")] = Hit(
        ship, target, name, clock.end_of("round"), d20, ram
    )
    return hit


def suspects(step: Step, victim: str) -> dict[str, Consequences]:
    """The hits of this round that damage to that ship could be from, oldest first."""
    return {
        id: consequences(step, hit, victim)
        for id, hit in step.fight.hits.items()
        if hit.target in (victim, None)
        and hit.attacker != victim
        and hit.ends == step.clock(hit.attacker).end_of("round")
    }


def consequences(step: Step, hit: Hit, victim: str) -> Consequences:
    known, clock = step.fight.effects | step.fight.lapsed_edges, step.clock(hit.attacker)
    edges: dict[str, list[str]] = {}
    for id, effect in known.items():
        applies = effect.ship == hit.attacker and effect.target in (victim, None)
        if applies and clock.is_before(effect.ends) and isinstance(effect.change, Edge):
            edges.setdefault(effect.change.edge, []).append(id)
    aim = edges.get("aimed", [])
    return Consequences(
        critical=hit.d20 == 20 or (hit.d20 == 19 and bool(aim or "critical_on_19" in edges)),
        aimed_at=known[aim[-1]].system if aim else None,
        aim=tuple(aim),
        weak_spot=tuple(edges.get("weak_spot", ())),
        ram_damage=tuple(edges.get("ram_damage", ())) if hit.ram else (),
        rammed_by=hit.attacker if hit.ram else None,
    )


def _forget_earlier_rounds(step: Step) -> None:
    """Only a later hit shows that their damage is not coming. A question may still need them."""
    fight, passed = step.fight, step.then.has_passed
    if not any(question.asked_at for question in fight.questions.values()):
        fight.hits = {id: hit for id, hit in fight.hits.items() if not passed(hit.ends)}
        fight.lapsed_edges = {id: e for id, e in fight.lapsed_edges.items() if not passed(e.ends)}
