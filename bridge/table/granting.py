"""Turning a crew action's row into effects on ships, and ending them again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from bridge.protocol.commands import EndEffect
from bridge.table import repairs
from bridge.table.choices import Choices
from bridge.table.errors import RefusedError
from bridge.table.fight import Effect
from bridge.table.step import Step, Table
from bridge.table.text import Text, count, plain, say
from rules import shields
from rules.clock import DAY, HOUR, PHASE_NAMES, PHASES_PER_ROUND, End
from rules.crew_actions import CrewAction
from rules.effects import Edge, Grant, OneOf, Parts, Repair, Shields, describe
from rules.systems import ARCS, SYSTEM_NAMES, SYSTEMS, Arc, System

_LASTING = ("hour", "day")


@dataclass(frozen=True, slots=True)
class Planned:
    grant: Grant
    target: str | None = None
    system: System | None = None
    weapon: str | None = None
    placement: str | None = None


def plan(step: Step, ship: str, parts: Parts, choices: Choices) -> Iterator[Planned]:
    """Settle every choice before anything changes. A grant with no legal option drops out."""
    for part in parts:
        if isinstance(part, Grant):
            if planned := _plan_grant(step, ship, part, choices):
                yield planned
        elif isinstance(part, OneOf):
            picked = choices.pick(part.prompt, {label: label for label in part.options})
            yield from plan(step, ship, part.options[picked] if picked else (), choices)
        else:
            access = any(
                effect.ship == ship
                and effect.action == "maintenance_panel_access"
                and not effect.once
                for effect in step.fight.effects.values()
            )
            yield from plan(step, ship, part.then if access else part.otherwise, choices)


def damaged_system(step: Step, ship: str, choices: Choices) -> System | None:
    damaged: dict[str, str] = {
        system: f"{SYSTEM_NAMES[system].capitalize()} ({condition})"
        for system, condition in step.sheets.conditions(ship).items()
        if condition != "nominal"
    }
    return cast(System | None, choices.pick("Which system?", damaged))


def apply(
    step: Step,
    ship: str,
    action: CrewAction,
    label: str,
    planned: list[Planned],
    whisper: list[str] | None,
) -> Iterator[Text]:
    clock = step.clock(ship)
    d4 = step.dice.of(ship)(4, "rounds") if any(p.grant.until == "1d4" for p in planned) else 1
    for one in planned:
        grant = one.grant
        ends = clock.end_of(grant.until, d4)
        if isinstance(grant.change, Repair) and grant.until == "combat":
            ends = replace(ends, time=clock.time + HOUR)  # a patch gives out after an hour
        effect = Effect(
            ship=one.target if grant.on == "target" and one.target else ship,
            action=action.key,
            label=label,
            source=grant.source or action.key,
            change=grant.change,
            ends=ends,
            once=grant.once,
            incoming=grant.on == "incoming",
            harmful=grant.on == "target",
            by_players=bool(step.roster.players_of(ship)),
            whisper=whisper,
            target=one.target if grant.on == "against_target" else None,
            weapon=one.weapon,
            system=one.system,
        )
        timeless = clock.combat is None and grant.until not in _LASTING
        if isinstance(grant.change, Shields):
            yield _restore_shields(step, effect, grant.change, one.placement, timeless=timeless)
        elif timeless or step.now.has_passed(ends):
            why = "no starship combat is running" if timeless else "its time is already up"
            yield say("Not applied, since {why}: {what}.", why=why, what=wording(step, effect))
        else:
            if isinstance(grant.change, Repair) and one.system:
                how = grant.change.how
                effect = repairs.begin(step.fight.effects, step.sheets, effect, how, one.system)
            step.fight.effects[step.new_id("e")] = effect
            yield sentence(step, effect)


def spend(step: Step, ship: str, used: list[str]) -> None:
    for id in used:
        effect = step.fight.effects.get(id)
        if effect and effect.once and effect.ship == ship:
            del step.fight.effects[id]


def end_effect(step: Step, command: EndEffect) -> None:
    effect = step.fight.effects.get(command.effect)
    if effect is None:
        raise RefusedError("That effect has already ended.")
    end(step, command.effect)
    line = say("{label} ends: {what}.", label=effect.label, what=wording(step, effect))
    report = step.report(step.roster.name(effect.ship), line, about=(effect.ship,))
    report.whisper = effect.whisper if report.whisper is None else report.whisper


def end(table: Table, id: str) -> None:
    ship = table.roster.ships[table.fight.effects[id].ship].ship
    repairs.end(table.fight.effects, table.sheets, id, ship.shield_max)


def settle(step: Step) -> None:
    # With no tracker, rounds pass only while boarders are attacking.
    stalled = not any(p.fighting and p.combat is None for p in step.fight.parties.values())
    for id, effect in list(step.fight.effects.items()):
        untracked = effect.ends.combat is None and effect.ends.tick is not None
        over = step.now.has_passed(effect.ends) or (untracked and stalled)
        if over and effect.ship in step.roster.ships and id in step.fight.effects:
            end(step, id)


def wording(table: Table, effect: Effect) -> Text:
    words = describe(effect.change)
    if effect.system:
        words = f"{words} ({SYSTEM_NAMES[effect.system]})"
    if effect.weapon and effect.ship in table.roster.ships:
        names = {weapon.id: weapon.name for weapon in table.roster.ship(effect.ship).weapons}
        words = f"{words} ({names.get(effect.weapon, 'one weapon')})"
    if effect.incoming:
        words = f"enemies {words}"
    if effect.target:
        return say("against {ship}, {words}", ship=table.roster.name(effect.target), words=words)
    return plain(words)


def sentence(table: Table, effect: Effect) -> Text:
    return say(
        "{ship}: {what}, {until}.",
        ship=table.roster.name(effect.ship),
        what=wording(table, effect),
        until=time_left(table, effect),
    )


def time_left(table: Table, effect: Effect) -> str:
    until = _until(table, effect.ends)
    return f"once, {until}" if effect.once else until


def _until(table: Table, ends: End) -> str:
    if ends.tick is not None:
        round, phase = divmod(ends.tick, PHASES_PER_ROUND)
        rounds = round - table.now.clock_of(ends.combat).round
        if phase:
            return f"until {'the next' if rounds else 'the'} {PHASE_NAMES[phase]} phase"
        return {1: "this round", 2: "through next round"}.get(rounds, f"for {rounds} rounds")
    if ends.combat is not None or ends.time is None:
        return "in this combat"
    seconds = min(DAY, ends.time - table.now.time)
    if seconds >= HOUR:
        return f"for {count(int(seconds // HOUR), 'hour')}"
    return f"for {count(int(-(-seconds // 60)), 'minute')}"


def _plan_grant(step: Step, ship: str, grant: Grant, choices: Choices) -> Planned | None:
    hull = step.roster.ship(ship)
    if grant.unless_perfect and hull.perfect_maneuverability:
        return None
    planned = Planned(grant, choices.target() if grant.on in ("target", "against_target") else None)
    match grant.change:
        case Repair():
            system = damaged_system(step, ship, choices)
            return replace(planned, system=system) if system else None
        case Edge("aimed"):
            # Every system is offered, so that the list says nothing about the target.
            every: dict[str, str] = {s: SYSTEM_NAMES[s].capitalize() for s in SYSTEMS}
            return replace(
                planned, system=cast(System, choices.pick("Aim at which system?", every))
            )
        case Shields() as change:
            places = _placements(change) if hull.shield_max else {}
            placement = choices.pick("Where do the Shield Points go?", places)
            return replace(planned, placement=placement) if placement else None
    if grant.one_weapon:
        weapons = {w.id: f"{w.name} ({_mount(w.arcs)})" for w in hull.weapons if not w.point}
        weapon = choices.pick("Which weapon?", weapons)
        return replace(planned, weapon=weapon) if weapon else None
    return planned


def _mount(arcs: tuple[Arc, ...]) -> str:
    return arcs[0] if len(arcs) == 1 else "turret"


def _placements(change: Shields) -> dict[str, str]:
    if not change.balanced:
        return {"even": "Spread evenly", **{arc: arc.capitalize() for arc in ARCS}}
    if change.percent_of_pcu == 0:
        return {"even": "Level all four", "forward": "I will move them by hand"}
    return {"even": "Level all four", **{arc: f"Gain {arc}, then move by hand" for arc in ARCS}}


def _restore_shields(
    step: Step, effect: Effect, change: Shields, placement: str | None, *, timeless: bool
) -> Text:
    ship = step.roster.ship(effect.ship)
    points = step.sheets.shields(ship.id)
    if timeless or step.now.has_passed(effect.ends):
        change = replace(change, surplus=False)
    gained = shields.restored(change, ship, points)
    quadrant = next((arc for arc in ARCS if arc == placement), None)
    if quadrant:
        points[quadrant] += gained
    elif change.balanced:
        points = shields.spread(sum(points.values()) + gained)
    else:
        points = {arc: points[arc] + share for arc, share in shields.spread(gained).items()}
    step.sheets.set_shields(ship.id, points)

    news = f"{count(gained, 'Shield Point')} restored ({shields.listed(points)})"
    if (surplus := min(gained, sum(points.values()) - ship.shield_max)) > 0:
        step.fight.effects[step.new_id("e")] = replace(effect, surplus=surplus, quadrant=quadrant)
        news += f". The {surplus} above the maximum last until the next Engineering phase"
    return step.roster.secret(ship.id, f"{news}.")
