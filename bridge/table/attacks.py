"""Resolving boarding attacks, and carrying out what they do (SOM 40)."""

from typing import NamedTuple

from bridge.protocol.commands import Order, Resolve, Sabotage
from bridge.table import damage, due, forces, officers
from bridge.table.errors import RefusedError
from bridge.table.forces import Force
from bridge.table.questions import Question, option
from bridge.table.reports import AttackResult
from bridge.table.step import Step
from bridge.table.text import Text, count, plain, say
from rules.boarding import (
    SUCCESSES,
    Boarders,
    Defenders,
    Outcome,
    attack_terms,
    losses,
    outcome_of,
    resistance_terms,
)
from rules.casualties import split_losses
from rules.systems import SYSTEM_NAMES, SYSTEMS, System
from rules.terms import total

_READ_ALOUD: dict[Outcome, str] = {
    "overrun": "Boarders from {home} cut through the defenders of {target} and sabotage the ship.",
    "sabotage": "Boarders from {home} slip past the defenders of {target} and sabotage the ship.",
    "stalemate": "The defenders of {target} hold the boarders from {home} where they are.",
    "repelled": "The defenders of {target} drive back the boarders from {home}, who lose heavily.",
    "routed": "The defenders of {target} overwhelm the boarders from {home} to the last one.",
}
_READ_ALOUD_PATHOGEN: dict[Outcome, str] = {
    "overrun": "The pathogen from {home} sweeps through {target}, felling crew and machinery.",
    "sabotage": "The pathogen from {home} eats into the systems of {target}.",
    "stalemate": "The crew of {target} keeps the pathogen from {home} contained.",
    "repelled": "The crew of {target} burns out much of the pathogen from {home}.",
    "routed": "The crew of {target} purges the last of the pathogen from {home}.",
}


class Toll(NamedTuple):
    lines: list[Text]
    boarders_lost: int
    defenders_lost: int


def resolve(step: Step, command: Resolve) -> None:
    clock = step.now.clock_of(command.combat)
    waiting = due.due_forces(step, clock)
    if command.only is not None:
        waiting = [force for force in waiting if force[0].id in command.only]
    if not waiting:
        raise RefusedError("No boarding attack is due.")
    if idle := command.orders.keys() - {party.id for force in waiting for party in force}:
        raise RefusedError(f"No attack is due from {', '.join(sorted(idle))}.")
    if command.br_base is not None:
        step.set_br_base(command.br_base)

    # Amending this step must not sweep in the parties that have come due since.
    step.command = command.model_copy(update={"only": [p.id for force in waiting for p in force]})
    if command.skip:
        step.report("Boarding", plain("The missed boarding attacks are skipped."), about=())
    else:
        _attack_together(step, waiting, command)
    for force in waiting:
        end_turn(force)
    if clock.combat is None:
        step.fight.free_round += 1


def carry_out(
    step: Step,
    force: Force,
    boarders: Boarders,
    outcome: Outcome,
    *,
    system: System | None = None,
    natural_20: bool = False,
) -> Toll:
    """Casualties and sabotage, whether the dice or the grid gave the outcome."""
    target, home = force[0].target, force[0].home
    state, ship = step.enlist(target), step.roster.ship(target)
    state.spent_weapons = len(ship.security.antipersonnel)
    able = step.able(target)
    boarders_lost, defenders_lost = losses(outcome, boarders, Defenders(ship, able), step.rulings)
    script = _READ_ALOUD_PATHOGEN if boarders.pathogen else _READ_ALOUD
    lines = [say(script[outcome], home=step.roster.name(home), target=step.roster.name(target))]

    if outcome in SUCCESSES:
        leader = next((party.leader for party in force if party.leader), None)
        by_pc = leader is not None and step.roster.is_pc(leader.officer)
        twice = (
            natural_20 and boarders.lead is not None and step.rulings.allows_critical(by_pc=by_pc)
        )
        if leader and system is None:
            lines.append(_ask_leader(step, force, twice=twice))
        else:
            lines += _sabotage(step, target, force[0].id, system, twice=twice)
    if defenders_lost:
        state.fallen += defenders_lost
        toll = f"{count(defenders_lost, 'defender')} down, {able - defenders_lost:,} left."
        lines.append(step.roster.secret(target, toll))
    if boarders_lost:
        _take_losses(force, boarders_lost)
        noun = "strain" if boarders.pathogen else "boarder"
        toll = f"{count(boarders_lost, noun)} down, {boarders.able - boarders_lost:,} left."
        lines.append(Text(toll, toll if forces.is_revealed(step, force) else None))
    return Toll(lines, boarders_lost, defenders_lost)


def end_turn(force: Force) -> None:
    for party in force:
        party.next_round += 1
        party.d20 = party.weakened_until = None


def sabotage(step: Step, command: Sabotage) -> None:
    ship = step.roster.ship(command.ship).id
    lines = _sabotage(step, ship, ship, command.system, twice=command.twice)
    system = SYSTEM_NAMES[command.system] if command.system else "nearest system"
    aim = say(
        "The boarders go for the {system} of {ship}.", system=system, ship=step.roster.name(ship)
    )
    homes = [party.home for party in step.fight.parties.values() if party.target == ship]
    step.report("Sabotage", aim, *lines, about=(ship, *homes))


def _attack_together(step: Step, waiting: list[Force], command: Resolve) -> None:
    step.fight.base_10_offered = True
    rank = {id: place for place, id in enumerate(command.first)}
    waiting.sort(key=lambda force: min(rank.get(party.id, len(rank)) for party in force))
    # The attacks are simultaneous, so each uses the head counts from the start of the phase.
    facing = [forces.defenders(step, force) for force in waiting]
    for force, defenders in zip(waiting, facing, strict=True):
        given = (command.orders[party.id] for party in force if party.id in command.orders)
        _attack(step, force, defenders, next(given, None) or Order())
        state = step.enlist(force[0].target)
        if state.subdued_party in (None, *(party.id for party in force)):
            state.subduer = state.subdued_party = None


def _attack(step: Step, force: Force, defenders: Defenders, order: Order) -> None:
    first = force[0]
    boarders = forces.boarders(force)
    boarders.adjustment = order.attack_adjustment or 0
    defenders.adjustment = order.br_adjustment or 0
    defenders.spent_weapons = step.fight.state_of(first.target).spent_weapons
    if order.lead is not None:
        boarders.lead = order.lead
    if order.subdue is not None:
        defenders.subdue = order.subdue
    step.dice.supply(first.id, 100, "system", order.d100)

    shown = next((party.d20 for party in force if party.d20), None)
    d20 = order.d20 or shown or step.dice.of(first.id)(20, "attack")
    attack = attack_terms(boarders, defenders, step.rulings)
    resistance = resistance_terms(defenders, step.rulings)
    modifier, br = total(attack), total(resistance)
    margin = d20 + modifier - br
    outcome = outcome_of(margin)
    lines, boarders_lost, defenders_lost = carry_out(
        step, force, boarders, outcome, system=order.system, natural_20=d20 == 20
    )

    report = step.report(forces.label(step, force), *lines, about=(first.target, first.home))
    report.round = first.next_round if first.combat else None
    report.d20 = None if d20 == shown else d20
    report.attack = AttackResult(
        round=first.next_round,
        party=first.id,
        d20=d20,
        attack_terms=attack,
        br_terms=resistance,
        modifier=modifier,
        total=d20 + modifier,
        br=br,
        margin=margin,
        outcome=outcome,
        defenders_lost=defenders_lost,
        boarders_lost=boarders_lost,
        boarders_revealed=forces.is_revealed(step, force),
        defenders_revealed=step.roster.is_revealed(first.target),
    )


def _take_losses(force: Force, lost: int) -> None:
    for party, share in zip(force, split_losses(lost, [p.able for p in force]), strict=True):
        party.able -= share
    if survivor := next((party for party in force if party.able), None):
        survivor.lost_allies += sum(p.original + p.lost_allies for p in force if not p.able)


def _sabotage(
    step: Step, ship: str, subject: str, system: System | None, *, twice: bool
) -> list[Text]:
    roll = step.dice.of(subject)
    first = damage.locate(step, ship, roll, system=system)
    lines = [damage.inflict(step, ship, first, roll)]
    if twice:
        second = damage.locator(step, ship, roll).other_than(first)
        lines.append(plain("A natural 20 for the leader: a second system is hit."))
        lines.append(damage.inflict(step, ship, second, roll))
    return lines


def _ask_leader(step: Step, force: Force, *, twice: bool) -> Text:
    party = next(party for party in force if party.leader)
    officer = party.leader.officer if party.leader else None
    players = step.roster.owners_of([officer]) if officer else step.roster.players_of(party.home)
    name, target = officers.name_of(step, party.home, officer), party.target
    options = [
        option(
            system,
            say(
                "{system}{condition}",
                system=SYSTEM_NAMES[system].capitalize(),
                condition=step.roster.secret(target, f" ({state})" * (state != "nominal"), ""),
            ),
            Sabotage(ship=target, system=system, twice=twice),
            players,
        )
        for system in SYSTEMS
        for state in [step.sheets.condition(target, system)]
    ]
    options.append(option("random", "Roll for it", Sabotage(ship=target, twice=twice), players))
    prompt = say(
        "{name} picks what to sabotage on {ship}.", name=name, ship=step.roster.name(target)
    )
    whisper = None if players else list[str]()
    step.ask(Question(plain("Which system?"), [prompt], options, whisper=whisper, ships=[target]))
    return say("{name} picks the system.", name=name)
