"""Which attacks are waiting, and the one card that resolves them all."""

from collections.abc import Iterator
from dataclasses import replace

from bridge.protocol.commands import Resolve
from bridge.table import forces
from bridge.table.fight import Party
from bridge.table.forces import Force
from bridge.table.questions import Blank, OddsBar, Pick, Question, option
from bridge.table.step import Table
from bridge.table.text import Text, gm_only, join, plain, say
from rules import odds
from rules.boarding import attack_terms, resistance_terms
from rules.clock import ENGINEERING, Clock, tick_of
from rules.odds import Faces
from rules.terms import total


def due_forces(table: Table, clock: Clock) -> list[Force]:
    return forces.forces(party for party in forces.fighting(table) if _is_due(table, party, clock))


def settle(table: Table) -> None:
    """No attack is owed for the rounds in which a party had nobody to fight."""
    for party in forces.fighting(table):
        if _is_paused(table, party):
            party.next_round = max(party.next_round, table.now.clock_of(party.combat).round)


def questions(table: Table) -> Iterator[tuple[str, Question]]:
    for combat in dict.fromkeys(party.combat for party in forces.fighting(table)):
        clock = table.now.clock_of(combat)
        if due := due_forces(table, clock):
            owed = min(party.next_round for force in due for party in force)
            # A fresh id each round moves the card to the bottom, and makes old buttons stale.
            yield f"due {combat} {owed} {clock.round}", _question(table, due, clock, owed)


def _is_due(table: Table, party: Party, clock: Clock) -> bool:
    if party.combat != clock.combat or party.on_grid:
        return False
    if clock.tick < tick_of(party.next_round, ENGINEERING):
        return False
    if clock.combat is None and table.now.awaits_combat(party.target):
        return False
    return not table.fight.state_of(party.target).closing and not _is_paused(table, party)


def _is_paused(table: Table, party: Party) -> bool:
    fights_on = table.fight.state_of(party.target).undefended == "fight_on"
    return not table.rulings.boarding or (
        forces.is_undefended(table, party.target) and not fights_on
    )


def _question(table: Table, due: list[Force], clock: Clock, owed: int) -> Question:
    lines = [_line(table, force) for force in due]
    missed = [f for f in due if clock.combat and f[0].next_round < clock.next_engineering]
    if missed:
        whom = (
            plain("these")
            if missed == due
            else join([forces.label(table, f) for f in missed], ", ")
        )
        gap = say(
            "The Engineering phase of round {round} went by without {whom}.", round=owed, whom=whom
        )
        lines.insert(0, gap if missed == due else gm_only(gap))
    question = Question(
        plain("Boarding attacks are due"),
        lines,
        [option("resolve", "Resolve", Resolve(combat=clock.combat))],
        _blanks(table, due),
        whisper=table.roster.audience(*(s for f in due for s in (f[0].target, f[0].home))),
    )
    if not table.fight.base_10_offered and table.rulings.br_base == 0:
        _offer_base_10(table, question, due, clock)
    if missed:
        skip = Resolve(combat=clock.combat, only=[force[0].id for force in missed], skip=True)
        question.options.append(
            option("skip", "Skip them" if missed == due else "Skip what was missed", skip)
        )
    return question


def _line(table: Table, force: Force) -> Text:
    boarders, defenders = forces.boarders(force), forces.defenders(table, force)
    modifier = total(attack_terms(boarders, defenders, table.rulings))
    br = total(resistance_terms(defenders, table.rulings))
    sums = f": {modifier:+} against BR {br}"
    known = forces.is_revealed(table, force) and table.roster.is_revealed(force[0].target)
    line = say(
        "{force} aboard {target}{sums}.",
        force=forces.label(table, force),
        target=table.roster.name(force[0].target),
        sums=Text(sums, sums if known else ""),
    )
    return line if table.roster.audience(force[0].target, force[0].home) is None else gm_only(line)


def _blanks(table: Table, due: list[Force]) -> list[Blank]:
    labels = {force[0].id: forces.label(table, force).gm for force in due}
    blanks = [
        Blank(f"orders.{id}.d20", gm_only(f"d20 for {label}"), "die", folded=True)
        for id, label in labels.items()
    ]
    for target in dict.fromkeys(force[0].target for force in due):
        ship = table.roster.ship(target)
        rivals = [Pick(f[0].id, labels[f[0].id]) for f in due if f[0].target == target]
        loaded = table.fight.state_of(target).spent_weapons < len(ship.security.antipersonnel)
        if loaded and len(rivals) > 1:
            label = gm_only(f"The weapons of {ship.name} meet")
            blanks.append(Blank("first[]", label, "one", picks=rivals, folded=True))
    return blanks


def _offer_base_10(table: Table, question: Question, due: list[Force], clock: Clock) -> None:
    """The weightiest ruling is put to the GM once, with the odds of this very attack."""

    def both_ways(force: Force) -> tuple[Faces, Faces]:
        sides = forces.boarders(force), forces.defenders(table, force)
        with_base = replace(table.rulings, br_base=10)
        return odds.next_attack(*sides, table.rulings), odds.next_attack(*sides, with_base)

    example = next((force for force in due if both_ways(force)[0] != both_ways(force)[1]), due[0])
    whose = f" The odds are for {forces.label(table, example).gm}." if len(due) > 1 else ""
    question.lines.append(
        gm_only(
            "As printed, BR has no base of 10, so an even match always goes to the boarders. "
            f"Choose once; the module's settings can change it later.{whose}"
        )
    )
    printed, with_ten = both_ways(example)
    question.odds = [OddsBar("As printed", printed), OddsBar("With base 10", with_ten)]
    question.options = [
        option("resolve", "Resolve as printed", Resolve(combat=clock.combat)),
        option("base_10", "Resolve with base 10", Resolve(combat=clock.combat, br_base=10)),
    ]
