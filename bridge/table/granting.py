"""Turning a crew action's row into effects on ships."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from bridge.table import repairs, shields, wording
from bridge.table.choices import Choices
from bridge.table.fight import Effect
from bridge.table.step import Step
from bridge.table.text import Text, say
from rules.clock import HOUR
from rules.crew_actions import CrewAction
from rules.effects import Edge, Grant, OneOf, Parts, Repair, Shields
from rules.systems import SYSTEM_NAMES, SYSTEMS, Arc, System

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
            yield shields.restore(step, effect, grant.change, one.placement, timeless=timeless)
        elif timeless or step.now.has_passed(ends):
            if isinstance(grant.change, Edge) and not timeless:
                step.fight.lapsed_edges[step.new_id("e")] = effect
            why = "no starship combat is running" if timeless else "its time is already up"
            yield say("Not applied, since {why}: {what}.", why=why, what=wording.what(step, effect))
        else:
            if isinstance(grant.change, Repair) and one.system:
                how = grant.change.how
                effect = repairs.begin(step.fight.effects, step.sheets, effect, how, one.system)
            step.fight.effects[step.new_id("e")] = effect
            yield wording.sentence(step, effect)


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
            places = shields.placements(change) if hull.shield_max else {}
            placement = choices.pick("Where do the Shield Points go?", places)
            return replace(planned, placement=placement) if placement else None
    if grant.one_weapon:
        weapons = {w.id: f"{w.name} ({_mount(w.arcs)})" for w in hull.weapons if not w.point}
        weapon = choices.pick("Which weapon?", weapons)
        return replace(planned, weapon=weapon) if weapon else None
    return planned


def _mount(arcs: tuple[Arc, ...]) -> str:
    return arcs[0] if len(arcs) == 1 else "turret"
