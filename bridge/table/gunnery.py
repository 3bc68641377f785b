"""Attacks, the damage that follows them, and the critical damage that follows that (CRB 320-321).

sfrpg names no attacker when it applies damage, so each hit is remembered until its damage is seen.
"""

from dataclasses import dataclass

from bridge.protocol.rolls import Check, Damage, WeaponAttack
from bridge.table import granting, officers, openings, wounds
from bridge.table.choices import evident_target
from bridge.table.fight import Hit
from bridge.table.questions import Question, option
from bridge.table.sheets import HIT_POINTS
from bridge.table.step import Step
from bridge.table.text import Text, plain, say
from rules.critical_damage import thresholds_crossed
from rules.effects import WEAK_SPOT_PERCENT, Edge
from rules.ships import Weapon
from rules.systems import System


@dataclass(frozen=True, slots=True)
class _Consequences:
    """What a hit brings besides its damage. Hits that agree on this need no telling apart."""

    critical: bool = False
    aimed_at: System | None = None
    aim: tuple[str, ...] = ()
    weak_spot: tuple[str, ...] = ()
    ram_damage: tuple[str, ...] = ()
    rammed_by: str | None = None


def weapon_attack(step: Step, command: WeaponAttack) -> None:
    ship = step.roster.ship(command.ship)
    weapon = next((w for w in ship.weapons if w.id == command.weapon), Weapon("", "a weapon", ()))
    granting.spend(step, ship.id, command.used)
    if command.crew and not weapon.point:
        officers.note_action(step, ship.id, command.crew)
    if weapon.ramming:
        _forget(step, ship.id, rams_only=True)

    target = evident_target(step, ship.id, command.target)
    if target:
        victim = step.roster.ship(target)
        defence = (victim.tl if weapon.against_tl else victim.ac)[command.quadrant]
        # Tables differ on whether a 20 always hits. If it did, its damage will follow.
        if command.total < defence and command.d20 < 20:
            return
        if step.rulings.boarding and command.total >= defence:
            openings.after_hit(step, ship.id, target, weapon)

    hit = _remember(step, ship.id, target, weapon.name, d20=command.d20, ram=weapon.ramming)
    if command.d20 == 19 and target and _consequences(step, hit, target).critical:
        line = say(
            "A 19 is enough: if it reaches the hull, {target} takes critical damage.",
            target=step.roster.name(target),
        )
        report = step.report("Critical hit", line, about=(ship.id, target))
        report.whisper = command.whisper if report.whisper is None else report.whisper
        report.undoes = None


def shoot(step: Step, command: Check) -> None:
    """sfrpg's Shoot action involves no weapon, so it matters only over an anchor."""
    target = evident_target(step, command.ship, command.target)
    if step.rulings.boarding and target and command.total >= step.roster.ship(target).ac["forward"]:
        openings.after_shoot(step, command.ship, target)


def ramming_speed(step: Step, ship: str, target: str | None) -> None:
    _forget(step, ship, rams_only=True)
    _remember(step, ship, target, "its ram", d20=None, ram=True)


def take_damage(step: Step, command: Damage) -> None:
    ship = step.roster.ship(command.ship)
    suspects = {
        id: _consequences(step, hit, ship.id)
        for id, hit in step.fight.hits.items()
        if hit.target in (ship.id, None) and hit.attacker != ship.id and command.hit in (id, None)
    }
    if command.critical:
        suspects = {id: brings for id, brings in suspects.items() if brings.critical} or suspects
    if len(set(suspects.values())) > 1:
        _ask_whose(step, command, list(suspects))
        return
    id, brings = suspects.popitem() if suspects else ("", _Consequences())
    hit = step.fight.hits.pop(id, None)

    lines: list[Text] = []
    hull_lost = command.hull_before - command.hull_after
    if hit and brings.ram_damage:
        hull_lost += _ram_harder(step, command, hit.attacker, lines)
    if hit:
        spent = [*brings.aim, *brings.ram_damage, *(brings.weak_spot if hull_lost > 0 else ())]
        granting.spend(step, hit.attacker, spent)
    if hull_lost > 0 and brings.rammed_by and step.rulings.boarding:
        openings.after_ram(step, brings.rammed_by, ship.id)
    if hull_lost <= 0 or (step.rulings.criticals == "off" and not step.rulings.ordinary_effects):
        if lines:
            step.report("Ramming", *lines, about=(ship.id,))
        return

    after = command.hull_before - hull_lost
    due = thresholds_crossed(ship.hull_max, ship.critical_threshold, command.hull_before, after)
    due = max(due + (command.critical or brings.critical), len(command.draws))
    aimed_at = brings.aimed_at if due else None
    if brings.weak_spot:
        found = step.dice.of(ship.id)(100, "weak spot") <= WEAK_SPOT_PERCENT
        lines.append(plain(f"The shot {'finds' if found else 'misses'} the weak spot."))
        due += found
    about = (ship.id, hit.attacker) if hit and lines else (ship.id,)
    wounds.deal(step, about, due, hull_lost, lines, draws=command.draws, aimed_at=aimed_at)


def _consequences(step: Step, hit: Hit, victim: str) -> _Consequences:
    edges: dict[str, list[str]] = {}
    for id, effect in step.fight.effects.items():
        applies = effect.ship == hit.attacker and effect.target in (victim, None)
        if applies and isinstance(effect.change, Edge):
            edges.setdefault(effect.change.edge, []).append(id)
    aim = edges.get("aimed", [])
    return _Consequences(
        critical=hit.d20 == 20 or (hit.d20 == 19 and bool(aim or "critical_on_19" in edges)),
        aimed_at=step.fight.effects[aim[-1]].system if aim else None,
        aim=tuple(aim),
        weak_spot=tuple(edges.get("weak_spot", ())),
        ram_damage=tuple(edges.get("ram_damage", ())) if hit.ram else (),
        rammed_by=hit.attacker if hit.ram else None,
    )


def _remember(
    step: Step, ship: str, target: str | None, name: str, *, d20: int | None, ram: bool
) -> Hit:
    clock = step.clock(ship)
    if clock.combat is None:
        _forget(step, ship, rams_only=False)  # no round will end to clear them
    hit = Hit(ship, target, name, clock.end_of("round"), d20, ram)
    step.fight.hits[step.new_id("h")] = hit
    return hit


def _forget(step: Step, ship: str, *, rams_only: bool) -> None:
    for id, hit in list(step.fight.hits.items()):
        if hit.attacker == ship and (hit.ram or not rams_only):
            del step.fight.hits[id]


def _ram_harder(step: Step, command: Damage, rammer: str, lines: list[Text]) -> int:
    """Ramming Speed's critical. Returns how much of it reached the hull."""
    extra = int(step.roster.ship(rammer).tier)
    lines.append(step.roster.secret(rammer, f"The ram deals {extra} more damage."))
    if command.quadrant and command.hull_after == command.hull_before:
        points = step.sheets.shields(command.ship)
        absorbed = min(extra, points[command.quadrant])
        points[command.quadrant] -= absorbed
        step.sheets.set_shields(command.ship, points)
        extra -= absorbed
    hull = step.sheets.number(command.ship, HIT_POINTS)
    step.sheets.write(command.ship, HIT_POINTS, max(0, hull - extra))
    return min(extra, hull)


def _ask_whose(step: Step, command: Damage, suspects: list[str]) -> None:
    options = []
    for id in reversed(suspects):
        hit = step.fight.hits[id]
        label = f"{step.roster.name(hit.attacker).gm}: {hit.name}"
        label += f" (d20 {hit.d20})" if hit.d20 else ""
        options.append(option(id, label, command.model_copy(update={"hit": id})))
    options.append(option("none", "None of these", command.model_copy(update={"hit": "none"})))
    prompt = say(
        "Which attack was that damage to {ship} ({hull} to the hull) from?",
        ship=step.roster.name(command.ship),
        hull=command.hull_before - command.hull_after,
    )
    step.ask(
        Question(
            plain("Whose hit?"),
            [prompt],
            options,
            whisper=[],
            ships=[command.ship],
            asked_at=step.clock(command.ship),
        )
    )
