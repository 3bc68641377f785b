"""Attacks, and the critical damage that their damage brings (CRB 320-321)."""

from bridge.protocol.rolls import Check, Damage, WeaponAttack
from bridge.table import effects, hits, officers, openings, wounds
from bridge.table.choices import evident_target
from bridge.table.questions import Question, option
from bridge.table.sheets import HIT_POINTS
from bridge.table.step import Step
from bridge.table.text import Text, plain, say
from rules.critical_damage import thresholds_crossed
from rules.effects import WEAK_SPOT_PERCENT
from rules.ships import Weapon


def weapon_attack(step: Step, command: WeaponAttack) -> None:
    ship = step.roster.ship(command.ship)
    weapon = next((w for w in ship.weapons if w.id == command.weapon), Weapon("", "a weapon", ()))
    effects.spend(step, ship.id, command.used)
    if command.crew and not weapon.point:
        officers.note_action(step, ship.id, command.crew)

    target = evident_target(step, ship.id, command.target)
    if target:
        victim = step.roster.ship(target)
        defence = (victim.tl if weapon.against_tl else victim.ac)[command.quadrant]
        # Tables differ on whether a 20 always hits. If it did, its damage will follow.
        if command.total < defence and command.d20 < 20:
            return
        if step.rulings.boarding and command.total >= defence:
            openings.after_hit(step, ship.id, target, weapon)

    hit = hits.remember(step, ship.id, target, weapon.name, d20=command.d20, ram=weapon.ramming)
    if command.d20 == 19 and target and hits.consequences(step, hit, target).critical:
        line = say(
            "A 19 is enough: if it reaches the hull, {target} takes critical damage.",
            target=step.roster.name(target),
        )
        step.report("Critical hit", line, about=(ship.id, target)).undoes = None


def shoot(step: Step, command: Check) -> None:
    """sfrpg's Shoot action involves no weapon, so it matters only over an anchor."""
    target = evident_target(step, command.ship, command.target)
    if step.rulings.boarding and target and command.total >= step.roster.ship(target).ac["forward"]:
        openings.after_shoot(step, command.ship, target)


def ramming_speed(step: Step, ship: str, target: str | None) -> None:
    hits.remember(step, ship, target, "its ram", d20=None, ram=True)


def take_damage(step: Step, command: Damage) -> None:
    ship = step.roster.ship(command.ship)
    suspects = {
        id: it for id, it in hits.suspects(step, ship.id).items() if command.hit in (id, None)
    }
    if command.critical:
        suspects = {id: brings for id, brings in suspects.items() if brings.critical} or suspects
    if len(set(suspects.values())) > 1:
        _ask_whose(step, command, list(suspects))
        return
    id, brings = suspects.popitem() if suspects else ("", hits.Consequences())
    hit = step.fight.hits.pop(id, None)

    lines: list[Text] = []
    hull_lost = command.hull_before - command.hull_after
    if hit and brings.ram_damage:
        hull_lost += _ram_harder(step, command, hit.attacker, lines)
    if hit:
        spent = [*brings.aim, *brings.ram_damage, *(brings.weak_spot if hull_lost > 0 else ())]
        effects.spend(step, hit.attacker, spent)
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
