"""Handing a boarding over to the 5-foot grid, and bringing the result back (SOM 41)."""

import math
from collections.abc import Iterator

from bridge.protocol.commands import EndTactical, GoTactical
from bridge.table import attacks, forces
from bridge.table.errors import RefusedError
from bridge.table.forces import Force
from bridge.table.questions import Question, option
from bridge.table.sheets import HIT_POINTS
from bridge.table.step import Step, Table
from bridge.table.text import Text, gm_only, plain, say
from rules.boarding import attack_terms, resistance_terms
from rules.shields import listed
from rules.tactical import GridResult, challenge_rating, challenge_terms, grid_outcome
from rules.terms import total

_RESULTS: dict[GridResult, str] = {
    "quick_win": "The PCs won within 3 rounds",
    "win": "The PCs won",
    "loss": "The PCs lost",
    "all_fell": "The PCs all fell",
}


def begin(step: Step, command: GoTactical) -> None:
    force = forces.force_of(step, step.fighting_party(command.party))
    if any(party.on_grid for party in force):
        raise RefusedError("That party is already in a tactical encounter.")
    for party in force:
        party.on_grid = True
    target, home = force[0].target, force[0].home
    ships = [target, *step.now.others_near(target)]
    report = step.report(
        "Tactical encounter",
        say(
            "The fight with {force} aboard {target} moves to the grid. Starship combat pauses at "
            "the end of this round.",
            force=forces.label(step, force),
            target=step.roster.name(target),
        ),
        *_challenge(step, force, every_pc=command.every_pc),
        about=(target, home),
    )
    report.working = [_status(step, ship) for ship in ships]


def end(step: Step, command: EndTactical) -> None:
    force = forces.force_of(step, step.fighting_party(command.party))
    force = [party for party in force if party.on_grid]
    if not force:
        raise RefusedError("That party is not in a tactical encounter.")
    for party in force:
        party.on_grid = False
    target = force[0].target
    about = (target, force[0].home)
    if command.result is None:
        step.report("Tactical encounter", plain("The encounter is called off."), about=about)
        return
    outcome = grid_outcome(command.result, pcs_attacking=_pcs_attack(step, force))
    lines = attacks.carry_out(step, force, forces.boarders(force), outcome).lines
    step.enlist(target).fought_on_grid = True
    clock = step.clock(target)
    # The encounter stands in for the next roll, and for any others that it held up.
    attacks.end_turn(force)
    for party in force:
        party.next_round = max(party.next_round, clock.round + 1) if clock.combat else clock.round
    step.report(f"{_RESULTS[command.result]} on the grid", *lines, about=about)


def questions(table: Table) -> Iterator[tuple[str, Question]]:
    for force in forces.forces(party for party in forces.fighting(table) if party.on_grid):
        id, attacking = force[0].id, _pcs_attack(table, force)
        options = [
            option(result, label, EndTactical(party=id, result=result))
            for result, label in _RESULTS.items()
            if attacking or result != "all_fell"
        ]
        options.append(option("off", "Call it off", EndTactical(party=id)))
        prompt = say(
            "The PCs are {side} {target}. How did it go?",
            side="attacking" if attacking else "defending",
            target=table.roster.name(force[0].target),
        )
        yield f"grid {id}", Question(plain("Back from the grid"), [prompt], options, whisper=[])


def _pcs_attack(table: Table, force: Force) -> bool:
    with_pcs = any(table.roster.is_pc(officer) for party in force for officer in party.officers)
    return with_pcs or not table.roster.players_of(force[0].target)


def _challenge(step: Step, force: Force, *, every_pc: bool) -> Iterator[Text]:
    boarders, defenders = forces.boarders(force), forces.defenders(step, force)
    modifier = total(attack_terms(boarders, defenders, step.rulings))
    br = total(resistance_terms(defenders, step.rulings))
    attacking = _pcs_attack(step, force)
    enemy_tier = math.floor(defenders.ship.tier) if attacking else boarders.tier
    if attacking and (pcs := [o for o in step.roster.officers(force[0].home) if o.is_pc]):
        every_pc = every_pc or all(step.fight.party_of(pc.id) in force for pc in pcs)

    terms = challenge_terms(enemy_tier, br - modifier, every_pc=every_pc)
    reasons = ", ".join(f"{term.value:+} for {term.label}" for term in terms)
    yield gm_only(f"CR {challenge_rating(terms)}: {reasons}. (Attack {modifier:+}, BR {br}.)")
    mirrored = challenge_terms(enemy_tier, br - modifier, every_pc=every_pc, mirrored=True)
    if attacking and mirrored != terms:
        yield gm_only(
            "The printed shift makes weak defenders harder to beat. Mirrored for attacking PCs, "
            f"it is CR {challenge_rating(mirrored)}."
        )


def _status(step: Step, ship: str) -> Text:
    position = step.now.positions.get(ship)
    shields = listed(step.sheets.shields(ship))
    where = "hex {}, {}".format(*position.hexes[0]) if position else "not on a hex map"
    status = f"{where}; {step.sheets.number(ship, HIT_POINTS)} HP; shields {shields}"
    return step.roster.secret(
        ship, say("{ship}: {status}", ship=step.roster.name(ship), status=status)
    )
