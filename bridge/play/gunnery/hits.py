"""sfrpg names no attacker when it applies damage, so each hit is kept until its damage is seen."""

from collections.abc import Set
from dataclasses import dataclass, replace
from typing import Self

from bridge.engine.records import Record
from bridge.engine.situation import Situation
from bridge.engine.step import Step
from bridge.engine.text import Phrase, StoredText, Text
from bridge.play.crew.effects import Effect
from rules.core.systems import System
from rules.crew.effects import OnHit
from rules.gunnery.damage import extra_ram_damage
from rules.gunnery.shot import is_critical


@dataclass(frozen=True, kw_only=True)
class Hit(Record, kind="hit"):
    attacker: str | None
    """None once that ship is deleted. Its shot still lands."""
    target: str | None
    label: StoredText
    d20: int | None = None
    critical: bool = False
    ram: bool = False
    extra_damage: int = 0

    @property
    def ships(self) -> tuple[str, ...]:
        return tuple(ship for ship in (self.attacker, self.target) if ship)

    @property
    def binding(self) -> bool:
        return False

    def without(self, deleted: Set[str]) -> Self | None:
        return None if self.target in deleted else replace(self, attacker=None)


@dataclass(frozen=True, slots=True)
class Consequences:
    """What a hit brings besides its damage. Hits that agree on this need no telling apart."""

    critical: bool = False
    aimed_at: System | None = None
    aim: tuple[Effect, ...] = ()
    weak_spot: tuple[Effect, ...] = ()
    extra_damage: int = 0
    rammed_by: str | None = None


def remember(
    step: Step, ship: str, target: str | None, weapon: Text, *, d20: int | None, ram: bool
) -> Hit:
    clock = step.clock(ship)
    # A ship rams once a round, and with no tracker no round ends to clear its other hits.
    for earlier in step.all(Hit):
        if earlier.attacker == ship and ((ram and earlier.ram) or clock.combat is None):
            step.fight.drop(earlier)
    on_19 = benefits(step, ship, target, "critical_on_19")
    harder = benefits(step, ship, target, "ram_damage") if ram else ()
    step.follows(*on_19, *harder)
    hit = Hit(
        ends=clock.end_of("round"),
        attacker=ship,
        target=target,
        label=Phrase("hit-label", ship=step.roster.name(ship), weapon=weapon, d20=d20 or 0),
        d20=d20,
        critical=d20 is not None and is_critical(d20, on_19=bool(on_19)),
        ram=ram,
        extra_damage=extra_ram_damage(step.roster.ship(ship).tier) if harder else 0,
    )
    return step.add(hit)


def suspects(situation: Situation, victim: str) -> dict[Hit, Consequences]:
    """The hits of this round that damage to that ship could be from, oldest first."""
    return {
        hit: consequences(situation, hit, victim)
        for hit in situation.all(Hit)
        if hit.target in (victim, None)
        and hit.attacker != victim
        and hit.ends == situation.now.clock(hit.attacker or victim).end_of("round")
    }


def consequences(situation: Situation, hit: Hit, victim: str) -> Consequences:
    """An aim or a weak spot goes to whichever hit's damage comes first, so it is looked up now."""
    aim = benefits(situation, hit.attacker, victim, "aimed")
    return Consequences(
        critical=hit.critical or (hit.d20 is not None and is_critical(hit.d20, on_19=bool(aim))),
        aimed_at=aim[-1].system if aim else None,
        aim=aim,
        weak_spot=benefits(situation, hit.attacker, victim, "weak_spot"),
        extra_damage=hit.extra_damage,
        rammed_by=hit.attacker if hit.ram else None,
    )


def benefits(
    situation: Situation, ship: str | None, victim: str | None, benefit: str
) -> tuple[Effect, ...]:
    return tuple(
        effect
        for effect in situation.all(Effect)
        if isinstance(effect.change, OnHit)
        and (effect.ship, effect.change.benefit) == (ship, benefit)
        and effect.target in (victim, None)
    )
